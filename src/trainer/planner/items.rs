//! Cards as the planner sees them.

use crate::deck::{Card, Deck};
use crate::trainer::card_state::spot_check_from;
use crate::trainer::{
    CardState, Day, Pace, Plan, Progress, Quality, QuizRecord, Review, Schedule, Syllabus,
    remedial, strength,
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
    /// The drills of its blocks, other than those that come as cards in their own right.
    pub drills: Vec<usize>,
    /// For such a drill, the items that use its block.
    pub prepares: Vec<usize>,
    pub quiz: Option<QuizRecord>,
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
    pub has_passed: bool,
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
            let has_passed = state.first_passed.is_some_and(|day| day != today);
            ItemState { has_passed, ..ItemState::new(state, review, attempted) }
        })
    }

    fn new(state: &CardState, review: Option<Review>, last_attempted: Option<Day>) -> ItemState {
        let review = review.map(|review| (review.quality, review.schedule));
        let has_passed = state.first_passed.is_some();
        ItemState { review, known_since: state.known_since, last_attempted, has_passed }
    }

    pub fn is_seen(self) -> bool {
        self.review.is_some() || self.known_since.is_some()
    }

    pub fn is_passed_or_known(self) -> bool {
        self.has_passed || self.known_since.is_some()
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
    let mut remedial: Vec<&str> =
        remedial::drills(deck, progress).iter().map(|it| it.drill.id.as_str()).collect();
    // One that was finished today was in this morning's queue.
    let pointed_to =
        deck.cards.iter().filter_map(|card| remedial::drill_after(card, deck, progress));
    remedial.extend(
        pointed_to.map(|it| it.drill.id.as_str()).filter(|id| {
            progress.state(id).is_some_and(|state| state.first_reviewed == Some(today))
        }),
    );
    let is_urgent = |card: &Card| !card.has_tests() || remedial.contains(&card.id.as_str());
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
        drills: Vec::new(),
        prepares: Vec::new(),
        quiz: progress.quiz_record(&card.id),
        minutes_when_new: pace.minutes_when_new(card),
        minutes_to_review: pace.minutes_to_review(card),
    };
    let mut items: Vec<Item> = cards.iter().enumerate().map(item).collect();
    link_drills(&mut items);
    items
}

fn link_drills(items: &mut [Item]) {
    let mut drills: HashMap<&String, usize> = HashMap::new();
    for (place, &Item { card, is_in_syllabus, is_urgent, .. }) in items.iter().enumerate() {
        if let Some(block) = card.drill_for.as_ref().filter(|_| !is_in_syllabus && !is_urgent) {
            drills.entry(block).or_insert(place);
        }
    }
    for place in 0..items.len() {
        let card = items[place].card;
        for &drill in card.blocks.iter().filter_map(|block| drills.get(block)) {
            if drill != place && !items[place].drills.contains(&drill) {
                items[place].drills.push(drill);
                items[drill].prepares.push(place);
            }
        }
    }
}
