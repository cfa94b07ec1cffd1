//! A card's worked example, and its mistakes at work.

use crate::cache::Cache;
use crate::deck::{Card, Pitfall};
use crate::judge::cases;
use crate::judge::oracle::Oracle;
use crate::judge::program::BuildContext;
use crate::kit::{Panel, Value};
use anyhow::Result;

/// The computed part of `explain`.
pub struct Lesson<'card> {
    pub input: Vec<Value>,
    pub answer: Value,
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

/// Worked on `input`, or else on the first example.
pub fn lesson<'card>(
    card: &'card Card,
    input: Option<Vec<Value>>,
    cache: &Cache,
) -> Result<Lesson<'card>> {
    let mut oracle = Oracle::new(BuildContext { card, cache })?;
    let case = cases::visible(&mut oracle, input)?.swap_remove(0);
    let mut mistakes = Vec::new();
    for pitfall in card.pitfalls() {
        if let (Some(input), Some(variant)) =
            (card.pitfall_example(pitfall)?, card.variants(pitfall)?.last())
        {
            let (right, wrong) = (oracle.answer(&input)?, oracle.call(variant, &input)?);
            mistakes.push(MistakeExample { pitfall, input, right, wrong });
        }
    }
    let mut input = case.arguments();
    Ok(Lesson { panels: oracle.trace(&mut input)?, input, answer: case.expected(), mistakes })
}
