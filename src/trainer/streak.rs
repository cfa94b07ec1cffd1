//! The days that count, and the rest days that join them.

use super::{Day, Plan};
use chrono::{Datelike, Weekday};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::iter::successors;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Calendar {
    counted: BTreeSet<Day>,
    rests: Vec<RestPeriod>,
}

/// The rest days of one plan, for as long as it was in force.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct RestPeriod {
    from: Day,
    before: Option<Day>,
    weekdays: Vec<Weekday>,
}

impl Calendar {
    pub(super) fn count(&mut self, day: Day) {
        self.counted.insert(day);
    }

    /// Takes a change of plan, made on `day`.
    pub(super) fn follow(&mut self, plan: Option<&Plan>, day: Day) {
        if let Some(last) = self.rests.last_mut() {
            last.before = Some(last.before.map_or(day, |before| before.min(day)));
        }
        self.rests.extend(plan.filter(|plan| !plan.rest.is_empty()).map(|plan| RestPeriod {
            from: day,
            before: plan.date.and_then(|date| date.succ_opt()),
            weekdays: plan.rest.clone(),
        }));
    }

    pub fn has_counted(&self, day: Day) -> bool {
        self.counted.contains(&day)
    }

    fn is_rest_day(&self, day: Day) -> bool {
        self.rests.iter().any(|period| {
            period.from <= day
                && period.before.is_none_or(|before| day < before)
                && period.weekdays.contains(&day.weekday())
        })
    }

    /// Today can still be made to count, and a flight west can leave a counted day in tomorrow.
    pub fn streak(&self, today: Day) -> usize {
        successors(today.succ_opt(), Day::pred_opt)
            .take_while(|&day| day >= today || self.has_counted(day) || self.is_rest_day(day))
            .filter(|&day| self.has_counted(day) && (day <= today || self.has_counted(today)))
            .count()
    }

    pub fn longest_streak(&self) -> usize {
        let days: Vec<Day> = self.counted.iter().copied().collect();
        let are_joined = |day: &Day, next: &Day| {
            day.iter_days().skip(1).take_while(|day| day < next).all(|day| self.is_rest_day(day))
        };
        days.chunk_by(are_joined).map(<[_]>::len).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn january(day: u32) -> Day {
        Day::from_ymd_opt(2027, 1, day).unwrap()
    }

    fn calendar(counted: &[u32]) -> Calendar {
        Calendar { counted: counted.iter().copied().map(january).collect(), rests: Vec::new() }
    }

    #[test]
    fn a_streak_ends_yesterday_today_or_tomorrow() {
        let calendar = calendar(&[1, 2, 3, 5, 6]);
        let streaks = [2, 3, 4, 5, 6, 7, 8].map(|day| calendar.streak(january(day)));
        assert_eq!(streaks, [3, 3, 3, 2, 2, 2, 0]);
        assert_eq!(calendar.longest_streak(), 3);
        assert_eq!(Calendar::default().longest_streak(), 0);
    }

    #[test]
    fn rest_days_join_a_streak_only_while_their_plan_is_in_force() {
        // The 2nd, 9th and 16th are Saturdays.
        let mut calendar = calendar(&[1, 4, 5, 6, 7, 8, 11, 12, 13, 14, 15, 18]);
        let plan = Plan { rest: vec![Weekday::Sat, Weekday::Sun], ..Plan::new(january(5)) };
        calendar.follow(Some(&plan), january(5));
        calendar.follow(None, january(12));
        assert_eq!([15, 18].map(|day| calendar.streak(january(day))), [10, 1]);
        assert_eq!(calendar.longest_streak(), 10);
    }
}
