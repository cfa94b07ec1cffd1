//! A mock interview, and how it went.

use super::{Action, Attempt, Day, Ending, Event, EventId, GRACE, Growth, Moment, Verdict};
use chrono::{DateTime, FixedOffset, TimeDelta};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// No longer than an untouched attempt stays open when the study day changes.
pub const MOCK_MINUTES: RangeInclusive<u32> = 1..=GRACE.num_minutes() as u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mock {
    pub id: EventId,
    pub sequence: i64,
    pub day: Day,
    pub started: DateTime<FixedOffset>,
    pub ends_at: DateTime<FixedOffset>,
    pub problems: Vec<MockProblem>,
    pub is_finished: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MockProblem {
    pub card: String,
    is_opened: bool,
    /// That of its last check.
    pub verdict: Option<Verdict>,
    /// Accepted before the time ran out.
    pub is_solved: bool,
    /// To its accepted check, from the start or from the problem finished before it.
    pub seconds: Option<u32>,
    /// The verdict and the pitfall of each failed check.
    pub failures: Vec<(Verdict, Option<String>)>,
    pub growth: Option<Growth>,
}

impl Mock {
    pub(super) fn new(
        id: EventId,
        sequence: i64,
        now: Moment,
        cards: Vec<String>,
        minutes: u32,
    ) -> Mock {
        let problem = |card| MockProblem { card, ..MockProblem::default() };
        Mock {
            id,
            sequence,
            day: now.day,
            started: now.at,
            ends_at: now.at + TimeDelta::minutes(minutes.into()),
            problems: cards.into_iter().map(problem).collect(),
            is_finished: false,
        }
    }

    /// Whether this event opens the attempt at one of its problems.
    pub(super) fn awaits(&self, event: &Event) -> bool {
        matches!(event.action, Action::Start { .. })
            && event.at == self.started
            && self.problem(&event.card).is_some_and(|problem| !problem.is_opened)
    }

    /// Takes an attempt of its own, after an event made `at` that instant.
    pub(super) fn update(&mut self, attempt: &Attempt, at: DateTime<FixedOffset>) {
        let is_accepted = attempt.ending == Ending::Accepted;
        let failures = attempt.failed_checks();
        let updated = MockProblem {
            card: attempt.card.clone(),
            is_opened: true,
            verdict: attempt.checks.last().map(|(_, check)| check.verdict),
            is_solved: is_accepted && at <= self.ends_at,
            seconds: attempt.seconds.filter(|_| is_accepted),
            failures: failures.map(|(_, check)| (check.verdict, check.pitfall.clone())).collect(),
            growth: attempt.checks.last().and_then(|(_, check)| check.growth),
        };
        if let Some(problem) = self.problems.iter_mut().find(|it| it.card == attempt.card) {
            *problem = updated;
        }
    }

    pub fn problem(&self, card: &str) -> Option<&MockProblem> {
        self.problems.iter().find(|problem| problem.card == card)
    }

    pub fn solved(&self) -> usize {
        self.problems.iter().filter(|problem| problem.is_solved).count()
    }

    pub fn minutes(&self) -> u32 {
        (self.ends_at - self.started).num_minutes() as u32
    }

    /// Zero also before its start, or a mock begun with the clock set ahead would run for years.
    pub fn seconds_left(&self, now: Moment) -> u32 {
        let is_running = (self.started..self.ends_at).contains(&now.at);
        if is_running { (self.ends_at - now.at).as_seconds_f64().ceil() as u32 } else { 0 }
    }
}
