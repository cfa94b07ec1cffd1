//! One day's queue under a plan.

use super::budget::{Budget, minutes_of};
use super::items::{Item, ItemState, Tier};
use super::new_cards::NewCard;
use super::{Day, Pick, Planner, TaskKind};

/// A card finished within this many days is practised only when there is no other.
const DAYS_BETWEEN_PRACTICE: i64 = 7;

#[derive(Clone, Copy)]
enum Drills {
    With,
    Without,
}

impl Planner<'_> {
    /// The most needed first.
    pub(super) fn day(&self, states: &[ItemState], day: Day, minutes: u32) -> Vec<Pick> {
        if self.plan.is_rest_day(day) {
            return Vec::new();
        }
        let pick = |item: usize, kind| self.pick(item, kind, states);
        let is_final = day >= self.final_days_from;
        let due = self.due(states, day, is_final);
        let reviews = due.iter().map(|&(item, since)| pick(item, TaskKind::Review(since)));
        let spot_check =
            self.spot_check(states, day).map(|(item, from)| pick(item, TaskKind::SpotCheck(from)));
        // Someone who has seen nothing has nothing to review, even in the final days.
        let brings_new = !is_final || states.iter().all(|state| !state.is_seen());
        let new = if brings_new { self.new_card_order(states, day, minutes) } else { Vec::new() };

        let is_lapsed =
            |pick: &Pick| states[pick.item].review.is_some_and(|(quality, _)| quality.is_lapse());

        let (lapses, passes): (Vec<Pick>, Vec<Pick>) = reviews.partition(is_lapsed);
        if !new.is_empty() {
            return self.day_with_new_cards(&new, (lapses, passes, spot_check), states, minutes);
        }
        let mut budget = Budget::new(minutes, minutes);
        budget.take_those_that_fit(lapses.iter().chain(&spot_check).chain(&passes));
        let wanted = if is_final { usize::MAX } else { usize::from(budget.picks.is_empty()) };
        if wanted > 0 {
            for item in self.weakest_not_due(states, day).into_iter().take(wanted) {
                budget.take_those_that_fit([&pick(item, TaskKind::Practice)]);
            }
        }
        budget.picks
    }

    fn pick(&self, item: usize, kind: TaskKind, states: &[ItemState]) -> Pick {
        Pick { item, kind, minutes: self.items[item].minutes(states[item]) }
    }

    /// New problems get the time that reviews would leave them. Their drills then take theirs from
    /// the reviews of passes, down to a quarter of the day, and after that from the later problems.
    fn day_with_new_cards(
        &self,
        new: &[NewCard],
        (lapses, passes, spot_check): (Vec<Pick>, Vec<Pick>, Option<Pick>),
        states: &[ItemState],
        minutes: u32,
    ) -> Vec<Pick> {
        let first = self.pick(new[0].item, TaskKind::New, states);
        // The review of a drill that was passed must not cost a problem its place.
        let (drill_reviews, passes): (Vec<Pick>, Vec<Pick>) =
            passes.into_iter().partition(|pick| !self.items[pick.item].prepares.is_empty());

        let mut undrilled = Budget::new(minutes, minutes / 2);
        undrilled.take(first);
        undrilled.take_those_that_fit(lapses.iter().chain(&passes));
        self.take_new_cards(new, states, &mut undrilled, Drills::Without);
        let planned = new.iter().filter(|new| undrilled.has(new.item));

        let mut budget = Budget::new(minutes, minutes / 2);
        let room = minutes.saturating_sub(first.minutes);
        let mut drills = self.drills_to_take(first.item, states, &budget);
        while minutes_of(&drills) > room {
            drills.pop();
        }
        drills.into_iter().chain([first]).for_each(|pick| budget.take(pick));
        budget.take_those_that_fit(&lapses);
        budget.take_sparing(&passes, minutes / 4);
        self.take_new_cards(planned, states, &mut budget, Drills::With);
        budget.take_those_that_fit(&passes);
        self.take_new_cards(new, states, &mut budget, Drills::With);
        budget.take_those_that_fit(spot_check.iter().chain(&drill_reviews));
        budget.picks
    }

    /// A card that does not fit with its drills gives way only to cards that are as important.
    fn take_new_cards<'c>(
        &self,
        cards: impl IntoIterator<Item = &'c NewCard>,
        states: &[ItemState],
        budget: &mut Budget,
        drills: Drills,
    ) {
        let mut is_skipped = vec![false; states.len()];
        let mut tier_skipped: Option<Tier> = None;
        for new in cards {
            if budget.has(new.item) {
                continue;
            }
            let (item, pick) = (&self.items[new.item], self.pick(new.item, TaskKind::New, states));
            let may_come = pick.minutes <= budget.minutes_left
                && (new.is_leading || tier_skipped.is_none_or(|tier| item.tier <= tier))
                && item.requires.iter().all(|&required| !is_skipped[required]);
            let drills = may_come.then(|| match drills {
                Drills::With => self.drills_to_take(new.item, states, budget),
                Drills::Without => Vec::new(),
            });
            match drills.filter(|drills| pick.minutes + minutes_of(drills) <= budget.minutes_left) {
                Some(drills) => drills.into_iter().chain([pick]).for_each(|it| budget.take(it)),
                None => {
                    is_skipped[new.item] = true;
                    tier_skipped = Some(tier_skipped.map_or(item.tier, |tier| tier.min(item.tier)));
                }
            }
        }
    }

    /// The unseen drills of this problem's blocks, unless a card with that block is passed or known.
    fn drills_to_take(&self, problem: usize, states: &[ItemState], budget: &Budget) -> Vec<Pick> {
        let is_needed = |&drill: &usize| {
            !states[drill].is_seen()
                && !budget.has(drill)
                && self.items[drill].prepares.iter().all(|&card| !states[card].is_passed_or_known())
        };
        let drills = self.items[problem].drills.iter().copied().filter(is_needed);
        drills.map(|drill| self.pick(drill, TaskKind::New, states)).collect()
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
