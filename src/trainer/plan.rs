//! What the user has asked for with `drill plan`.

use super::Day;
use chrono::{Datelike, Days, Weekday};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

pub const PLAN_MINUTES: RangeInclusive<u32> = 1..=1440;
/// Two years.
pub const LONGEST_PLAN_DAYS: i64 = 731;
const DEFAULT_MINUTES: u32 = 90;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The day on which the date was set.
    pub started: Day,
    /// The day of the interview. The days before it are the plan's.
    pub date: Option<Day>,
    pub minutes: u32,
    pub list: Option<String>,
    /// A copy of a user's own list, for a machine that does not have the file.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<String>,
    pub focus: Vec<String>,
    pub rest: Vec<Weekday>,
}

impl Plan {
    pub fn new(today: Day) -> Plan {
        Plan {
            started: today,
            date: None,
            minutes: DEFAULT_MINUTES,
            list: None,
            members: Vec::new(),
            focus: Vec::new(),
            rest: Vec::new(),
        }
    }

    pub fn has_ended(&self, today: Day) -> bool {
        self.date.is_some_and(|date| date < today)
    }

    pub fn days_left(&self, today: Day) -> Option<i64> {
        self.date.map(|date| (date - today).num_days())
    }

    pub fn is_rest_day(&self, day: Day) -> bool {
        self.rest.contains(&day.weekday())
    }

    /// The days from `from` up to `before` that are no rest days.
    pub fn study_days(&self, from: Day, before: Day) -> impl Iterator<Item = Day> {
        from.iter_days().take_while(move |day| *day < before).filter(|day| !self.is_rest_day(*day))
    }

    /// The first of the last tenth of the days, which bring no new card.
    pub fn final_days_from(&self) -> Option<Day> {
        // A tenth of a few days is no whole day.
        let days = self.length();
        self.date.map(|date| date - Days::new(if days < 5 { 0 } else { days.div_ceil(10) }))
    }

    /// The first day of the second half.
    pub(super) fn halfway(&self) -> Day {
        self.started + Days::new(self.length() / 2)
    }

    fn length(&self) -> u64 {
        self.days_left(self.started).map_or(0, |days| days.max(0) as u64)
    }

    /// Whether it keeps the limits that `drill plan` sets. An import may hold anything.
    pub fn is_sound(&self) -> bool {
        let has_study_day = (0..7).any(|day| !self.is_rest_day(Day::default() + Days::new(day)));
        PLAN_MINUTES.contains(&self.minutes)
            && (0..=9999).contains(&self.started.year())
            && self
                .days_left(self.started)
                .is_none_or(|days| (1..=LONGEST_PLAN_DAYS).contains(&days))
            && has_study_day
    }
}
