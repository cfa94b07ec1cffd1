//! Cards as the planner sees them.

use crate::deck::{Card, Deck};
use crate::trainer::card_state::spot_check_from;
use crate::trainer::{
    CardState, Day, Pace, Plan, Progress, Quality, Review, Schedule, Syllabus, remedial, strength,
};
use std::cmp::Reverse;
use std::collections::HashMap;

pub struct Item<'a> {
    pub card: &'a Card,
    /// An index that the cards of one topic share.
    pub topic: usize,
    pub is_in_syllabus: bool,
    /// A link card or a remedial drill, which comes before all other new cards.
    pub is_urgent: bool,
    pub tier: Tier,
    /// The items of the syllabus that it requires.
    pub requires: Vec<usize>,
    minutes_when_new: u32,
    minutes_to_review: u32,
}

/// Lower comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tier {
    pub is_out_of_focus: bool,
    lists: Reverse<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct ItemState {
    pub review: Option<(Quality, Schedule)>,
    pub known_since: Option<Day>,
    pub last_attempted: Option<Day>,
}

impl Item<'_> {
    pub fn minutes(&self, state: ItemState) -> u32 {
        if state.is_seen() { self.minutes_to_review } else { self.minutes_when_new }
    }
}

impl ItemState {
    pub fn latest(state: Option<&CardState>) -> ItemState {
        state.map_or_else(ItemState::default, |state| {
            ItemState::new(state, state.review, state.attempted_on[0])
        })
    }

    pub fn on_the_morning_of(today: Day, state: Option<&CardState>) -> ItemState {
        state.map_or_else(ItemState::default, |state| {
            let is_todays = state.review.is_some_and(|review| review.schedule.reviewed == today);
            let review = if is_todays { state.previous_review } else { state.review };
            let attempted = state.attempted_on.into_iter().flatten().find(|day| *day != today);
            ItemState::new(state, review, attempted)
        })
    }

    fn new(state: &CardState, review: Option<Review>, last_attempted: Option<Day>) -> ItemState {
        let review = review.map(|review| (review.quality, review.schedule));
        ItemState { review, known_since: state.known_since, last_attempted }
    }

    pub fn is_seen(self) -> bool {
        self.review.is_some() || self.known_since.is_some()
    }

    pub fn spot_check_from(self) -> Option<Day> {
        self.known_since.filter(|_| self.review.is_none()).map(spot_check_from)
    }

    pub fn strength(self) -> Option<u32> {
        self.review.map(|(quality, schedule)| strength::of_review(quality, schedule))
    }
}

/// Urgent cards; then by tier, a prerequisite sharing that of the card that needs it; easy first.
pub fn ranked<'a>(
    deck: &'a Deck,
    syllabus: &Syllabus,
    progress: &Progress,
    plan: &Plan,
    pace: Pace,
    today: Day,
) -> Vec<Item<'a>> {
    let mut cards: Vec<&Card> =
        deck.cards.iter().filter(|card| !progress.is_suspended(&card.id)).collect();
    let mut tiers: HashMap<&String, Tier> = HashMap::new();
    // The deck has each prerequisite before the cards that need it.
    for card in cards.iter().rev() {
        let lists = Reverse(deck.lists_with(&card.id));
        let own = Tier { is_out_of_focus: !plan.focus.contains(&card.topic), lists };
        let mut raise =
            |id, to: Tier| *tiers.entry(id).and_modify(|it| *it = to.min(*it)).or_insert(to);
        let tier = raise(&card.id, own);
        for id in card.requires.iter().filter(|_| syllabus.contains(card)) {
            raise(id, tier);
        }
    }
    let drills = remedial::drills(deck, progress);
    let is_urgent = |card: &Card| {
        // A drill that was finished today was in this morning's queue.
        let is_todays_drill = card.drill_for.is_some()
            && progress.state(&card.id).is_some_and(|state| state.first_reviewed == Some(today));
        !card.has_tests()
            || is_todays_drill
            || drills.iter().any(|remedial| remedial.drill.id == card.id)
    };
    cards.sort_by_cached_key(|card| {
        (
            card.has_tests(),
            card.has_tests().then(|| (!is_urgent(card), tiers[&card.id], card.difficulty)),
        )
    });
    let listed = cards.iter().zip(0..).filter(|(card, _)| syllabus.contains(card));
    let places: HashMap<&String, usize> = listed.map(|(card, place)| (&card.id, place)).collect();
    let mut topics: HashMap<&str, usize> = HashMap::new();
    let item = |(place, card): (usize, &&'a Card)| Item {
        card,
        topic: *topics.entry(&card.topic).or_insert(place),
        is_in_syllabus: syllabus.contains(card),
        is_urgent: is_urgent(card),
        tier: tiers[&card.id],
        requires: card.requires.iter().filter_map(|id| places.get(id).copied()).collect(),
        minutes_when_new: pace.minutes_when_new(card),
        minutes_to_review: pace.minutes_to_review(card),
    };
    cards.iter().enumerate().map(item).collect()
}
