//! The drills that prepare a beginner for a problem, and the time that a plan can spare for them.

use super::{Day, ItemState, Planner};

/// Drills leave the list enough time even if this many days are missed.
const DAYS_IN_RESERVE: i64 = 3;

impl Planner<'_> {
    /// The unseen drills of this problem's blocks, unless a card with that block is passed or known.
    pub(super) fn drills_before(&self, problem: usize, states: &[ItemState]) -> Vec<usize> {
        let is_needed = |&drill: &usize| {
            !states[drill].is_seen()
                && self.items[drill].prepares.iter().all(|&card| !states[card].is_passed_or_known())
        };
        self.items[problem].drills.iter().copied().filter(is_needed).collect()
    }

    /// The minutes that drills may take from problems. It is cautious, and worked out afresh each
    /// morning, so drills stop before the list is in danger.
    pub(super) fn minutes_for_drills(&self, states: &[ItemState], day: Day, minutes: u32) -> i64 {
        let unseen = (self.items.iter().zip(states))
            .filter(|(item, state)| item.is_in_syllabus && !state.is_seen());
        // Reviews may take half of a day. A card of which two fit in the other half costs half of it.
        let half = (minutes / 2).max(1);
        let cost = |card_minutes: u32| half.div_ceil((half / card_minutes.max(1)).max(1));
        let needed: u32 = unseen.map(|(item, state)| cost(item.minutes(*state))).sum();
        let days = self.plan.study_days(day, self.final_days_from).count() as i64;
        let sure = (days - DAYS_IN_RESERVE) * i64::from(half);
        let openers = self.openers(states);
        let breadth =
            (!openers.is_empty()).then(|| self.spare_in_first_half(&openers, states, day, minutes));
        (sure - i64::from(needed)).min(breadth.unwrap_or(i64::MAX))
    }
}
