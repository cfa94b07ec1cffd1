//! The entries of the log. Their serialised form is the export format.

use super::{Day, Quality};
pub use crate::judge::Verdict;
use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

pub type EventId = uuid::Uuid;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub id: EventId,
    /// The place in the log, with `id` breaking ties: the instant in milliseconds, raised above
    /// every earlier event's. Cause thus precedes effect even when the clock runs backwards.
    pub sequence: i64,
    pub at: DateTime<FixedOffset>,
    pub day: Day,
    pub card: String,
    #[serde(flatten)]
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    Start { language: String },
    Hint,
    Explain,
    Check(Check),
    GiveUp { review: Option<Claim> },
    Rate { target: EventId, quality: Quality },
    Undo { target: EventId },
    Suspend,
    Resume,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub language: String,
    pub verdict: Verdict,
    pub seed: u64,
    pub passed: u32,
    pub total: u32,
    pub pitfall: Option<String>,
    /// On a failed check, the lapse that follows if the day ends before the attempt does.
    pub review: Option<Claim>,
}

/// The review that an event earned when it was recorded; practice has none. It holds all that
/// the schedule needs, so that later edits to cards or settings leave the past alone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    pub quality: Quality,
    pub max_interval_days: u32,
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
            Action::Hint => "hint",
            Action::Explain => "explain",
            Action::Check(_) => "check",
            Action::GiveUp { .. } => "give_up",
            Action::Rate { .. } => "rate",
            Action::Undo { .. } => "undo",
            Action::Suspend => "suspend",
            Action::Resume => "resume",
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
            Action::Start { language } | Action::Check(Check { language, .. }) => Some(language),
            _ => None,
        }
    }

    pub fn claim(&self) -> Option<Claim> {
        match self {
            Action::GiveUp { review } | Action::Check(Check { review, .. }) => *review,
            _ => None,
        }
    }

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
