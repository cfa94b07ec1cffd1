//! One day's queue under a plan.

use super::items::{ItemState, Tier};
use super::{Day, Pick, Planner, TaskKind};

/// A card finished within this many days is practised only when there is no other.
const DAYS_BETWEEN_PRACTICE: i64 = 7;

/// A day being filled.
struct Budget {
    picks: Vec<Pick>,
    minutes_left: u32,
    review_minutes_left: u32,
}

impl Budget {
    fn take(&mut self, pick: Pick) {
        self.minutes_left = self.minutes_left.saturating_sub(pick.minutes);
        if pick.kind != TaskKind::New {
            self.review_minutes_left = self.review_minutes_left.saturating_sub(pick.minutes);
        }
        self.picks.push(pick);
    }

    /// The first card of a day is taken however long it is.
    fn take_if_it_fits(&mut self, pick: Pick) -> bool {
        let fits = pick.minutes <= self.minutes_left
            && (pick.kind == TaskKind::New || pick.minutes <= self.review_minutes_left);
        let is_taken = fits || self.picks.is_empty();
        if is_taken {
            self.take(pick);
        }
        is_taken
    }
}

impl Planner<'_> {
    /// The most needed first.
    pub(super) fn day(&self, states: &[ItemState], day: Day, minutes: u32) -> Vec<Pick> {
        if self.plan.is_rest_day(day) {
            return Vec::new();
        }
        let pick = |item: usize, kind| Pick {
            item,
            kind,
            minutes: self.items[item].minutes(states[item]),
        };
        let is_final = day >= self.final_days_from;
        let mut budget =
            Budget { picks: Vec::new(), minutes_left: minutes, review_minutes_left: minutes };
        let due = self.due(states, day, is_final);
        let reviews = due.iter().map(|&(item, since)| pick(item, TaskKind::Review(since)));
        let spot_check =
            self.spot_check(states, day).map(|(item, from)| pick(item, TaskKind::SpotCheck(from)));
        // Someone who has seen nothing has nothing to review, even in the final days.
        let brings_new = !is_final || states.iter().all(|state| !state.is_seen());
        let new = if brings_new { self.new_card_order(states, day, minutes) } else { Vec::new() };

        if let Some((first, others)) = new.split_first() {
            budget.review_minutes_left = minutes / 2;
            budget.take(pick(first.item, TaskKind::New));
            reviews.for_each(|review| _ = budget.take_if_it_fits(review));
            // A card that does not fit gives way only to cards that are as important.
            let mut is_skipped = vec![false; states.len()];
            let mut tier_skipped: Option<Tier> = None;
            for new in others {
                let item = &self.items[new.item];
                let may_come = (new.is_leading
                    || tier_skipped.is_none_or(|tier| item.tier <= tier))
                    && item.requires.iter().all(|&required| !is_skipped[required]);
                if !(may_come && budget.take_if_it_fits(pick(new.item, TaskKind::New))) {
                    is_skipped[new.item] = true;
                    tier_skipped = Some(tier_skipped.map_or(item.tier, |tier| tier.min(item.tier)));
                }
            }
            spot_check.into_iter().for_each(|check| _ = budget.take_if_it_fits(check));
            return budget.picks;
        }

        let is_lapsed =
            |pick: &Pick| states[pick.item].review.is_some_and(|(quality, _)| quality.is_lapse());
        let (lapses, passes): (Vec<Pick>, Vec<Pick>) = reviews.partition(is_lapsed);
        for review in lapses.into_iter().chain(spot_check).chain(passes) {
            budget.take_if_it_fits(review);
        }
        let wanted = if is_final { usize::MAX } else { usize::from(budget.picks.is_empty()) };
        if wanted > 0 {
            for item in self.weakest_not_due(states, day).into_iter().take(wanted) {
                if budget.picks.iter().all(|pick| pick.item != item) {
                    budget.take_if_it_fits(pick(item, TaskKind::Practice));
                }
            }
        }
        budget.picks
    }

    /// Lapses, then weak passes, then the rest; the list's own cards first, and then the latest.
    fn due(&self, states: &[ItemState], day: Day, is_final: bool) -> Vec<(usize, Day)> {
        let mut due: Vec<_> = (states.iter().enumerate())
            .filter_map(|(item, state)| {
                let (quality, schedule) = state.review.filter(|(_, it)| it.due() <= day)?;
                let weakness =
                    if is_final { state.strength()? } else { quality.get().clamp(2, 4).into() };
                Some(((weakness, !self.items[item].is_in_syllabus), schedule, item))
            })
            .collect();
        due.sort_by(|left, right| {
            left.0.cmp(&right.0).then_with(|| left.1.by_lateness(right.1, day))
        });
        due.into_iter().map(|(_, schedule, item)| (item, schedule.due())).collect()
    }

    fn spot_check(&self, states: &[ItemState], day: Day) -> Option<(usize, Day)> {
        let waiting = states.iter().enumerate().filter_map(|(item, state)| {
            state.spot_check_from().filter(|from| *from <= day).map(|from| (item, from))
        });
        waiting.min_by_key(|&(item, from)| (!self.items[item].is_in_syllabus, from))
    }

    /// A known card with no review is a last resort, since it would use up its spot check.
    fn weakest_not_due(&self, states: &[ItemState], day: Day) -> Vec<usize> {
        let has_no_review = states.iter().all(|state| state.review.is_none());
        let is_waiting = |state: ItemState| match state.review {
            Some((_, schedule)) => schedule.due() > day,
            None => state.is_seen() && has_no_review,
        };
        let mut items: Vec<usize> =
            (0..states.len()).filter(|&item| is_waiting(states[item])).collect();
        items.sort_by_key(|&item| {
            let last = states[item].last_attempted;
            let is_fresh = last.is_some_and(|last| (day - last).num_days() < DAYS_BETWEEN_PRACTICE);
            (!self.items[item].is_in_syllabus, is_fresh, states[item].strength(), last)
        });
        items
    }
}
