//! Running a built solution through the cases.

mod search;
mod test_run;

pub use search::{Searched, search};
pub use test_run::{Answered, PROBING_SHARE, TOTAL_PER_CASE, TestRun, first_large};
