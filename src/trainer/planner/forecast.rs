//! What a plan will cover, found by living through its days.

use super::{Day, ItemState, Pick, Planner, TaskKind};
use crate::deck::Card;
use crate::trainer::Schedule;

/// `minutes_needed` is a multiple of this, or the plan's own minutes.
const MINUTES_STEP: u32 = 5;

pub struct Forecast<'a> {
    /// The cards of the list that are not suspended, and how many of them are seen.
    pub total: usize,
    pub seen: usize,
    /// Those that will not be met before the final days.
    pub left_out: Vec<&'a Card>,
    /// When the last of the unseen ones is met, if all are.
    pub all_seen_on: Option<Day>,
}

impl Forecast<'_> {
    pub fn is_on_track(&self) -> bool {
        self.left_out.is_empty()
    }

    /// The cards that will have been met by the date, the seen ones included.
    pub fn planned(&self) -> usize {
        self.total - self.left_out.len()
    }
}

impl<'a> Planner<'a> {
    pub fn forecast(&self) -> Forecast<'a> {
        self.forecast_with(self.plan.minutes)
    }

    /// The daily time that fits every card. `None` when no day is left for new ones.
    pub fn minutes_needed(&self) -> Option<u32> {
        let forecast = self.forecast();
        if forecast.seen == forecast.total {
            return Some(0);
        }
        let fits = |minutes| self.forecast_with(minutes).is_on_track();
        let (mut too_few, mut enough) = (0, self.plan.minutes);
        if !forecast.is_on_track() {
            let all =
                self.items.iter().zip(&self.morning).map(|(item, state)| item.minutes(*state));
            (too_few, enough) =
                (enough, (2 * all.sum::<u32>() + enough).next_multiple_of(MINUTES_STEP));
            fits(enough).then_some(())?;
        }
        loop {
            let middle = (too_few.midpoint(enough) / MINUTES_STEP * MINUTES_STEP)
                .max((too_few + 1).next_multiple_of(MINUTES_STEP));
            match middle < enough {
                false => return Some(enough),
                true if fits(middle) => enough = middle,
                true => too_few = middle,
            }
        }
    }

    /// The learner does each day's queue, and earns the qualities that they have earned lately.
    fn forecast_with(&self, minutes: u32) -> Forecast<'a> {
        let mut states = self.now.clone();
        let mut is_left_out: Vec<bool> = (self.items.iter().zip(&states))
            .map(|(item, state)| item.is_in_syllabus && !state.is_seen())
            .collect();
        let total = self.items.iter().filter(|item| item.is_in_syllabus).count();
        let mut unseen = is_left_out.iter().filter(|is_unseen| **is_unseen).count();
        let seen = total - unseen;
        let days = || self.plan.study_days(self.today, self.final_days_from);
        // A card longer than a day is still offered, but it must borrow its time from other days.
        let mut time_left =
            days().count() as i64 * i64::from(minutes) - i64::from(self.minutes_spent_today());
        let (mut qualities, mut all_seen_on) = (self.qualities.iter().cycle(), None);
        for day in days().take_while(|_| total > seen) {
            let picks = match day == self.today {
                true => self.rest_of_today(minutes),
                false => self.day(&states, day, minutes),
            };
            for (pick, &quality) in picks.iter().zip(&mut qualities) {
                let Pick { item, kind, minutes } = *pick;
                let ItemState { review, known_since, .. } = states[item];
                let before = review.map(|(_, it)| it).or(Schedule::of_known_card(known_since, day));
                let schedule = Schedule::after(before, quality, day).capped(self.max_interval_days);
                states[item].review = Some((quality, schedule));
                states[item].has_passed |= !quality.is_lapse();
                if kind == TaskKind::New {
                    time_left -= i64::from(minutes);
                    if time_left >= 0 && std::mem::take(&mut is_left_out[item]) {
                        unseen -= 1;
                    }
                }
            }
            if unseen == 0 || time_left < 0 {
                all_seen_on = (unseen == 0).then_some(day);
                break;
            }
        }
        let left_out = self.items.iter().zip(is_left_out).filter(|(_, is_left_out)| *is_left_out);
        Forecast {
            total,
            seen,
            left_out: left_out.map(|(item, _)| item.card).collect(),
            all_seen_on,
        }
    }
}
