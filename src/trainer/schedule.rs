//! SM-2.

use super::{Day, Quality};
use chrono::Days;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// A century: the most that `max_interval_days` may be.
pub const LONGEST_INTERVAL: u32 = 36_500;
const FIRST_EASE: u32 = 250;
const LEAST_EASE: u32 = 130;

/// Where a card stands after a review.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Schedule {
    pub reviewed: Day,
    pub repetitions: u32,
    pub interval_days: u32,
    /// In hundredths, because intervals round up and would magnify a float's error.
    pub ease: u32,
}

impl Schedule {
    pub fn after(before: Option<Schedule>, quality: Quality, day: Day) -> Schedule {
        let before = before.unwrap_or(Schedule {
            reviewed: day,
            repetitions: 0,
            interval_days: 0,
            ease: FIRST_EASE,
        });
        if quality.is_lapse() {
            return Schedule { reviewed: day, repetitions: 0, interval_days: 1, ease: before.ease };
        }
        let interval_days = match before.repetitions {
            0 => 1,
            1 => 6,
            _ => before.interval_days.saturating_mul(before.ease).div_ceil(100),
        };
        let shortfall = u32::from(5 - quality.get());
        let ease = (before.ease + 10 - shortfall * (8 + 2 * shortfall)).max(LEAST_EASE);
        Schedule { reviewed: day, repetitions: before.repetitions + 1, interval_days, ease }
    }

    /// A known card is taken to have had its first two passes, so that its next earns 15 days.
    /// A pass on the very day of the mark shows nothing of that.
    pub fn of_known_card(since: Option<Day>, day: Day) -> Option<Schedule> {
        let reviewed = since.filter(|since| *since < day)?;
        Some(Schedule { reviewed, repetitions: 2, interval_days: 6, ease: FIRST_EASE })
    }

    /// Orders due cards by days late divided by interval, the latest first.
    pub fn by_lateness(self, other: Schedule, today: Day) -> Ordering {
        let weighed = |one: Schedule, by: Schedule| {
            (today - one.reviewed).num_days() * i64::from(by.interval_days)
        };
        let by_interval = self.interval_days.cmp(&other.interval_days);
        weighed(other, self).cmp(&weighed(self, other)).then(by_interval)
    }

    pub fn capped(self, max_interval_days: u32) -> Schedule {
        Schedule { interval_days: self.interval_days.min(max_interval_days), ..self }
    }

    pub fn due(self) -> Day {
        self.reviewed + Days::new(self.interval_days.into())
    }

    pub fn ease_factor(self) -> f64 {
        f64::from(self.ease) / 100.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reviewed(qualities: &[u8], cap: u32) -> Vec<Schedule> {
        let review = |last: &mut Option<Schedule>, quality: &u8| {
            let day = last.map_or(Day::default(), Schedule::due);
            *last = Some(Schedule::after(*last, (*quality).try_into().unwrap(), day).capped(cap));
            *last
        };
        qualities.iter().scan(None, review).collect()
    }

    fn intervals(qualities: &[u8], cap: u32) -> Vec<u32> {
        reviewed(qualities, cap).iter().map(|schedule| schedule.interval_days).collect()
    }

    #[test]
    fn intervals_grow_by_the_ease_before_the_review() {
        assert_eq!(intervals(&[5; 6], LONGEST_INTERVAL), [1, 6, 17, 48, 140, 420]);
        assert_eq!(intervals(&[4; 5], 365), [1, 6, 15, 38, 95]);
        assert_eq!(intervals(&[5; 7], 365)[4..], [140, 365, 365]);
    }

    #[test]
    fn a_lapse_starts_over_and_keeps_the_ease() {
        assert_eq!(intervals(&[5, 5, 5, 2, 4, 4], 365), [1, 6, 17, 1, 1, 6]);
        let lapsed = reviewed(&[5, 5, 0], 365)[2];
        assert_eq!((lapsed.repetitions, lapsed.ease), (0, 270));
    }

    #[test]
    fn ease_stops_at_its_floor() {
        let eases: Vec<u32> =
            reviewed(&[3; 10], 365).iter().map(|schedule| schedule.ease).collect();
        assert_eq!(eases, [236, 222, 208, 194, 180, 166, 152, 138, 130, 130]);
    }
}
