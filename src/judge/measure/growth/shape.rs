//! Proves that a card's hard shape gives legal inputs. A check takes that on trust.

use crate::deck::HardShape;
use crate::judge::oracle::Oracle;
use crate::kit::Dice;
use anyhow::{Result, bail};

pub fn check_shape(oracle: &mut Oracle) -> Result<()> {
    let card = oracle.card;
    let Some(shape) = card.hard_shape() else { return Ok(()) };
    // Neighbouring sizes, since a formula such as "n/3" rounds.
    let smallest = HardShape::LEAST_SIZE..HardShape::LEAST_TOP;
    for n in smallest.chain([shape.up_to / 2, shape.up_to - 1, shape.up_to]) {
        let mut input = card.hard_input(shape, n, &mut Dice::new(n as u64))?;
        if let Some(broken) = oracle.constraint_violation(&mut input)? {
            bail!(card.error("[growth]", format!("at n = {n}, the input is not legal: {broken}")));
        }
        oracle.answer(&input)?;
    }
    Ok(())
}
