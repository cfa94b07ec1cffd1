//! What a check, a give-up or a correction did to the schedule.

use super::explain::Explanation;
use super::reminders::Reminders;
use super::steps::SEE_QUEUE;
use super::style::{CAUTION, GOOD, STRONG, paint};
use super::{Screen, grade, words};
use crate::deck::Card;
use crate::store::{Corrected, Recorded, ScheduleChange};
use crate::trainer::{Day, Grade, Quality, Review};
use serde_json::{Value as Json, json};

pub fn json(review: Option<Review>) -> Json {
    review.map_or(Json::Null, |Review { quality, schedule, .. }| {
        json!({
            "quality": quality,
            "repetitions": schedule.repetitions,
            "interval_days": schedule.interval_days,
            "ease": schedule.ease_factor(),
            "due": schedule.due(),
        })
    })
}

pub fn quality(quality: Quality, text: impl std::fmt::Display) -> String {
    paint(if quality.is_lapse() { CAUTION } else { GOOD }, text)
}

/// The quality and its reason, or why this was practice; when the card is back; the streak.
pub fn outcome(screen: &mut Screen, recorded: &Recorded, today: Day) {
    let Some(grade) = recorded.grade else { return };
    let practice = |why: &str| {
        let (quality, reason) = (grade.quality(), grade::reason(grade));
        format!(
            "Practice: this card {why}, so its schedule stays. A review would have earned {quality}: {reason}."
        )
    };
    let (summary, due) = match recorded.change {
        ScheduleChange::Reviewed(review) => {
            let quality = quality(review.quality, format!("Quality {}", review.quality));
            (format!("{quality}: {}.", grade::reason(grade)), review.schedule.due())
        }
        ScheduleChange::AlreadyReviewed { due } => (practice("has had its review today"), due),
        ScheduleChange::NotDue { due } => (practice("is not due yet"), due),
        ScheduleChange::StillOpen => return,
    };
    let streak = if recorded.streak == 0 {
        String::new()
    } else {
        format!(" Streak: {}.", words::count(recorded.streak, "day"))
    };
    screen.wrapped(summary).wrapped(comes_back(due, today) + &streak);
}

pub(super) fn comes_back(due: Day, today: Day) -> String {
    match due <= today {
        true => "The card is due now.".to_owned(),
        false => format!("Comes back {}.", words::when(due, today)),
    }
}

/// An attempt that `give-up` or `done` has closed.
pub struct Closed<'a> {
    pub card: &'a Card,
    pub recorded: Recorded,
    pub reminders: Reminders<'a>,
    pub explanation: Option<Explanation<'a>>,
    pub today: Day,
}

impl Closed<'_> {
    pub fn json(&self) -> Json {
        self.reminders.add_to(json!({
            "card": self.card.id,
            "review": json(self.recorded.change.review()),
            "quality": self.recorded.grade.map(Grade::quality),
            "streak": self.recorded.streak,
            "explanation": self.explanation.as_ref().map(Explanation::json),
        }))
    }

    pub fn screen(&self) -> Screen {
        let mut screen = Screen::default();
        outcome(&mut screen, &self.recorded, self.today);
        match &self.explanation {
            Some(explanation) => explanation.write(&mut screen, &self.reminders),
            None => {
                self.reminders.write(&mut screen);
                screen.next(&[SEE_QUEUE]);
            }
        }
        screen
    }
}

pub fn rated(title: &str, corrected: &Corrected, today: Day) -> Screen {
    let now = corrected.after.unwrap_or(corrected.before);
    correction(
        title,
        &format!(
            "quality {} is now {}",
            corrected.before.quality,
            quality(now.quality, now.quality)
        ),
        corrected,
        today,
    )
}

pub fn undone(title: &str, corrected: &Corrected, today: Day) -> Screen {
    let Review { quality, schedule, .. } = corrected.before;
    correction(
        title,
        &format!(
            "took back the review of {} (quality {quality})",
            words::date(schedule.reviewed, today)
        ),
        corrected,
        today,
    )
}

fn correction(title: &str, change: &str, corrected: &Corrected, today: Day) -> Screen {
    let standing = match corrected.after.map(|review| review.schedule.due()) {
        None if corrected.is_known => "The card is just marked as known again.".to_owned(),
        None => "The card is new again.".to_owned(),
        Some(due) => comes_back(due, today),
    };
    let mut screen = Screen::default();
    screen
        .wrapped(format!("{}: {change}.", paint(STRONG, title)))
        .wrapped(standing)
        .next(&[SEE_QUEUE]);
    screen
}
