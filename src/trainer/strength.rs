//! How well a card or a building block is known, as a percentage.

use super::{Progress, Quality, Schedule};
use crate::deck::{Block, Card, Deck};
use serde::Serialize;

pub struct BlockStrength<'a> {
    pub block: &'a Block,
    /// The cards that use the block, its drill included.
    pub cards: Vec<&'a Card>,
    pub reviewed: usize,
    /// The mean over the reviewed cards.
    pub percent: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Unseen,
    Weak,
    Growing,
    Strong,
}

impl<'a> BlockStrength<'a> {
    pub fn of(block: &'a Block, deck: &'a Deck, progress: &Progress) -> BlockStrength<'a> {
        let cards: Vec<&Card> =
            deck.cards.iter().filter(|card| card.uses_block(&block.id)).collect();
        let known: Vec<u32> = cards.iter().filter_map(|card| of_card(progress, card)).collect();
        let percent = known.iter().sum::<u32>().checked_div(known.len() as u32);
        BlockStrength { block, cards, reviewed: known.len(), percent }
    }

    pub fn level(&self) -> Level {
        match self.percent {
            None => Level::Unseen,
            Some(..30) => Level::Weak,
            Some(..75) => Level::Growing,
            Some(_) => Level::Strong,
        }
    }

    pub fn drill(&self) -> Option<&'a Card> {
        self.cards.iter().copied().find(|card| card.drill_for.as_ref() == Some(&self.block.id))
    }
}

pub(super) fn of_card(progress: &Progress, card: &Card) -> Option<u32> {
    progress.review(&card.id).map(|review| of_review(review.quality, review.schedule))
}

/// Up to 40 for the latest quality, and 15 for each of up to four passes in a row. A lapse is 0.
pub(super) fn of_review(quality: Quality, schedule: Schedule) -> u32 {
    [0, 0, 0, 10, 25, 40][usize::from(quality.get())] + 15 * schedule.repetitions.min(4)
}

/// The weakest first, then the blocks not met yet, in the order in which the deck comes to them.
pub fn block_strengths<'a>(deck: &'a Deck, progress: &Progress) -> Vec<BlockStrength<'a>> {
    let mut strengths: Vec<BlockStrength> =
        deck.blocks().iter().map(|block| BlockStrength::of(block, deck, progress)).collect();
    strengths.sort_by_cached_key(|strength| {
        let first_use = deck.cards.iter().position(|card| card.uses_block(&strength.block.id));
        (strength.percent.unwrap_or(u32::MAX), first_use.unwrap_or(usize::MAX))
    });
    strengths
}
