//! One day's queue under a plan.

use super::items::{Item, ItemState, Tier};
use super::new_cards::NewCard;
use super::{Day, Pick, Planner, TaskKind};

/// A card finished within this many days is practised only when there is no other.
const DAYS_BETWEEN_PRACTICE: i64 = 7;

/// A day being filled.
struct Budget {
    picks: Vec<Pick>,
    minutes_left: u32,
    review_minutes_left: u32,
    /// What new drills may take from problems.
    drill_minutes_left: i64,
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

    /// Puts in, just before a problem that is taken, those of its drills that fit.
    fn prepare(&mut self, problem: usize, drills: Vec<Pick>) {
        for drill in drills {
            let place = self.picks.iter().position(|pick| pick.item == problem);
            if let Some(place) = place.filter(|_| drill.minutes <= self.minutes_left) {
                self.minutes_left -= drill.minutes;
                self.drill_minutes_left -= i64::from(drill.minutes);
                self.picks.insert(place, drill);
            }
        }
    }
}

fn minutes_of(picks: &[Pick]) -> u32 {
    picks.iter().map(|pick| pick.minutes).sum()
}

impl Planner<'_> {
    /// The most needed first.
    pub(super) fn day(&self, states: &[ItemState], day: Day, minutes: u32) -> Vec<Pick> {
        if self.plan.is_rest_day(day) {
            return Vec::new();
        }
        let pick = |item: usize, kind| self.pick(item, kind, states);
        let is_final = day >= self.final_days_from;
        let mut budget = Budget {
            picks: Vec::new(),
            minutes_left: minutes,
            review_minutes_left: minutes,
            drill_minutes_left: 0,
        };
        let due = self.due(states, day, is_final);
        let reviews = due.iter().map(|&(item, since)| pick(item, TaskKind::Review(since)));
        let spot_check =
            self.spot_check(states, day).map(|(item, from)| pick(item, TaskKind::SpotCheck(from)));
        // Someone who has seen nothing has nothing to review, even in the final days.
        let brings_new = !is_final || states.iter().all(|state| !state.is_seen());
        let new = if brings_new { self.new_card_order(states, day, minutes) } else { Vec::new() };

        let is_lapsed =
            |pick: &Pick| states[pick.item].review.is_some_and(|(quality, _)| quality.is_lapse());

        if let Some((first, others)) = new.split_first() {
            budget.review_minutes_left = minutes / 2;
            budget.drill_minutes_left = self.minutes_for_drills(states, day, minutes);
            let drills = self.affordable_drills(first.item, states, &budget);
            budget.take(pick(first.item, TaskKind::New));
            budget.prepare(first.item, drills);
            // The review of a drill that was passed must not cost a problem its place.
            let (drill_reviews, reviews): (Vec<Pick>, Vec<Pick>) = reviews
                .partition(|pick| !self.items[pick.item].prepares.is_empty() && !is_lapsed(pick));
            reviews.into_iter().for_each(|review| _ = budget.take_if_it_fits(review));
            self.take_new_cards(others, states, &mut budget);
            spot_check.into_iter().for_each(|check| _ = budget.take_if_it_fits(check));
            // Minutes that no problem could use are free for drills.
            for problem in budget.picks.clone().iter().filter(|it| it.kind == TaskKind::New) {
                budget.prepare(problem.item, self.drills_to_take(problem.item, states, &budget));
            }
            drill_reviews.into_iter().for_each(|review| _ = budget.take_if_it_fits(review));
            return budget.picks;
        }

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

    fn pick(&self, item: usize, kind: TaskKind, states: &[ItemState]) -> Pick {
        Pick { item, kind, minutes: self.items[item].minutes(states[item]) }
    }

    /// A card that does not fit with its drills gives way only to cards that are as important.
    fn take_new_cards(&self, cards: &[NewCard], states: &[ItemState], budget: &mut Budget) {
        let mut is_skipped = vec![false; states.len()];
        let mut tier_skipped: Option<Tier> = None;
        for new in cards {
            let (item, pick) = (&self.items[new.item], self.pick(new.item, TaskKind::New, states));
            let may_come = pick.minutes <= budget.minutes_left
                && (new.is_leading || tier_skipped.is_none_or(|tier| item.tier <= tier))
                && item.requires.iter().all(|&required| !is_skipped[required]);
            let drills = may_come.then(|| self.affordable_drills(new.item, states, budget));
            match drills.filter(|drills| pick.minutes + minutes_of(drills) <= budget.minutes_left) {
                Some(drills) => {
                    budget.take(pick);
                    budget.prepare(new.item, drills);
                }
                None => {
                    is_skipped[new.item] = true;
                    tier_skipped = Some(tier_skipped.map_or(item.tier, |tier| tier.min(item.tier)));
                }
            }
        }
    }

    fn drills_to_take(&self, problem: usize, states: &[ItemState], budget: &Budget) -> Vec<Pick> {
        let drills = self.drills_before(problem, states).into_iter();
        let drills = drills.filter(|&drill| budget.picks.iter().all(|pick| pick.item != drill));
        drills.map(|drill| self.pick(drill, TaskKind::New, states)).collect()
    }

    fn affordable_drills(
        &self,
        problem: usize,
        states: &[ItemState],
        budget: &Budget,
    ) -> Vec<Pick> {
        let mut drills = self.drills_to_take(problem, states, budget);
        while !drills.is_empty() && i64::from(minutes_of(&drills)) > budget.drill_minutes_left {
            drills.pop();
        }
        drills
    }

    /// Lapses, then misses in a quiz, then weak passes, then the rest; the list's own cards
    /// first, and then the latest.
    fn due(&self, states: &[ItemState], day: Day, is_final: bool) -> Vec<(usize, Day)> {
        let mut due: Vec<_> = (states.iter().enumerate())
            .filter_map(|(item, state)| {
                let (quality, schedule) = state.review.filter(|(_, it)| it.due() <= day)?;
                let weakness =
                    if is_final { state.strength()? } else { quality.get().clamp(2, 4).into() };
                let Item { quiz, is_in_syllabus, .. } = self.items[item];
                let is_missed = quiz.is_some_and(|quiz| quiz.is_missed_since(schedule.reviewed));
                let need = (!quality.is_lapse(), !is_missed, weakness, !is_in_syllabus);
                Some((need, schedule, item))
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
