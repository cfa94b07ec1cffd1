//! One go at one card, within one study day.

use super::{Action, Check, Claim, Corrections, Day, Event, EventId, Quality, Schedule, Verdict};
use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub card: String,
    pub day: Day,
    pub opened: DateTime<FixedOffset>,
    /// The `sequence` of its first event.
    pub sequence: i64,
    /// When `start` began the timer.
    started: Option<DateTime<FixedOffset>>,
    pub hints: usize,
    pub checks: Vec<(EventId, Check)>,
    pub ending: Ending,
    /// From `start` to the accepted check or `give-up`.
    pub seconds: Option<u32>,
    /// The review that the attempt asks for, and the event that asks.
    pub(super) claim: Option<(EventId, Claim)>,
    pub undone: bool,
    pub review: Option<Review>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Open,
    Accepted,
    GaveUp,
    DayEnded,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The event that earned it, by which `rate` and `undo` name it.
    pub event: EventId,
    pub quality: Quality,
    pub schedule: Schedule,
}

impl Attempt {
    pub(super) fn opened_by(event: &Event) -> Attempt {
        Attempt {
            card: event.card.clone(),
            day: event.day,
            opened: event.at,
            sequence: event.sequence,
            started: None,
            hints: 0,
            checks: Vec::new(),
            ending: Ending::Open,
            seconds: None,
            claim: None,
            undone: false,
            review: None,
        }
    }

    pub(super) fn take(&mut self, event: Event, corrections: &Corrections) {
        let claim = event.action.claim();
        match event.action {
            Action::Start { .. } => self.started = self.started.or(Some(event.at)),
            Action::Hint => self.hints += 1,
            Action::GiveUp { .. } => self.ending = Ending::GaveUp,
            Action::Check(check) => {
                if check.verdict == Verdict::Accepted {
                    self.ending = Ending::Accepted;
                }
                self.checks.push((event.id, check));
            }
            _ => {}
        }
        if self.ending != Ending::Open {
            self.seconds = self.seconds_until(event.at);
            self.claim = None;
        }
        if let Some(claim) = claim {
            let quality = corrections.rating(event.id).unwrap_or(claim.quality);
            self.claim = Some((event.id, Claim { quality, ..claim }));
            self.undone = corrections.is_undone(event.id);
        }
    }

    /// The timer's reading. A clock that was set back behind the start gives none.
    pub fn seconds_until(&self, now: DateTime<FixedOffset>) -> Option<u32> {
        (now - self.started?).num_seconds().try_into().ok()
    }

    /// An attempt that `hint` opened has no solution file yet.
    pub fn has_file(&self) -> bool {
        self.started.is_some() || !self.checks.is_empty()
    }

    pub fn failures(&self) -> usize {
        self.checks.iter().filter(|(_, check)| check.verdict.is_failure()).count()
    }

    /// The diagnoses of its checks, in order.
    pub fn pitfalls(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.checks.iter().filter_map(|(_, check)| check.pitfall.as_deref())
    }

    /// Whether it makes its day count towards a streak.
    pub fn counts(&self) -> bool {
        self.review.is_some() || self.ending == Ending::Accepted || self.failures() > 0
    }
}
