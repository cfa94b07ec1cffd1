//! The hidden set: stated cases, a fixed generated set, fresh ones from a seed, and the user's own
//! past counterexamples. `search/` makes the many more that follow them.

mod calls;
mod case;
mod case_cache;
mod distribution;
mod draw;
mod generator;
mod nodes;
mod repair;
#[cfg(test)]
pub mod samples;
mod search;
mod similar;
mod spec;

pub use case::{Case, Origin};
pub use generator::list_or_string;
pub use repair::repair;
pub use search::{Constants, search_cases};

use crate::cache::Cache;
use crate::deck::{self, Card, Signature};
use crate::judge::oracle::Oracle;
use crate::judge::program::BuildContext;
use crate::kit::{Dice, Value};
use crate::sandbox::{self, interrupt};
use anyhow::{Result, anyhow, bail};
use spec::CaseSpec;
use std::collections::HashSet;
use std::ops::RangeInclusive;
use xxhash_rust::xxh3::xxh3_128;

/// Up to this size a case is cheap: such cases run first, and all of them, as evidence.
pub const SMALL: usize = 150;
/// A named case up to this size goes before all others.
const TINY: usize = 20;
/// A spec is worth repeating when its cases come out no larger than this. It is low because
/// quadratic time is the right answer to some cards.
const CHEAP: usize = 400;
/// Where cubic time is the right answer, a case is costly from this size on, and a few must do.
const COSTLY_IF_CUBIC: RangeInclusive<usize> = 60..=CHEAP;
/// Above this size a case is costly just to read, and the same holds.
const HUGE: usize = 200_000;
const FEW: usize = 3;
const DRAWS_FOR_A_LEGAL_INPUT: usize = 8;
const COSTLY_TO_REDRAW: usize = 3000;
const FIXED_SEED: u64 = 0x0064_7269_6c6c;

/// The fixed cases, and the fresh ones of `seed`, in the order that they run.
/// Those of the search come last, less any that a solution's constants would add.
pub fn hidden_cases(
    card: &Card,
    seed: Option<u64>,
    with_search: bool,
    cache: &Cache,
) -> Result<Vec<Case>> {
    let oracle = &mut Oracle::new(BuildContext { card, cache })?;
    let mut cases = hidden_set(oracle, seed, [])?;
    if let Some(seed) = seed.filter(|_| with_search) {
        cases.extend(search_cases(oracle, &cases, seed, &Constants::default())?);
    }
    Ok(cases)
}

/// Small cases first, and tiny named ones before those. Without a seed, the fixed cases alone.
pub fn hidden_set(
    oracle: &mut Oracle,
    seed: Option<u64>,
    remembered: impl IntoIterator<Item = Vec<Value>>,
) -> Result<Vec<Case>> {
    // First, so that the memory which drawing takes is free again before the fixed cases are read.
    let mut fresh = Set::new(oracle, Vec::new());
    if let Some(seed) = seed {
        let mut dice = Dice::new(seed);
        let specs = spec::fresh(&fresh.oracle.card.signature, &mut dice);
        fresh.draw(specs, &mut dice, &Origin::Fresh)?;
        sandbox::release_free_memory();
    }
    let fresh = fresh.cases;
    // Without a seed the card is being proved, and that must run its code.
    let BuildContext { card, cache } = oracle.context;
    let mut make = || Ok(Set::fixed(oracle)?.cases);
    let fixed = if seed.is_some() {
        case_cache::get_or_make("cases", card, cache, |index| Origin::at(card, index), make)?
    } else {
        make()?
    };
    let mut set = Set::new(oracle, fixed);
    // The card may have been edited since.
    for input in remembered {
        if let Some(legal) = set.oracle.legal_each(vec![input])?.remove(0) {
            set.add(&[legal], &Origin::Remembered)?;
        }
    }
    set.keep_unseen(fresh);
    set.cases.sort_by_key(|case| (case.size > TINY || case.name().is_none(), case.size));
    Ok(set.cases)
}

/// The stated case at this index: the examples come first, then the edge cases.
pub fn stated(oracle: &mut Oracle, index: usize) -> Result<Case> {
    let card = oracle.card;
    let stated = card
        .examples()
        .get(index)
        .unwrap_or_else(|| &card.edge_cases()[index - card.examples().len()]);
    let (mut input, _) = card.expand(stated)?;
    if let Some(broken) = oracle.constraint_violation(&mut input)? {
        return Err(anyhow!(
            card.error_at_case(stated, format!("this input is not legal: {broken}"))
        ));
    }
    Case::new(oracle, &input, Origin::at(card, index))
}

/// The user's own `input`, or else the examples.
pub fn visible(oracle: &mut Oracle, input: Option<Vec<Value>>) -> Result<Vec<Case>> {
    let card = oracle.card;
    let Some(mut input) = input else {
        return (0..card.examples().len()).map(|index| stated(oracle, index)).collect();
    };
    if let Some(broken) = oracle.constraint_violation(&mut input)? {
        bail!(
            "that input is outside the constraints: {broken}. `drill show {}` lists them",
            card.id
        );
    }
    Ok(vec![Case::new(oracle, &input, Origin::Fresh)?])
}

/// Tiny inputs with one-digit values, which may be illegal.
pub fn tiny(oracle: &mut Oracle, count: usize, dice: &mut Dice) -> Result<Vec<Vec<Value>>> {
    let signature = &oracle.card.signature;
    oracle.plant_each((0..count).map(|_| drawn(signature, &spec::tiny(dice), dice)).collect())
}

fn planted(oracle: &mut Oracle, specs: &[CaseSpec], dice: &mut Dice) -> Result<Vec<Vec<Value>>> {
    let signature = &oracle.card.signature;
    oracle.plant_each(specs.iter().map(|spec| drawn(signature, spec, dice)).collect())
}

/// An input, and the seed for its `plant` hook.
fn drawn(signature: &Signature, spec: &CaseSpec, dice: &mut Dice) -> (Vec<Value>, u64) {
    (draw::input(signature, spec, dice), dice.roll())
}

struct Set<'set, 'card> {
    oracle: &'set mut Oracle<'card>,
    cases: Vec<Case>,
    /// Each input's hash. The standard hasher would take several times as long over the large ones.
    seen: HashSet<u128>,
}

impl<'set, 'card> Set<'set, 'card> {
    fn new(oracle: &'set mut Oracle<'card>, cases: Vec<Case>) -> Self {
        Set { seen: cases.iter().map(|case| xxh3_128(&case.input)).collect(), cases, oracle }
    }

    /// The stated cases, and then the generated ones that are the same in every check.
    fn fixed(oracle: &'set mut Oracle<'card>) -> Result<Self> {
        let card = oracle.card;
        let named = 0..card.examples().len() + card.edge_cases().len();
        let cases = named.map(|index| stated(oracle, index)).collect::<Result<_>>()?;
        let (mut set, mut dice) = (Set::new(oracle, cases), Dice::new(FIXED_SEED));
        let is_cubic = card.hard_shape().is_some_and(|shape| shape.expected.degree() >= 3);
        for group in spec::fixed(&card.signature, &mut dice) {
            let mut is_cheap = true;
            for (index, spec) in group.specs.iter().enumerate() {
                if is_cheap || index < group.essential {
                    let size = set.draw(vec![*spec], &mut dice, &Origin::Fixed)?;
                    is_cheap &= size <= CHEAP;
                    let is_costly = size > HUGE || (is_cubic && COSTLY_IF_CUBIC.contains(&size));
                    if is_costly && index + 1 >= FEW {
                        break;
                    }
                }
            }
        }
        Ok(set)
    }

    /// Adds a legal input for each spec, if one turns up. Gives the largest size of the last draws.
    fn draw(
        &mut self,
        mut specs: Vec<CaseSpec>,
        dice: &mut Dice,
        origin: &Origin,
    ) -> Result<usize> {
        let (signature, mut largest) = (&self.oracle.card.signature, 0);
        for _ in 0..DRAWS_FOR_A_LEGAL_INPUT {
            interrupt::check()?;
            let inputs = planted(self.oracle, &specs, dice)?;
            let sizes: Vec<_> = inputs.iter().map(|it| deck::input_size(signature, it)).collect();
            let legal = self.oracle.legal_each(inputs)?;
            let mut drawn = legal.iter().zip(&sizes);
            specs.retain(|_| matches!(drawn.next(), Some((None, ..=COSTLY_TO_REDRAW))));
            self.add(&Vec::from_iter(legal.into_iter().flatten()), origin)?;
            largest = sizes.into_iter().max().unwrap_or(largest);
        }
        Ok(largest)
    }

    fn add(&mut self, inputs: &[Vec<Value>], origin: &Origin) -> Result<()> {
        let cases = Case::batch(self.oracle, inputs, origin)?;
        self.keep_unseen(cases);
        Ok(())
    }

    fn keep_unseen(&mut self, cases: Vec<Case>) {
        self.cases.extend(cases.into_iter().filter(|case| self.seen.insert(xxh3_128(&case.input))));
    }
}
