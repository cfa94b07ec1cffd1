//! The drills that diagnosed lapses point to.

use super::Progress;
use crate::deck::{Card, Deck};
use std::cmp::Reverse;

pub(super) struct RemedialDrill<'a> {
    pub drill: &'a Card,
    sequence: i64,
    /// Whether the card whose lapse it answers has not been passed since.
    pub still_lapsed: bool,
}

/// Those not solved since their lapse, the latest lapse first.
pub(super) fn drills<'a>(deck: &'a Deck, progress: &Progress) -> Vec<RemedialDrill<'a>> {
    let drill_for = |card: &Card| {
        let state = progress.state(&card.id)?;
        let (sequence, pitfall) = state.last_diagnosed_lapse.as_ref()?;
        let block = card.pitfall(pitfall)?.block.as_ref()?;
        let drill = deck.cards.iter().find(|other| other.drill_for.as_ref() == Some(block))?;
        let last_solved = progress.state(&drill.id).and_then(|state| state.last_solved);
        let still_lapsed = state.review?.quality.is_lapse();
        let sequence = *sequence;
        (last_solved < Some(sequence)).then_some(RemedialDrill { drill, sequence, still_lapsed })
    };
    let mut drills: Vec<RemedialDrill> = deck.cards.iter().filter_map(drill_for).collect();
    drills.sort_by_key(|drill| Reverse(drill.sequence));
    drills
}
