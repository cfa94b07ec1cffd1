//! The order in which cards are first met. It is derived, so adding a card edits no list.

use super::Card;
use std::collections::HashMap;

/// The opening cards; then easy to hard, prerequisites first, each topic spread evenly, and each
/// block's drill just before the first problem that needs it.
pub(super) fn arrange(cards: Vec<Card>) -> Vec<Card> {
    let (mut drills, mut waiting): (Vec<Card>, Vec<Card>) =
        cards.into_iter().partition(|card| card.drill_for.is_some());
    let mut placed: Vec<Card> = Vec::new();
    while let Some(index) = next(&waiting, &placed) {
        let card = waiting.swap_remove(index);
        if card.opening.is_none() {
            placed.extend(drills.extract_if(.., |drill| {
                drill.drill_for.as_ref().is_some_and(|block| card.blocks.contains(block))
            }));
        }
        placed.push(card);
    }
    placed.extend(drills);
    placed
}

/// How far a topic has got.
#[derive(Default)]
struct Topic {
    last_met: Option<usize>,
    /// Its cards at the current stage.
    met: usize,
    all: usize,
}

fn next(waiting: &[Card], placed: &[Card]) -> Option<usize> {
    let stage = |card: &Card| (card.opening.unwrap_or(u32::MAX), card.difficulty);
    let earliest = waiting.iter().map(stage).min()?;
    let mut topics: HashMap<&str, Topic> = HashMap::new();
    for (place, card) in placed.iter().chain(waiting).enumerate() {
        let (topic, is_met) = (topics.entry(&card.topic).or_default(), place < placed.len());
        topic.last_met = is_met.then_some(place).or(topic.last_met);
        topic.met += usize::from(stage(card) == earliest && is_met);
        topic.all += usize::from(stage(card) == earliest);
    }
    let candidates = waiting.iter().enumerate().filter(|(_, card)| stage(card) == earliest);
    let priority = |card: &Card| {
        let is_blocked = card.requires.iter().any(|id| waiting.iter().any(|other| other.id == *id));
        let Topic { last_met, met, all } = topics[card.topic.as_str()];
        // Taking plain turns would leave the largest topic's cards in a heap at the end.
        (is_blocked, 1000 * met / all, last_met, card.target_minutes, card.number)
    };
    candidates.min_by_key(|(_, card)| (priority(card), &card.id)).map(|(index, _)| index)
}
