//! Chooses the problems of a mock interview.

use super::{CardState, Progress, Syllabus};
use crate::deck::{Card, Deck, Difficulty};
use crate::kit::Dice;

pub struct MockRequest {
    pub problems: usize,
    pub minutes: u32,
    pub difficulty: Option<Difficulty>,
}

/// At random from different topics: unseen ones, the list's first; else the longest unseen.
/// Among equals, one that fits its share of the time wins. Gives fewer when topics run out.
pub fn draw_mock<'a>(
    deck: &'a Deck,
    syllabus: &Syllabus,
    progress: &Progress,
    request: &MockRequest,
    dice: &mut Dice,
) -> Vec<&'a Card> {
    let is_candidate = |card: &&Card| {
        card.has_tests()
            && card.drill_for.is_none()
            && request.difficulty.is_none_or(|difficulty| card.difficulty == difficulty)
            && !progress.is_suspended(&card.id)
            && progress.open_attempt(&card.id).is_none()
    };
    let mut candidates: Vec<&Card> = deck.cards.iter().filter(is_candidate).collect();
    dice.shuffle(&mut candidates);
    let (mut drawn, mut minutes_left): (Vec<&Card>, u32) = (Vec::new(), request.minutes);
    for problems_left in (1..=request.problems as u32).rev() {
        // An uneven split lets a hard problem stand beside an easier one.
        let share = (minutes_left * 3 / (2 * problems_left)).min(minutes_left);
        let rank = |card: &&&Card| {
            let last_seen = progress.state(&card.id).and_then(CardState::last_seen);
            (last_seen, !syllabus.contains(card), card.target_minutes > share)
        };
        let is_new_topic = |card: &&&Card| drawn.iter().all(|other| other.topic != card.topic);
        let Some(&card) = candidates.iter().filter(is_new_topic).min_by_key(rank) else { break };
        minutes_left = minutes_left.saturating_sub(card.target_minutes);
        drawn.push(card);
    }
    drawn.sort_by_key(|card| (card.difficulty, card.target_minutes));
    drawn
}
