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

/// The drill for the mistake behind this card's last diagnosed lapse.
pub(super) fn drill_after<'a>(
    card: &Card,
    deck: &'a Deck,
    progress: &Progress,
) -> Option<RemedialDrill<'a>> {
    let state = progress.state(&card.id)?;
    let (sequence, pitfall) = state.last_diagnosed_lapse.as_ref()?;
    let block = card.pitfall(pitfall)?.block.as_ref()?;
    let drill = deck.cards.iter().find(|other| other.drill_for.as_ref() == Some(block))?;
    let still_lapsed = state.review?.quality.is_lapse();
    Some(RemedialDrill { drill, sequence: *sequence, still_lapsed })
}

/// Those not solved since their lapse, the latest lapse first.
pub(super) fn drills<'a>(deck: &'a Deck, progress: &Progress) -> Vec<RemedialDrill<'a>> {
    let drill_for = |card: &Card| {
        drill_after(card, deck, progress).filter(|remedial| {
            let last_solved = progress.state(&remedial.drill.id).and_then(|it| it.last_solved);
            last_solved < Some(remedial.sequence)
        })
    };
    let mut drills: Vec<RemedialDrill> = deck.cards.iter().filter_map(drill_for).collect();
    drills.sort_by_key(|drill| Reverse(drill.sequence));
    drills
}
