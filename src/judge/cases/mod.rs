//! The hidden set: stated cases, a fixed generated set, fresh ones from a seed, and the user's own
//! past counterexamples.

mod calls;
mod case_cache;
mod distribution;
mod draw;
mod similar;
mod spec;

pub use draw::sequence;

use crate::deck::{self, Card, Signature};
use crate::judge::oracle::Oracle;
use crate::judge::program::Input;
use crate::kit::{Dice, Value, wire};
use crate::sandbox::interrupt;
use anyhow::{Result, anyhow};
use case_cache::CaseCache;
use spec::CaseSpec;
use std::collections::HashSet;

/// Up to this size a case is cheap: such cases run first, and all of them, as evidence.
pub const SMALL: usize = 150;
/// A named case up to this size goes before all others.
const TINY: usize = 20;
/// A plan is worth repeating when its cases come out no larger than this. It is low because
/// quadratic time is the right answer to some cards.
const CHEAP: usize = 400;
/// An answer must stay well inside what a harness may reply.
const MOST_ANSWER_BYTES: usize = 2 << 20;
const DRAWS_FOR_A_LEGAL_INPUT: usize = 8;
const COSTLY_TO_REDRAW: usize = 3000;
const FIXED_SEED: u64 = 0x0064_7269_6c6c;

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Named(String),
    Fixed,
    Fresh,
    Remembered,
}

/// Kept encoded, at an eighth of the memory.
#[derive(Clone)]
pub struct Case {
    pub input: Input,
    expected: Input,
    pub size: usize,
    pub origin: Origin,
}

impl Case {
    /// `input` must be legal.
    pub fn new(oracle: &mut Oracle, input: &[Value], origin: Origin) -> Result<Case> {
        Ok(Case {
            input: wire::encode_list(input).into(),
            expected: wire::encode(&oracle.answer(input)?).into(),
            size: deck::input_size(&oracle.card.signature, input),
            origin,
        })
    }

    pub fn name(&self) -> Option<String> {
        match &self.origin {
            Origin::Named(name) => Some(name.clone()),
            _ => None,
        }
    }

    pub fn arguments(&self) -> Vec<Value> {
        wire::decode(&self.input).map(Value::into_items).unwrap_or_default()
    }

    pub fn expected(&self) -> Value {
        wire::decode(&self.expected).unwrap_or(Value::Null)
    }

    /// Whether `actual` is a right answer.
    pub fn accepts(&self, oracle: &mut Oracle, actual: &mut Value) -> Result<bool> {
        let expected = self.expected();
        Ok(*actual == expected || oracle.accepts(&mut self.arguments(), &expected, actual)?)
    }
}

/// Small cases first, and tiny named ones before those. Without a seed, the fixed cases alone.
pub fn hidden_set(
    oracle: &mut Oracle,
    seed: Option<u64>,
    remembered: impl IntoIterator<Item = Vec<Value>>,
) -> Result<Vec<Case>> {
    // Without a seed the card is being proved, and that must run its code.
    let cache = seed.map(|_| CaseCache::of(oracle.card, oracle.context.cache));
    let mut set = match cache.as_ref().and_then(CaseCache::read) {
        Some(cases) => Set::new(oracle, cases),
        None => {
            let set = Set::fixed(oracle)?;
            // A full disk only means making them again.
            let _ = cache.map(|cache| cache.write(&set.cases));
            set
        }
    };
    // The card may have been edited since.
    for mut input in remembered {
        if set.oracle.constraint_violation(&mut input)?.is_none() {
            set.add(&input, Origin::Remembered)?;
        }
    }
    if let Some(seed) = seed {
        let mut dice = Dice::new(seed);
        for spec in spec::fresh(&mut dice) {
            set.draw(&spec, &mut dice, Origin::Fresh)?;
        }
    }
    set.cases.sort_by_key(|case| (case.size > TINY || case.name().is_none(), case.size));
    Ok(set.cases)
}

/// Runs the card's code on many of the small inputs that some seed or some shrinking may ask for.
pub fn try_small_inputs(oracle: &mut Oracle) -> Result<()> {
    const SEEDS: u64 = 20;
    for seed in 0..SEEDS {
        let mut dice = Dice::new(seed);
        for spec in spec::small(&mut dice) {
            for mut input in [planted(oracle, &spec, &mut dice)?, tiny(oracle, &mut dice)?] {
                if oracle.constraint_violation(&mut input)?.is_none() {
                    oracle.answer(&input)?;
                }
            }
        }
    }
    Ok(())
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
    Case::new(oracle, &input, Origin::Named(name_of_stated(card, index).unwrap_or_default()))
}

fn name_of_stated(card: &Card, index: usize) -> Option<String> {
    let stated = card.examples().iter().chain(card.edge_cases()).nth(index)?;
    Some(stated.name.clone().unwrap_or_else(|| format!("Example {}", index + 1)))
}

/// A tiny input with one-digit values, which may be illegal.
pub fn tiny(oracle: &mut Oracle, dice: &mut Dice) -> Result<Vec<Value>> {
    let spec = spec::tiny(dice);
    planted(oracle, &spec, dice)
}

fn planted(oracle: &mut Oracle, spec: &CaseSpec, dice: &mut Dice) -> Result<Vec<Value>> {
    let drawn = match &oracle.card.signature {
        Signature::Design(class) => vec![calls::draw(class, spec, dice)],
        other => draw::arguments(other.params(), spec, dice),
    };
    oracle.plant(drawn, dice)
}

struct Set<'set, 'card> {
    oracle: &'set mut Oracle<'card>,
    cases: Vec<Case>,
    seen: HashSet<Input>,
}

impl<'set, 'card> Set<'set, 'card> {
    fn new(oracle: &'set mut Oracle<'card>, cases: Vec<Case>) -> Self {
        Set { seen: cases.iter().map(|case| case.input.clone()).collect(), cases, oracle }
    }

    /// The stated cases, and then the generated ones that are the same in every check.
    fn fixed(oracle: &'set mut Oracle<'card>) -> Result<Self> {
        let card = oracle.card;
        let named = 0..card.examples().len() + card.edge_cases().len();
        let cases = named.map(|index| stated(oracle, index)).collect::<Result<_>>()?;
        let (mut set, mut dice) = (Set::new(oracle, cases), Dice::new(FIXED_SEED));
        for family in spec::fixed(&card.signature, &mut dice) {
            let mut is_cheap = true;
            for (index, spec) in family.specs.iter().enumerate() {
                if is_cheap || index < family.essential {
                    is_cheap &= set.draw(spec, &mut dice, Origin::Fixed)? <= CHEAP;
                }
            }
        }
        Ok(set)
    }

    /// Adds a legal input after this plan, if one turns up, and gives the size that was drawn.
    fn draw(&mut self, spec: &CaseSpec, dice: &mut Dice, origin: Origin) -> Result<usize> {
        interrupt::check()?;
        let mut size = 0;
        for _ in 0..DRAWS_FOR_A_LEGAL_INPUT {
            let mut input = planted(self.oracle, spec, dice)?;
            size = deck::input_size(&self.oracle.card.signature, &input);
            if self.oracle.constraint_violation(&mut input)?.is_none() {
                self.add(&input, origin)?;
                break;
            }
            if size > COSTLY_TO_REDRAW {
                break;
            }
        }
        Ok(size)
    }

    fn add(&mut self, input: &[Value], origin: Origin) -> Result<()> {
        let case = Case::new(self.oracle, input, origin)?;
        if case.expected.len() <= MOST_ANSWER_BYTES && self.seen.insert(case.input.clone()) {
            self.cases.push(case);
        }
        Ok(())
    }
}
