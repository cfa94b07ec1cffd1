//! Cases, run, compare, shrink, diagnose, verdict; and the verification of cards. What it finds
//! is data, which `ui/` puts into words.

mod card_fault;
mod cases;
mod check;
mod examples;
mod explain;
mod extras;
mod identify;
mod judgement;
mod lesson;
mod measure;
mod oracle;
mod program;
mod reason;
mod run;
mod threads;
mod verify;
mod walkthrough;

pub use card_fault::CardFault;
pub use cases::hidden_cases;
pub use check::{Options, check};
pub use examples::{RunResults, run};
pub use explain::pattern;
pub use identify::{Submission, candidates, identify};
pub use judgement::{
    CaseReport, Cost, Depth, Growth, GrowthReport, Judgement, Ladder, Rung, Step, Usage, Warning,
};
pub use lesson::{Lesson, MistakeExample, lesson};
pub use measure::{Surveyed, survey};
pub use program::{BrokenToolchain, self_test};
pub use reason::{Cause, Difference, Mismatch, Reason, Verdict};
pub use threads::{STACK_BYTES, on_all_cores};
pub use verify::{Proof, Verification, verify};
pub use walkthrough::Walkthrough;
