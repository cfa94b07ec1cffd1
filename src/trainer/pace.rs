//! How the user has been doing lately: the ground for estimates and forecasts.

use super::{Attempt, Day, Quality};
use crate::deck::{Card, Deck};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

const REVIEWS_KEPT: usize = 40;
const FEWEST_TIMED: usize = 3;
const FEWEST_QUALITIES: usize = 5;
/// A timer left running over lunch says little, and nobody keeps up less than half the target.
const SLOWEST_PERCENT: u32 = 400;
const FASTEST_PERCENT: u32 = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct RecentReviews(VecDeque<RecentReview>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct RecentReview {
    card: String,
    day: Day,
    is_first: bool,
    seconds: Option<u32>,
    quality: Quality,
}

/// The time that the user takes, in percent of the target. `None` until it is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Pace {
    pub new_percent: Option<u32>,
    pub review_percent: Option<u32>,
}

impl RecentReviews {
    pub fn add(&mut self, attempt: &Attempt, is_first: bool) {
        let (card, day, seconds) = (attempt.card.clone(), attempt.day, attempt.seconds);
        let quality = attempt.review.map(|review| review.quality);
        self.0.extend(quality.map(|quality| RecentReview {
            card,
            day,
            is_first,
            seconds,
            quality,
        }));
        self.0.drain(..self.0.len().saturating_sub(REVIEWS_KEPT));
    }

    /// Today's reviews are left out, so that the queue holds still all day.
    fn before(&self, today: Day) -> impl Iterator<Item = &RecentReview> {
        self.0.iter().filter(move |review| review.day != today)
    }

    pub fn pace(&self, deck: &Deck, today: Day) -> Pace {
        let percent = |review: &RecentReview| {
            let target = deck.get(&review.card)?.target_minutes * 60;
            let percent = review.seconds?.saturating_mul(100) / target;
            // Giving up early is not being quick.
            Some(percent.clamp(if review.quality.is_lapse() { 100 } else { 0 }, SLOWEST_PERCENT))
        };
        let mean = |is_first: bool| {
            let reviews = self.before(today).filter(|review| review.is_first == is_first);
            let percents: Vec<u32> = reviews.filter_map(percent).collect();
            (percents.len() >= FEWEST_TIMED).then(|| {
                (percents.iter().sum::<u32>() / percents.len() as u32).max(FASTEST_PERCENT)
            })
        };
        Pace { new_percent: mean(true), review_percent: mean(false) }
    }

    /// The qualities that a forecast repeats. A new user is taken to pass within the target.
    pub fn qualities(&self, today: Day) -> Vec<Quality> {
        let qualities: Vec<Quality> = self.before(today).map(|review| review.quality).collect();
        if qualities.len() < FEWEST_QUALITIES { vec![Quality::new(5)] } else { qualities }
    }
}

impl Pace {
    /// Quick reviews say nothing of new cards; slow ones do.
    pub fn minutes_when_new(self, card: &Card) -> u32 {
        let percent = self.new_percent.unwrap_or(self.review_percent.unwrap_or(100).max(100));
        (card.target_minutes * percent).div_ceil(100)
    }

    pub fn minutes_to_review(self, card: &Card) -> u32 {
        let percent = self.review_percent.or(self.new_percent).unwrap_or(100);
        (card.target_minutes * percent).div_ceil(100)
    }
}
