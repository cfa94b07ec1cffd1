//! The rules of practice, as pure functions of the event log: no clock and no files.

mod attempt;
mod corrections;
mod day;
mod event;
mod grade;
mod progress;
mod queue;
mod schedule;
mod stats;
mod streak;
mod strength;

pub use attempt::{Attempt, Ending, Review};
pub use corrections::Corrections;
pub use day::{Day, Moment};
pub use event::{Action, Check, Claim, Event, EventId, Verdict};
pub use grade::{Grade, Quality};
pub use progress::Progress;
pub use queue::{Limits, Offer, Queue};
pub use schedule::{LONGEST_INTERVAL, Schedule};
pub use stats::{Stats, Totals};
pub use strength::{BlockStrength, Level, block_strengths};
