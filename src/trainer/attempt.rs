//! One go at one card.

use super::{
    Action, Check, Claim, Corrections, Day, Event, EventId, Moment, Quality, Schedule, Verdict,
};
use chrono::{DateTime, FixedOffset, TimeDelta};
use serde::{Deserialize, Serialize};

/// How long after its last event an attempt stays open when the study day changes.
pub const GRACE: TimeDelta = TimeDelta::hours(3);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub card: String,
    /// The study day on which it began.
    pub day: Day,
    pub opened: DateTime<FixedOffset>,
    /// The `sequence` of its first event.
    pub sequence: i64,
    last_event_at: DateTime<FixedOffset>,
    /// When the timer began.
    pub(super) started: Option<DateTime<FixedOffset>>,
    pub hints: usize,
    pub checks: Vec<(EventId, Check)>,
    pub ending: Ending,
    /// From `start` to the event that closed it.
    pub seconds: Option<u32>,
    /// The review that the attempt asks for, and the event that asks.
    pub(super) claim: Option<(EventId, Claim)>,
    /// What it earned, or would have earned if it was practice.
    pub quality: Option<Quality>,
    pub undone: bool,
    pub review: Option<Review>,
    /// The mock that it is part of.
    pub mock: Option<EventId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Open,
    Accepted,
    GaveUp,
    DayEnded,
    /// By `drill done`.
    SelfRated,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The event that earned it, by which `rate` and `undo` name it.
    pub event: EventId,
    pub quality: Quality,
    pub schedule: Schedule,
}

impl Attempt {
    pub(super) fn opened_by(event: &Event, mock: Option<EventId>) -> Attempt {
        Attempt {
            card: event.card.clone(),
            day: event.day,
            opened: event.at,
            sequence: event.sequence,
            last_event_at: event.at,
            started: None,
            hints: 0,
            checks: Vec::new(),
            ending: Ending::Open,
            seconds: None,
            claim: None,
            quality: None,
            undone: false,
            review: None,
            mock,
        }
    }

    pub(super) fn take(&mut self, event: Event, corrections: &Corrections) {
        let earned = event.action.earned().unwrap_or_default();
        self.last_event_at = event.at;
        match event.action {
            Action::Start { .. } => self.started = self.started.or(Some(event.at)),
            Action::Hint(_) => self.hints += 1,
            Action::GiveUp(_) => self.ending = Ending::GaveUp,
            Action::Done(_) => self.ending = Ending::SelfRated,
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
            (self.claim, self.quality) = (None, None);
        }
        self.quality = corrections.rating(event.id).or(earned.quality()).or(self.quality);
        if let (Some(claim), Some(quality)) = (earned.review, self.quality) {
            self.claim = Some((event.id, Claim { quality, ..claim }));
            self.undone = corrections.is_undone(event.id);
        }
    }

    /// On its own day it is open. A new day, or a flight to the day before, leaves it a while.
    pub(super) fn is_open_at(&self, now: Moment) -> bool {
        self.day == now.day
            || ((self.day - now.day).num_days().abs() == 1
                && (TimeDelta::zero()..=GRACE).contains(&(now.at - self.last_event_at)))
    }

    /// The timer's reading. A clock that was set back behind the start gives none.
    pub fn seconds_until(&self, now: DateTime<FixedOffset>) -> Option<u32> {
        (now - self.started?).num_seconds().try_into().ok()
    }

    /// An attempt that `hint` opened has no solution file yet.
    pub fn has_file(&self) -> bool {
        self.started.is_some() || !self.checks.is_empty()
    }

    /// Source that fails again counts once.
    pub fn failed_checks(&self) -> impl Iterator<Item = &(EventId, Check)> {
        self.checks.iter().filter(|(_, check)| check.verdict.is_failure() && !check.repeated)
    }

    pub fn failures(&self) -> usize {
        self.failed_checks().count()
    }

    /// The diagnoses of its checks, in order.
    pub fn pitfalls(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.checks.iter().filter_map(|(_, check)| check.pitfall.as_deref())
    }

    /// Whether it makes its day count towards a streak. A hint alone does not, though it lapses.
    pub fn counts(&self) -> bool {
        matches!(self.ending, Ending::Accepted | Ending::SelfRated)
            || (self.ending == Ending::GaveUp && self.review.is_some())
            || self.failures() > 0
    }

    /// Accepted with no failed check and no help.
    pub fn is_first_try(&self) -> bool {
        self.ending == Ending::Accepted
            && (self.failures(), self.hints) == (0, 0)
            && self.quality.is_some_and(|quality| !quality.is_lapse())
    }
}
