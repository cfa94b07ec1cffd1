//! Everything that adds to the history. Each call decides and commits in one transaction.

use super::Store;
use super::log::Tail;
use super::rows::Attachment;
use crate::trainer::{
    Action, Check, Day, EventId, Grade, Moment, Progress, Quality, Review, Verdict,
};
use anyhow::Result;
use std::path::Path;

/// A judged solution.
pub struct Submission<'a> {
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
    pub outcome: Outcome,
    pub streak: usize,
    /// The state afterwards, from which to tell what comes next.
    pub progress: Progress,
}

/// What a check or a give-up did to the schedule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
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

impl Outcome {
    pub fn review(&self) -> Option<Review> {
        match self {
            Outcome::Reviewed { review, .. } => Some(*review),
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
    pub fn record_check(&self, submission: &Submission, now: Moment) -> Result<Recorded> {
        let &Submission { card, verdict, seed, passed, total, .. } = submission;
        self.extend(now, |tail| {
            let progress = tail.progress();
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
            let event = tail.append(
                card,
                Action::Check(Check { language, verdict, seed, passed, total, pitfall, review }),
                attachment,
            )?;
            Ok(recorded(tail.progress(), card, event, grade, now.day))
        })
    }

    pub fn record_giving_up(&self, card: &str, now: Moment) -> Result<Recorded> {
        self.extend(now, |tail| {
            let progress = tail.progress();
            let grade = progress.grade_giving_up(card, now.day);
            let review = progress.claim(card, grade, now.day, self.max_interval_days);
            let event = tail.append(card, Action::GiveUp { review }, Attachment::default())?;
            Ok(recorded(tail.progress(), card, event, Some(grade), now.day))
        })
    }

    pub fn record_start(
        &self,
        card: &str,
        language: &str,
        file: &Path,
        now: Moment,
    ) -> Result<Progress> {
        self.extend(now, |tail| {
            tail.append(card, Action::Start { language: language.to_owned() }, naming(file))?;
            Ok(tail.progress())
        })
    }

    /// Takes one more of the card's `available` hints, if one is left. Gives how many are now known.
    pub fn record_hint(&self, card: &str, available: usize, now: Moment) -> Result<usize> {
        self.extend(now, |tail| {
            let taken =
                tail.progress().open_attempt(card, now.day).map_or(0, |attempt| attempt.hints);
            if taken < available {
                tail.append(card, Action::Hint, Attachment::default())?;
            }
            Ok(available.min(taken + 1))
        })
    }

    pub fn record_explain(&self, card: &str, now: Moment) -> Result<()> {
        self.extend(now, |tail| tail.append(card, Action::Explain, Attachment::default()).map(drop))
    }

    /// Gives false when the card was in that state already.
    pub fn set_suspended(&self, card: &str, suspended: bool, now: Moment) -> Result<bool> {
        self.extend(now, |tail| {
            let changes = tail.progress().is_suspended(card) != suspended;
            if changes {
                tail.append(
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
        self.correct(now, |tail, card, latest| {
            tail.append(card, Action::Rate { target: latest.event, quality }, Attachment::default())
                .map(drop)
        })
    }

    /// Gives nothing when there is no review to take back.
    pub fn undo(&self, now: Moment) -> Result<Option<Corrected>> {
        self.correct(now, |tail, card, _| {
            // A claim that this review shut out, such as another machine's, would take its place.
            let reviews = tail.progress().reviews;
            while let progress = tail.progress()
                && progress.reviews >= reviews
                && let Some(review) = progress.review(card)
            {
                tail.append(card, Action::Undo { target: review.event }, Attachment::default())?;
            }
            Ok(())
        })
    }

    fn correct(
        &self,
        now: Moment,
        change: impl FnOnce(&mut Tail, &str, Review) -> rusqlite::Result<()>,
    ) -> Result<Option<Corrected>> {
        self.extend(now, |tail| {
            let progress = tail.progress();
            let Some((card, before)) = progress.latest_review() else { return Ok(None) };
            change(tail, card, before)?;
            Ok(Some(Corrected {
                card: card.to_owned(),
                before,
                after: tail.progress().review(card),
            }))
        })
    }

    fn extend<T>(
        &self,
        now: Moment,
        work: impl FnOnce(&mut Tail) -> rusqlite::Result<T>,
    ) -> Result<T> {
        self.write(|database| work(&mut Tail::new(database, now, self.max_interval_days)?))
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
    let outcome = match (progress.review(card), grade) {
        (Some(review), Some(grade)) if review.event == event => Outcome::Reviewed { review, grade },
        (Some(Review { schedule, .. }), _) if schedule.reviewed == today => {
            Outcome::AlreadyReviewed { due: schedule.due() }
        }
        (Some(Review { schedule, .. }), _) if schedule.due() > today => {
            Outcome::NotDue { due: schedule.due() }
        }
        _ => Outcome::StillOpen,
    };
    Recorded { outcome, streak: progress.streak(today), progress }
}
