//! Everything that adds to the history. Each call decides and commits in one transaction.

use super::Store;
use super::log::LogWriter;
use super::rows::Attachment;
use crate::trainer::{
    Action, Check, Day, EventId, Grade, Moment, Progress, Quality, Review, Verdict,
};
use anyhow::Result;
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
    /// Absolute, so that a later command finds it from any folder.
    pub file: &'a Path,
    pub code: &'a str,
    /// The failing input, as JSON.
    pub counterexample: Option<&'a str>,
}

pub struct Recorded {
    pub change: ScheduleChange,
    pub streak: usize,
    /// The state afterwards, from which to tell what comes next.
    pub progress: Progress,
}

/// What a check or a give-up did to the schedule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ScheduleChange {
    Reviewed {
        review: Review,
        grade: Grade,
    },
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
            ScheduleChange::Reviewed { review, .. } => Some(*review),
            _ => None,
        }
    }
}

/// A review that `rate` or `undo` changed.
pub struct Corrected {
    pub card: String,
    pub before: Review,
    /// The card's latest review now.
    pub after: Option<Review>,
}

impl Store {
    pub fn record_check(&self, submission: &CheckRecord, now: Moment) -> Result<Recorded> {
        let &CheckRecord { card, verdict, seed, passed, total, .. } = submission;
        self.extend(now, |writer| {
            let progress = writer.progress();
            let grade = progress.grade_check(card, verdict, submission.target_minutes, now);
            let review = grade
                .and_then(|grade| progress.claim(card, grade, now.day, self.max_interval_days));
            let (language, pitfall) =
                (submission.language.to_owned(), submission.pitfall.map(str::to_owned));
            let attachment = Attachment {
                code: Some(submission.code.to_owned()),
                counterexample: submission.counterexample.map(str::to_owned),
                ..naming(submission.file)
            };
            let event = writer.append(
                card,
                Action::Check(Check { language, verdict, seed, passed, total, pitfall, review }),
                attachment,
            )?;
            Ok(recorded(writer.progress(), card, event, grade, now.day))
        })
    }

    pub fn record_giving_up(&self, card: &str, now: Moment) -> Result<Recorded> {
        self.extend(now, |writer| {
            let progress = writer.progress();
            let grade = progress.grade_giving_up(card, now.day);
            let review = progress.claim(card, grade, now.day, self.max_interval_days);
            let event = writer.append(card, Action::GiveUp { review }, Attachment::default())?;
            Ok(recorded(writer.progress(), card, event, Some(grade), now.day))
        })
    }

    pub fn record_start(
        &self,
        card: &str,
        language: &str,
        file: &Path,
        now: Moment,
    ) -> Result<Progress> {
        self.extend(now, |writer| {
            writer.append(card, Action::Start { language: language.to_owned() }, naming(file))?;
            Ok(writer.progress())
        })
    }

    /// Takes one more of the card's `available` hints, if one is left. Gives how many are now known.
    pub fn record_hint(&self, card: &str, available: usize, now: Moment) -> Result<usize> {
        self.extend(now, |writer| {
            let taken =
                writer.progress().open_attempt(card, now.day).map_or(0, |attempt| attempt.hints);
            if taken < available {
                writer.append(card, Action::Hint, Attachment::default())?;
            }
            Ok(available.min(taken + 1))
        })
    }

    pub fn record_explain(&self, card: &str, now: Moment) -> Result<()> {
        self.extend(now, |writer| {
            writer.append(card, Action::Explain, Attachment::default()).map(drop)
        })
    }

    /// Gives false when the card was in that state already.
    pub fn set_suspended(&self, card: &str, suspended: bool, now: Moment) -> Result<bool> {
        self.extend(now, |writer| {
            let changes = writer.progress().is_suspended(card) != suspended;
            if changes {
                writer.append(
                    card,
                    if suspended { Action::Suspend } else { Action::Resume },
                    Attachment::default(),
                )?;
            }
            Ok(changes)
        })
    }

    /// Gives nothing when there is no review to rate.
    pub fn rate(&self, quality: Quality, now: Moment) -> Result<Option<Corrected>> {
        self.correct(now, |writer, card, latest| {
            writer
                .append(card, Action::Rate { target: latest.event, quality }, Attachment::default())
                .map(drop)
        })
    }

    /// Gives nothing when there is no review to take back.
    pub fn undo(&self, now: Moment) -> Result<Option<Corrected>> {
        self.correct(now, |writer, card, _| {
            // A claim that this review shut out, such as another machine's, would take its place.
            let reviews = writer.progress().reviews;
            while let progress = writer.progress()
                && progress.reviews >= reviews
                && let Some(review) = progress.review(card)
            {
                writer.append(
                    card,
                    Action::Undo { target: review.event },
                    Attachment::default(),
                )?;
            }
            Ok(())
        })
    }

    fn correct(
        &self,
        now: Moment,
        edit: impl FnOnce(&mut LogWriter, &str, Review) -> rusqlite::Result<()>,
    ) -> Result<Option<Corrected>> {
        self.extend(now, |writer| {
            let progress = writer.progress();
            let Some((card, before)) = progress.latest_review() else { return Ok(None) };
            edit(writer, card, before)?;
            Ok(Some(Corrected {
                card: card.to_owned(),
                before,
                after: writer.progress().review(card),
            }))
        })
    }

    fn extend<T>(
        &self,
        now: Moment,
        work: impl FnOnce(&mut LogWriter) -> rusqlite::Result<T>,
    ) -> Result<T> {
        self.write(|database| work(&mut LogWriter::new(database, now, self.max_interval_days)?))
    }
}

fn naming(file: &Path) -> Attachment {
    Attachment { file: file.to_str().map(str::to_owned), ..Attachment::default() }
}

fn recorded(
    progress: Progress,
    card: &str,
    event: EventId,
    grade: Option<Grade>,
    today: Day,
) -> Recorded {
    let change = match (progress.review(card), grade) {
        (Some(review), Some(grade)) if review.event == event => {
            ScheduleChange::Reviewed { review, grade }
        }
        (Some(Review { schedule, .. }), _) if schedule.reviewed == today => {
            ScheduleChange::AlreadyReviewed { due: schedule.due() }
        }
        (Some(Review { schedule, .. }), _) if schedule.due() > today => {
            ScheduleChange::NotDue { due: schedule.due() }
        }
        _ => ScheduleChange::StillOpen,
    };
    Recorded { change, streak: progress.streak(today), progress }
}
