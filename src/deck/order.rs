//! The order in which cards are first met. It is derived, so adding a card edits no list.

use super::Card;
use std::collections::{BTreeSet, HashMap, HashSet};

/// The opening cards; then easy to hard, prerequisites first, each topic spread evenly, and each
/// block's drill just before the first problem that needs it.
pub(super) fn arrange(cards: Vec<Card>) -> Vec<Card> {
    let (mut drills, problems): (Vec<usize>, Vec<usize>) =
        (0..cards.len()).partition(|&index| cards[index].drill_for.is_some());
    let mut drills_by_block: HashMap<&String, Vec<usize>> = HashMap::new();
    for &drill in &drills {
        for block in cards[drill].drill_for.iter() {
            drills_by_block.entry(block).or_default().push(drill);
        }
    }
    let mut order = Vec::with_capacity(cards.len());
    for problem in Sorter::new(&cards, &problems).sort(problems) {
        if cards[problem].opening.is_none() {
            let blocks = cards[problem].blocks.iter();
            let needed = blocks.filter_map(|block| drills_by_block.remove(block)).flatten();
            order.extend(needed.collect::<BTreeSet<_>>());
        }
        order.push(problem);
    }
    let unused: HashSet<usize> = drills_by_block.into_values().flatten().collect();
    drills.retain(|drill| unused.contains(drill));
    let mut slots: Vec<Option<Card>> = cards.into_iter().map(Some).collect();
    order.into_iter().chain(drills).filter_map(|index| slots[index].take()).collect()
}

/// A card's rank within its topic: whether it waits for another, its target, number, id and index.
type CardKey<'a> = (bool, u32, Option<u32>, &'a str, usize);
/// A topic's rank: whether its best card waits, how far it has got, its last turn, and that card.
type TopicKey<'a> = (bool, usize, Option<usize>, CardKey<'a>);

#[derive(Default)]
struct Topic<'a> {
    last_turn: Option<usize>,
    /// Its cards of the current stage.
    waiting: BTreeSet<CardKey<'a>>,
    placed: usize,
}

impl<'a> Topic<'a> {
    /// Taking plain turns would leave the largest topic's cards in a heap at the end.
    fn key(&self) -> Option<TopicKey<'a>> {
        let best = *self.waiting.first()?;
        let share = 1000 * self.placed / (self.placed + self.waiting.len());
        Some((best.0, share, self.last_turn, best))
    }
}

struct Sorter<'a> {
    cards: &'a [Card],
    /// For each card, how many of its prerequisites have no place yet.
    unmet: Vec<usize>,
    dependents: Vec<Vec<usize>>,
    topics: HashMap<&'a str, Topic<'a>>,
    turns: BTreeSet<TopicKey<'a>>,
}

impl<'a> Sorter<'a> {
    fn new(cards: &'a [Card], problems: &[usize]) -> Sorter<'a> {
        let by_id: HashMap<&String, usize> =
            problems.iter().map(|&index| (&cards[index].id, index)).collect();
        let (mut unmet, mut dependents) = (vec![0; cards.len()], vec![Vec::new(); cards.len()]);
        for &index in problems {
            for &required in cards[index].requires.iter().filter_map(|id| by_id.get(id)) {
                unmet[index] += 1;
                dependents[required].push(index);
            }
        }
        Sorter { cards, unmet, dependents, topics: HashMap::new(), turns: BTreeSet::new() }
    }

    fn sort(mut self, mut problems: Vec<usize>) -> Vec<usize> {
        let cards = self.cards;
        let stage =
            |index: &usize| (cards[*index].opening.unwrap_or(u32::MAX), cards[*index].difficulty);
        problems.sort_by_key(stage);
        let mut order = Vec::with_capacity(problems.len());
        for same_stage in problems.chunk_by(|one, other| stage(one) == stage(other)) {
            for &index in same_stage {
                self.update_topic_of(index, |topic, key| {
                    topic.placed = 0;
                    topic.waiting.insert(key);
                });
            }
            while let Some(&(.., (.., index))) = self.turns.first() {
                self.place(index, order.len());
                order.push(index);
            }
        }
        order
    }

    fn place(&mut self, index: usize, turn: usize) {
        self.update_topic_of(index, |topic, key| {
            topic.waiting.remove(&key);
            (topic.placed, topic.last_turn) = (topic.placed + 1, Some(turn));
        });
        for dependent in std::mem::take(&mut self.dependents[index]) {
            self.unmet[dependent] -= 1;
            self.update_topic_of(dependent, |topic, key| {
                if topic.waiting.remove(&(true, key.1, key.2, key.3, key.4)) {
                    topic.waiting.insert(key);
                }
            });
        }
    }

    /// Changes a card's topic, and keeps that topic's turn in step.
    fn update_topic_of(&mut self, index: usize, change: impl FnOnce(&mut Topic<'a>, CardKey<'a>)) {
        let card = &self.cards[index];
        let topic = self.topics.entry(&card.topic).or_default();
        if let Some(turn) = topic.key() {
            self.turns.remove(&turn);
        }
        change(topic, (self.unmet[index] > 0, card.target_minutes, card.number, &card.id, index));
        self.turns.extend(topic.key());
    }
}
