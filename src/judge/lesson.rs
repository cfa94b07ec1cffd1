//! A card's worked example, and its mistakes at work.

use crate::cache::Cache;
use crate::deck::{Card, Pitfall};
use crate::judge::cases::{self, Case, Origin};
use crate::judge::oracle::Oracle;
use crate::judge::program::BuildContext;
use crate::judge::walkthrough::{self, Walkthrough};
use crate::kit::{Panel, Value};
use anyhow::{Result, anyhow};

/// The computed part of `explain`.
pub struct Lesson<'card> {
    pub input: Vec<Value>,
    pub answer: Value,
    pub walkthrough: Walkthrough,
    pub panels: Vec<Panel>,
    pub mistakes: Vec<MistakeExample<'card>>,
}

/// A small input on which a pitfall goes wrong.
pub struct MistakeExample<'card> {
    pub pitfall: &'card Pitfall,
    pub input: Vec<Value>,
    pub right: Value,
    pub wrong: Value,
}

/// Worked on `input`, or else on the one that the card is taught on.
pub fn lesson<'card>(
    card: &'card Card,
    input: Option<Vec<Value>>,
    cache: &Cache,
) -> Result<Lesson<'card>> {
    let mut oracle = Oracle::new(BuildContext { card, cache })?;
    let is_own_input = input.is_some();
    let case = match input {
        Some(_) => cases::visible(&mut oracle, input)?.swap_remove(0),
        None => taught_case(&mut oracle)?,
    };
    let mut mistakes = Vec::new();
    for pitfall in card.pitfalls() {
        if let (Some(input), Some(variant)) =
            (card.pitfall_example(pitfall)?, card.variants(pitfall)?.last())
        {
            let (right, wrong) = (oracle.answer(&input)?, oracle.call(variant, &input)?);
            mistakes.push(MistakeExample { pitfall, input, right, wrong });
        }
    }
    let (mut input, answer) = (case.arguments(), case.expected());
    let walkthrough = match walkthrough::walk(&mut oracle, &input, &answer) {
        Err(error) if is_own_input && walkthrough::is_over_a_limit(&error) => Walkthrough::TooLarge,
        walked => walked?,
    };
    Ok(Lesson { panels: oracle.trace(&mut input)?, input, answer, walkthrough, mistakes })
}

/// The card's `teach_on`, or else its first example.
pub(super) fn taught_case(oracle: &mut Oracle) -> Result<Case> {
    let card = oracle.card;
    let Some(mut input) = card.taught_input()? else { return cases::stated(oracle, 0) };
    if let Some(broken) = oracle.constraint_violation(&mut input)? {
        return Err(anyhow!(card.error("teach_on", format!("`teach_on` is not legal: {broken}"))));
    }
    Case::new(oracle, &input, Origin::Fresh)
}
