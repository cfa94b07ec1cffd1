//! The entries of the log. Their serialised form is the export format.

use super::{Day, Plan, Quality, QuizAnswer};
use crate::deck::Link;
pub use crate::judge::{Growth, Verdict};
use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};
use std::ops::Not;

pub type EventId = uuid::Uuid;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub id: EventId,
    /// The place in the log, with `id` breaking ties: the instant in milliseconds, raised above
    /// every earlier event's. Cause thus precedes effect even when the clock runs backwards.
    pub sequence: i64,
    pub at: DateTime<FixedOffset>,
    /// For a step of an attempt, the day on which that attempt began.
    pub day: Day,
    /// Empty for the events of a plan or a mock.
    pub card: String,
    #[serde(flatten)]
    pub action: Action,
}

/// The `review` of a step that leaves its attempt open is the lapse that follows if the day ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    Start {
        language: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        review: Option<Claim>,
    },
    Hint(Earned),
    Explain,
    Check(Check),
    GiveUp(Earned),
    /// The user's own rating of an attempt at a link card.
    Done(Earned),
    Rate {
        target: EventId,
        quality: Quality,
    },
    Undo {
        target: EventId,
    },
    Suspend,
    Resume,
    Known,
    NotKnown,
    /// Empty text removes the note.
    Note {
        text: String,
    },
    Add {
        link: Link,
    },
    Remove,
    /// Nothing clears the plan.
    Plan {
        plan: Option<Box<Plan>>,
    },
    /// The user has been told that the date of this plan has passed.
    PlanEnded {
        plan: EventId,
    },
    Mock {
        cards: Vec<String>,
        minutes: u32,
    },
    MockEnded {
        mock: EventId,
    },
    Quiz(QuizAnswer),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub language: String,
    pub verdict: Verdict,
    pub seed: u64,
    pub passed: u32,
    pub total: u32,
    pub pitfall: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub growth: Option<Growth>,
    #[serde(flatten)]
    pub earned: Earned,
    /// The same source has failed before in this attempt.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub repeated: bool,
}

/// What an event earned when it was recorded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Earned {
    /// Practice has none.
    pub review: Option<Claim>,
    /// The quality that practice would have earned as a review.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub practice_quality: Option<Quality>,
}

/// A review that an event asks for. It holds all that the schedule needs, so that later edits to
/// cards, settings or the grading rules leave the past alone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    pub quality: Quality,
    pub max_interval_days: u32,
    /// It stands though the card is not due: a lapse in a mock, or a review after a wrong clock.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub early: bool,
}

impl Earned {
    pub fn quality(self) -> Option<Quality> {
        self.review.map(|claim| claim.quality).or(self.practice_quality)
    }
}

impl Verdict {
    /// Code that does not compile has shown nothing about what its author remembers.
    pub fn is_failure(self) -> bool {
        !matches!(self, Verdict::Accepted | Verdict::CompileError)
    }

    pub fn name(self) -> &'static str {
        match self {
            Verdict::Accepted => "accepted",
            Verdict::WrongAnswer => "wrong_answer",
            Verdict::TimeLimit => "time_limit",
            Verdict::MemoryLimit => "memory_limit",
            Verdict::OutputLimit => "output_limit",
            Verdict::RuntimeError => "runtime_error",
            Verdict::CompileError => "compile_error",
        }
    }
}

impl Action {
    pub fn kind(&self) -> &'static str {
        match self {
            Action::Start { .. } => "start",
            Action::Hint(_) => "hint",
            Action::Explain => "explain",
            Action::Check(_) => "check",
            Action::GiveUp(_) => "give_up",
            Action::Done(_) => "done",
            Action::Rate { .. } => "rate",
            Action::Undo { .. } => "undo",
            Action::Suspend => "suspend",
            Action::Resume => "resume",
            Action::Known => "known",
            Action::NotKnown => "not_known",
            Action::Note { .. } => "note",
            Action::Add { .. } => "add",
            Action::Remove => "remove",
            Action::Plan { .. } => "plan",
            Action::PlanEnded { .. } => "plan_ended",
            Action::Mock { .. } => "mock",
            Action::MockEnded { .. } => "mock_ended",
            Action::Quiz(_) => "quiz",
        }
    }

    /// What a step of an attempt earned. `None` for any other action.
    pub fn earned(&self) -> Option<Earned> {
        match *self {
            Action::Start { review, .. } => Some(Earned { review, practice_quality: None }),
            Action::Check(Check { earned, .. })
            | Action::Hint(earned)
            | Action::GiveUp(earned)
            | Action::Done(earned) => Some(earned),
            _ => None,
        }
    }

    pub fn check(&self) -> Option<&Check> {
        match self {
            Action::Check(check) => Some(check),
            _ => None,
        }
    }

    pub fn language(&self) -> Option<&str> {
        match self {
            Action::Start { language, .. } | Action::Check(Check { language, .. }) => {
                Some(language)
            }
            _ => None,
        }
    }

    pub fn claim(&self) -> Option<Claim> {
        self.earned()?.review
    }

    /// The quality of the review that it claims or corrects.
    pub fn quality(&self) -> Option<Quality> {
        match self {
            Action::Rate { quality, .. } => Some(*quality),
            other => other.claim().map(|claim| claim.quality),
        }
    }

    /// The event whose review this action corrects.
    pub fn target(&self) -> Option<EventId> {
        match self {
            Action::Rate { target, .. } | Action::Undo { target } => Some(*target),
            _ => None,
        }
    }
}
