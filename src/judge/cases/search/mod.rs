//! The inputs of the search: thousands of small ones, and a few large ones in shapes that defeat a
//! shortcut. Most are the same in every check, and cached. The rest follow from the seed and from
//! the constants in the solution's source.

mod collisions;
mod constants;
mod dense;
mod every_tiny;
mod filler;
mod markers;
mod parts;
mod pool;
mod sizes;
mod stretch;
#[cfg(test)]
mod tests;
mod winding;

pub use constants::Constants;

use super::{Case, Origin, SMALL, case_cache};
use crate::judge::oracle::Oracle;
use crate::judge::program::BuildContext;
use crate::kit::Dice;
use anyhow::Result;
use pool::Pool;

/// How many small cases are cached, unless the card has fewer small inputs.
const CACHED: usize = 10_000;
/// Of those, at most this many come from listing every tiny input, while random ones turn up.
const TINY: usize = 3000;
const MEDIUM: usize = 1000;
const FRESH: usize = 200;
const CACHED_SEED: u64 = 0x7365_6172_6368;

/// Small cases, and then large ones by size. None is among the `listed` ones.
pub fn search_cases(
    oracle: &mut Oracle,
    listed: &[Case],
    seed: u64,
    constants: &Constants,
) -> Result<Vec<Case>> {
    let BuildContext { card, cache } = oracle.context;
    let cached =
        case_cache::get_or_make("search", card, cache, |_| Origin::Fresh, || for_card(oracle))?;
    let (mut pool, dice) = (Pool::new(oracle, cached), &mut Dice::new(seed));
    pool.add_fresh(FRESH, dice)?;
    aim_at(constants, &mut pool, dice)?;
    let mut cases = pool.into_cases_besides(listed);
    cases.sort_by_key(|case| case.size.max(SMALL));
    Ok(cases)
}

fn for_card(oracle: &mut Oracle) -> Result<Vec<Case>> {
    let signature = &oracle.card.signature;
    let (mut pool, dice) = (Pool::new(oracle, Vec::new()), &mut Dice::new(CACHED_SEED));
    pool.add(every_tiny::inputs(signature, TINY))?;
    pool.add_dense(CACHED / 2, dice)?;
    pool.add_medium(MEDIUM, dice)?;
    markers::add(&mut pool, &Constants::common(), dice)?;
    collisions::add_common(&mut pool, dice)?;
    pool.add_dense(CACHED, dice)?;
    if pool.small_count() < CACHED {
        pool.add(every_tiny::inputs(signature, CACHED))?;
    }
    sizes::add_common(&mut pool, dice)?;
    Ok(pool.into_cases_besides(&[]))
}

fn aim_at(constants: &Constants, pool: &mut Pool, dice: &mut Dice) -> Result<()> {
    markers::add(pool, constants, dice)?;
    collisions::add_for(constants, pool, dice)?;
    sizes::add_for(constants, pool, dice)
}
