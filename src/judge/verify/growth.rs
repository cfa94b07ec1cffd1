//! Whether a card's hard shape tells its slow solutions from its right ones.

use crate::deck::{Card, Code};
use crate::judge::judgement::{Growth, GrowthReport};
use crate::judge::measure::should_be_slower;
use anyhow::{Result, bail};

/// A timing can be unlucky on a busy machine, so a fault must show this many times in a row.
pub const TRIES: usize = 3;

/// Of a solution that passed.
pub fn check_measured(card: &Card, code: &Code, report: &GrowthReport) -> Result<()> {
    let cause = match (should_be_slower(code), report.growth) {
        (Some(false), Some(Growth { slower: true, measured, expected })) => {
            format!("measures {measured}, and the card expects {expected}")
        }
        (Some(true), growth) if growth.is_none_or(|growth| !growth.slower) => {
            "should be called slower, and is not".to_owned()
        }
        _ => return Ok(()),
    };
    let next = match card.hard_shape() {
        Some(_) => format!("`drill card growth {}` shows the times", card.id),
        None => "card.toml needs `[growth]` with an `input`".to_owned(),
    };
    bail!(card.error_in(&code.file, 1, format!("{cause}; {next}")))
}
