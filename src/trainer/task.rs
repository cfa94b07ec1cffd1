//! One entry of a day's queue.

use super::Day;
use crate::deck::Card;

#[derive(Clone, Copy, Debug)]
pub struct Task<'a> {
    pub card: &'a Card,
    pub kind: TaskKind,
    /// The target; under a plan with a date, the estimate at the user's pace.
    pub minutes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TaskKind {
    /// Due since this day.
    Review(Day),
    New,
    /// A known card, which comes back from this day on.
    SpotCheck(Day),
    /// A weak card that is not due.
    Practice,
}

impl TaskKind {
    /// The order in which a day is worked through.
    pub(super) fn place(self) -> u8 {
        match self {
            TaskKind::Review(_) => 0,
            TaskKind::New => 1,
            TaskKind::SpotCheck(_) => 2,
            TaskKind::Practice => 3,
        }
    }
}
