//! Records the steps of attempts and mocks. Each call decides and commits in one transaction.

use super::log::LogWriter;
use super::rows::Attachment;
use super::{Store, queries};
use crate::trainer::{
    Action, Check, Day, Earned, EventId, Grade, Growth, Mock, Moment, Progress, Quality, Review,
    Verdict,
};
use anyhow::{Context, Result, ensure};
use std::path::Path;

/// A judged solution.
pub struct CheckRecord<'a> {
    pub card: &'a str,
    pub target_minutes: u32,
    pub language: &'a str,
    pub verdict: Verdict,
    pub seed: u64,
    pub passed: u32,
    pub total: u32,
    pub pitfall: Option<&'a str>,
    pub growth: Option<Growth>,
    /// Absolute, so that a later command finds it from any folder.
    pub file: &'a Path,
    pub code: &'a str,
    /// The failing input, as JSON.
    pub counterexample: Option<&'a str>,
}

pub struct StartRecord<'a> {
    pub card: &'a str,
    pub language: &'a str,
    /// A link card has none.
    pub file: Option<&'a Path>,
}

pub struct Recorded {
    pub change: ScheduleChange,
    /// What the attempt earned, or would have as a review. `None` while it is open.
    pub grade: Option<Grade>,
    /// Whether this same source had failed already.
    pub is_repeated: bool,
    pub streak: usize,
    /// The state afterwards, from which to tell what comes next.
    pub progress: Progress,
}

/// What a check, a give-up or a rating did to the schedule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScheduleChange {
    Reviewed(Review),
    /// The card is new or due, and its attempt goes on.
    StillOpen,
    /// The card has had its review today.
    AlreadyReviewed {
        due: Day,
    },
    NotDue {
        due: Day,
    },
}

impl ScheduleChange {
    pub fn review(&self) -> Option<Review> {
        match self {
            ScheduleChange::Reviewed(review) => Some(*review),
            _ => None,
        }
    }
}

impl Store {
    pub fn record_check(&self, record: &CheckRecord, now: Moment) -> Result<Recorded> {
        let &CheckRecord { card, verdict, seed, passed, total, growth, code, .. } = record;
        self.extend(now, |writer| {
            let progress = writer.progress()?;
            let failed = progress.open_attempt(card).into_iter().flat_map(|it| it.failed_checks());
            let failed = queries::code(writer.database, failed.map(|(event, _)| *event))?;
            let repeated = verdict.is_failure() && failed.values().any(|failed| failed == code);
            let grade = progress.grade_check(card, verdict, growth, record.target_minutes, now);
            let (language, pitfall) =
                (record.language.to_owned(), record.pitfall.map(str::to_owned));
            let attachment = Attachment {
                code: Some(code.to_owned()),
                counterexample: record.counterexample.map(str::to_owned),
                ..naming(Some(record.file))
            };
            let check = |earned| {
                Action::Check(Check {
                    language,
                    verdict,
                    seed,
                    passed,
                    total,
                    pitfall,
                    growth,
                    earned,
                    repeated,
                })
            };
            Ok(Recorded { is_repeated: repeated, ..writer.step(card, grade, check, attachment)? })
        })
    }

    pub fn record_giving_up(&self, card: &str, now: Moment) -> Result<Recorded> {
        self.extend(now, |writer| writer.give_up(card))
    }

    pub fn record_done(&self, card: &str, quality: Quality, now: Moment) -> Result<Recorded> {
        let grade = Some(Grade::SelfRated(quality));
        self.extend(now, |writer| writer.step(card, grade, Action::Done, Attachment::default()))
    }

    pub fn record_start(&self, start: &StartRecord, now: Moment) -> Result<Progress> {
        self.extend(now, |writer| writer.start(start, None))
    }

    /// Takes one more of the card's `available` hints, if one is left. Gives how many are now known.
    pub fn record_hint(&self, card: &str, available: usize, now: Moment) -> Result<usize> {
        self.extend(now, |writer| {
            let taken = writer.progress()?.open_attempt(card).map_or(0, |attempt| attempt.hints);
            if taken < available {
                writer.step(
                    card,
                    Some(Grade::LeftUnsolved),
                    Action::Hint,
                    Attachment::default(),
                )?;
            }
            Ok(available.min(taken + 1))
        })
    }

    pub fn record_explain(&self, card: &str, now: Moment) -> Result<()> {
        self.extend(now, |writer| writer.append(card, Action::Explain))
    }

    pub fn record_mock(
        &self,
        starts: &[StartRecord],
        minutes: u32,
        now: Moment,
    ) -> Result<Progress> {
        self.extend(now, |writer| {
            ensure!(
                writer.progress()?.running_mock(now).is_none(),
                "a mock is running already; `drill mock` shows it"
            );
            let cards = starts.iter().map(|start| start.card.to_owned()).collect();
            writer.append("", Action::Mock { cards, minutes })?;
            // The first problem last, so that its attempt is the latest.
            for start in starts.iter().rev() {
                writer.start(start, Some(Grade::UnsolvedInMock))?;
            }
            Ok(writer.progress()?)
        })
    }

    /// Closes the attempts that the mock has left open, as lapses.
    pub fn finish_mock(&self, mock: EventId, now: Moment) -> Result<(Mock, Progress)> {
        self.extend(now, |writer| {
            let before = writer.progress()?;
            let unfinished = before.unfinished_mock().filter(|unfinished| unfinished.id == mock);
            let finished =
                unfinished.context("that mock is finished already; `drill ready` shows it")?;
            for attempt in before.open_attempts().filter(|attempt| attempt.mock == Some(mock)) {
                writer.give_up(&attempt.card)?;
            }
            writer.append("", Action::MockEnded { mock })?;
            Ok((finished.clone(), writer.progress()?))
        })
    }
}

impl LogWriter<'_> {
    fn start(&mut self, start: &StartRecord, if_left: Option<Grade>) -> Result<Progress> {
        let language = start.language.to_owned();
        let action = |earned: Earned| Action::Start { language, review: earned.review };
        Ok(self.step(start.card, if_left, action, naming(start.file))?.progress)
    }

    fn give_up(&mut self, card: &str) -> Result<Recorded> {
        let grade = self.progress()?.grade_giving_up(card);
        self.step(card, Some(grade), Action::GiveUp, Attachment::default())
    }

    /// Appends a step of the card's attempt, on that attempt's day, with what its grade earns.
    fn step(
        &mut self,
        card: &str,
        grade: Option<Grade>,
        action: impl FnOnce(Earned) -> Action,
        attachment: Attachment,
    ) -> Result<Recorded> {
        let (before, today) = (self.progress()?, self.now.day);
        let day = before.day_of_attempt(card, today);
        let earned = grade.map(|grade| before.earned(card, grade, today, self.max_interval_days));
        let event = self.append_on(day, card, action(earned.unwrap_or_default()), attachment)?;
        let progress = self.progress()?;
        let change = match progress.review(card) {
            Some(review) if review.event == event => ScheduleChange::Reviewed(review),
            Some(Review { schedule, .. }) if schedule.reviewed == day => {
                ScheduleChange::AlreadyReviewed { due: schedule.due() }
            }
            Some(Review { schedule, .. }) if schedule.due() > day => {
                ScheduleChange::NotDue { due: schedule.due() }
            }
            _ => ScheduleChange::StillOpen,
        };
        let grade = grade.filter(|_| progress.open_attempt(card).is_none());
        let streak = progress.calendar.streak(today);
        Ok(Recorded { change, grade, is_repeated: false, streak, progress })
    }
}

fn naming(file: Option<&Path>) -> Attachment {
    Attachment { file: file.and_then(Path::to_str).map(str::to_owned), ..Attachment::default() }
}
