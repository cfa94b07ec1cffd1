//! The cards that the user means to learn.

use crate::deck::{Card, CardList, Deck};
use std::collections::HashSet;

/// A list's cards, or else all the problems of the deck.
pub struct Syllabus<'a> {
    pub list: Option<CardList>,
    /// In the deck's order.
    pub cards: Vec<&'a Card>,
    /// The entries of the list that the deck has no card for.
    pub missing: usize,
    ids: HashSet<&'a str>,
}

impl<'a> Syllabus<'a> {
    pub fn new(deck: &'a Deck, list: Option<CardList>) -> Syllabus<'a> {
        let ids: HashSet<&str> = match &list {
            Some(list) => {
                list.members.iter().filter_map(|id| Some(deck.get(id)?.id.as_str())).collect()
            }
            None => {
                let problems = deck.cards.iter().filter(|card| card.drill_for.is_none());
                problems.map(|card| card.id.as_str()).collect()
            }
        };
        let cards = deck.cards.iter().filter(|card| ids.contains(card.id.as_str())).collect();
        let missing =
            list.as_ref().map_or(0, |list| list.members.len() - ids.len() + list.unmatched.len());
        Syllabus { list, cards, missing, ids }
    }

    pub fn contains(&self, card: &Card) -> bool {
        self.ids.contains(card.id.as_str())
    }
}
