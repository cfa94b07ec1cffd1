//! What a check, a give-up or a correction did to the schedule.

use super::explain::Explanation;
use super::style::{CAUTION, GOOD, STRONG, paint};
use super::{Screen, words};
use crate::store::{Corrected, Recorded, ScheduleChange};
use crate::trainer::{Day, Quality, Review};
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
    let (summary, due) = match recorded.change {
        ScheduleChange::Reviewed { review, grade } => (
            format!("{}: {grade}.", quality(review.quality, format!("Quality {}", review.quality))),
            review.schedule.due(),
        ),
        ScheduleChange::AlreadyReviewed { due } => {
            ("Practice: this card has had its review today, so its schedule stays.".to_owned(), due)
        }
        ScheduleChange::NotDue { due } => {
            ("Practice: this card is not due yet, so its schedule stays.".to_owned(), due)
        }
        ScheduleChange::StillOpen => return,
    };
    let streak = if recorded.streak == 0 {
        String::new()
    } else {
        format!(" Streak: {}.", words::count(recorded.streak, "day"))
    };
    screen.wrapped(summary).wrapped(format!("Comes back {}.{streak}", words::when(due, today)));
}

pub fn gave_up(explanation: &Explanation, recorded: &Recorded, today: Day) -> Screen {
    let mut screen = Screen::default();
    outcome(&mut screen, recorded, today);
    explanation.write(&mut screen);
    screen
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
        None => "The card is new again.".to_owned(),
        Some(due) if due <= today => "The card is due now.".to_owned(),
        Some(due) => format!("Comes back {}.", words::when(due, today)),
    };
    let mut screen = Screen::default();
    screen
        .wrapped(format!("{}: {change}.", paint(STRONG, title)))
        .wrapped(standing)
        .next(&[super::today::SEE_QUEUE]);
    screen
}
