//! The order in which a plan brings its unseen cards.

use super::{Day, ItemState, Planner};
use crate::deck::Difficulty;

pub struct NewCard {
    pub item: usize,
    /// It is urgent or part of the first round of the topics, so its tier does not bind it.
    pub is_leading: bool,
}

impl Planner<'_> {
    /// Urgent cards; then one card of each topic not yet met; then the rest, by rank.
    pub(super) fn new_card_order(
        &self,
        states: &[ItemState],
        day: Day,
        minutes: u32,
    ) -> Vec<NewCard> {
        let items = &self.items;
        let unseen: Vec<usize> = (0..items.len())
            .filter(|&item| {
                !states[item].is_seen() && (items[item].is_in_syllabus || items[item].is_urgent)
            })
            .collect();
        let mut leading: Vec<usize> =
            unseen.iter().copied().filter(|&item| items[item].is_urgent).collect();
        let first_round = self.first_round(states, &unseen, day, minutes);
        if states.iter().all(|state| !state.is_seen()) {
            let is_easy = |item: &&usize| items[**item].card.difficulty == Difficulty::Easy;
            leading.extend(first_round.iter().chain(&unseen).find(is_easy));
        }
        leading.extend(first_round);
        let mut is_placed = vec![false; items.len()];
        let leading = leading.into_iter().map(|item| NewCard { item, is_leading: true });
        leading
            .chain(unseen.into_iter().map(|item| NewCard { item, is_leading: false }))
            .filter(|new| !std::mem::replace(&mut is_placed[new.item], true))
            .collect()
    }

    /// The first card of each topic not yet met. While the first half of the plan has time to
    /// spare, their prerequisites and the cards in focus come between them.
    fn first_round(
        &self,
        states: &[ItemState],
        unseen: &[usize],
        day: Day,
        minutes: u32,
    ) -> Vec<usize> {
        let items = &self.items;
        let openers = self.openers(states);
        if openers.is_empty() {
            return openers;
        }
        let listed = || unseen.iter().copied().filter(|&item| items[item].is_in_syllabus);
        let cost = |item: usize| self.cost_in_first_half(item, states, minutes);
        let mut spare = self.spare_in_first_half(&openers, states, day, minutes);
        let mut round: Vec<usize> = Vec::new();
        let mut in_focus = listed().filter(|&item| !items[item].tier.is_out_of_focus);
        for &opener in &openers {
            let required = items[opener].requires.iter().copied();
            let focused = in_focus.find(|item| !round.contains(item) && *item != opener);
            let mut add = |item: usize, round: &mut Vec<usize>| {
                let price = if openers.contains(&item) { 0 } else { cost(item) };
                if !states[item].is_seen() && !round.contains(&item) && price <= spare.max(0) {
                    spare -= price;
                    round.push(item);
                }
            };
            required.chain([opener]).chain(focused).for_each(|item| add(item, &mut round));
        }
        round
    }

    /// The first card of each topic not yet met: those in focus first, and then the easy ones.
    fn openers(&self, states: &[ItemState]) -> Vec<usize> {
        let items = &self.items;
        let mut is_met = vec![false; items.len()];
        for (item, state) in items.iter().zip(states) {
            is_met[item.topic] |= item.is_in_syllabus && state.is_seen();
        }
        let mut openers: Vec<usize> = (0..items.len())
            .filter(|&item| items[item].is_in_syllabus)
            .filter(|&item| !std::mem::replace(&mut is_met[items[item].topic], true))
            .collect();
        openers
            .sort_by_key(|&item| (items[item].tier.is_out_of_focus, items[item].card.difficulty));
        openers
    }

    /// The minutes that the first half of the plan is sure to have left after these cards.
    fn spare_in_first_half(
        &self,
        openers: &[usize],
        states: &[ItemState],
        day: Day,
        minutes: u32,
    ) -> i64 {
        let days = self.plan.study_days(day, self.plan.halfway()).count() as i64;
        let costs = openers.iter().map(|&item| self.cost_in_first_half(item, states, minutes));
        days * i64::from(sure_minutes(minutes)) * 3 / 4 - costs.sum::<i64>()
    }

    /// A day always brings one new card, however long.
    fn cost_in_first_half(&self, item: usize, states: &[ItemState], minutes: u32) -> i64 {
        i64::from(self.items[item].minutes(states[item]).min(sure_minutes(minutes).max(1)))
    }
}

/// Reviews may take half of a day, and cards seldom fill the other half exactly.
fn sure_minutes(minutes: u32) -> u32 {
    minutes / 3
}
