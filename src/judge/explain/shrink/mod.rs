//! Turns a failing input into the smallest legal one that fails the same way.

mod edits;
mod moves;
mod nodes;
#[cfg(test)]
mod tests;

use crate::deck::{self, Signature};
use crate::judge::cases::{self, Case};
use crate::judge::oracle::Oracle;
use crate::judge::program::{Outcome, Program, Runner};
use crate::kit::{Dice, Value, wire};
use anyhow::Result;
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// The search is the same on every run, whatever the check's seed.
const SEARCH_SEED: u64 = 1;
const SEARCH_DRAWS: usize = 2500;
const SEARCH_BATCH: usize = 64;
/// What a run costs besides its input's size.
const OVERHEAD: usize = 40;
const LEAST_BUDGET: usize = 200_000;
/// Only a solution that is slow to fail, or a very busy machine, gets this far.
const DEADLINE: Duration = Duration::from_millis(2500);

/// How hard an input is to trace by hand; then how far its values are from the simplest.
type Complexity = (usize, u128);

pub struct Shrinker<'s, 'card> {
    oracle: &'s mut Oracle<'card>,
    runner: &'s mut Runner<'card>,
    failure: &'s Outcome,
    best: Case,
    input: Vec<Value>,
    complexity: Complexity,
    tried: HashSet<u64>,
    /// In input sizes, so that shrinking costs about what passing would have.
    budget: usize,
    started: Instant,
}

impl<'s, 'card> Shrinker<'s, 'card> {
    pub fn new(
        oracle: &'s mut Oracle<'card>,
        runner: &'s mut Runner<'card>,
        case: &Case,
        failure: &'s Outcome,
        budget: usize,
    ) -> Self {
        let input = case.arguments();
        let complexity = complexity(&oracle.card.signature, &input);
        let budget = budget.max(LEAST_BUDGET);
        Shrinker {
            oracle,
            runner,
            failure,
            best: case.clone(),
            input,
            complexity,
            tried: HashSet::new(),
            budget,
            started: Instant::now(),
        }
    }

    pub fn shrink(mut self) -> Result<Case> {
        self.descend()?;
        if self.search()? {
            self.descend()?;
        }
        Ok(self.best)
    }

    fn is_spent(&self) -> bool {
        self.budget == 0 || self.started.elapsed() > DEADLINE
    }

    /// Applies moves until none of them helps.
    fn descend(&mut self) -> Result<()> {
        let signature = &self.oracle.card.signature;
        let mut moves = moves::all(signature, &self.input);
        let (mut next, mut fruitless) = (0, 0);
        while fruitless < moves.len() && !self.is_spent() {
            next %= moves.len();
            self.budget = self.budget.saturating_sub(self.best.size / 2);
            let candidates = self.candidates(vec![moves[next].apply(signature, &self.input)])?;
            if self.adopt_first_failing(&candidates)? {
                (moves, fruitless) = (moves::all(signature, &self.input), 0);
                // On a large input the coarse moves, which come first, are worth trying again at once.
                next = if self.best.size > cases::SMALL { 0 } else { next };
            } else {
                (next, fruitless) = (next + 1, fruitless + 1);
            }
        }
        Ok(())
    }

    /// Moves can stall far from the smallest failure, so tiny inputs are tried afresh.
    fn search(&mut self) -> Result<bool> {
        const ALREADY_TINY: usize = 10;
        if self.complexity.0 <= ALREADY_TINY {
            return Ok(false);
        }
        self.budget = self.budget.max(LEAST_BUDGET);
        let inputs = cases::tiny(self.oracle, SEARCH_DRAWS, &mut Dice::new(SEARCH_SEED))?;
        for batch in self.candidates(inputs)?.chunks(SEARCH_BATCH) {
            if self.is_spent() {
                break;
            }
            if self.adopt_first_failing(batch)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// As cases, simplest first, those inputs that are simpler than the best so far, new, and legal.
    fn candidates(&mut self, inputs: Vec<Vec<Value>>) -> Result<Vec<Case>> {
        use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
        let fingerprint = |input: &[Value]| {
            BuildHasherDefault::<DefaultHasher>::default().hash_one(wire::encode_list(input))
        };
        let signature = &self.oracle.card.signature;
        let weighed = inputs.into_iter().map(|input| (complexity(signature, &input), input));
        let mut simpler: Vec<_> = weighed
            .filter(|(weight, input)| {
                *weight < self.complexity && self.tried.insert(fingerprint(input))
            })
            .collect();
        simpler.sort_by_key(|(weight, _)| *weight);
        Case::of_legal(self.oracle, simpler.into_iter().map(|(_, input)| input).collect())
    }

    fn adopt_first_failing(&mut self, candidates: &[Case]) -> Result<bool> {
        candidates.iter().for_each(|case| self.runner.submit(&case.input));
        let mut is_adopted = false;
        for case in candidates {
            self.budget = self.budget.saturating_sub(case.size + OVERHEAD);
            let mut outcome = self.runner.next()?;
            if !is_adopted
                && fails_alike(self.oracle, &self.runner.program, case, &mut outcome, self.failure)?
            {
                (self.best, self.input, is_adopted) = (case.clone(), case.arguments(), true);
                self.complexity = complexity(&self.oracle.card.signature, &self.input);
            }
            if self.is_spent() {
                break;
            }
        }
        self.runner.abandon();
        Ok(is_adopted)
    }
}

/// Asks the card's code about the inputs that shrinking would make of some of these cases.
pub fn try_moves(oracle: &mut Oracle, cases: &[Case]) -> Result<()> {
    const STARTS: usize = 25;
    const LARGEST: usize = 30;
    let signature = &oracle.card.signature;
    let small: Vec<&Case> = cases.iter().filter(|case| case.size <= LARGEST).collect();
    for input in small.iter().step_by(1 + small.len() / STARTS).map(|case| case.arguments()) {
        let moves = moves::all(signature, &input).into_iter();
        Case::of_legal(oracle, moves.map(|next| next.apply(signature, &input)).collect())?;
    }
    Ok(())
}

/// Whether `outcome` fails `case` in the way that `model` failed its own.
pub fn fails_alike(
    oracle: &mut Oracle,
    program: &Program,
    case: &Case,
    outcome: &mut Outcome,
    model: &Outcome,
) -> Result<bool> {
    Ok(match (&mut *outcome, model) {
        (Outcome::Answer(actual, _), Outcome::Answer(..)) => !case.accepts(oracle, actual)?,
        (Outcome::Crashed(this), Outcome::Crashed(that)) => this.kind == that.kind,
        (this, that) => this.cause(program).verdict() == that.cause(program).verdict(),
    })
}

/// A long row is harder on the eye than a square, and a second digit harder than another item.
fn complexity(signature: &Signature, input: &[Value]) -> Complexity {
    fn longest(value: &Value) -> usize {
        value
            .items()
            .iter()
            .filter(|item| matches!(item, Value::List(_)))
            .map(longest)
            .fold(value.length(), usize::max)
    }
    let (mut extra_digits, mut magnitude) = (0, 0);
    let mut weigh = |leaf: &Value| match leaf {
        Value::Int(number) => {
            extra_digits += number.unsigned_abs().checked_ilog10().unwrap_or(0) as usize;
            magnitude += 2 * u128::from(number.unsigned_abs()) + u128::from(*number < 0);
        }
        Value::Float(number) => {
            magnitude += (number.abs() * 16.0) as u128 + u128::from(number.fract() != 0.0)
        }
        Value::Bool(truth) => magnitude += u128::from(*truth),
        text => magnitude += text.pieces().iter().chain([text]).map(letter_rank).sum::<u128>(),
    };
    input.iter().for_each(|value| value.each_leaf(&mut weigh));
    (
        4 * input.iter().map(longest).max().unwrap_or(0)
            + deck::input_size(signature, input)
            + 6 * extra_digits,
        magnitude,
    )
}

/// Lower-case letters are the easiest to read, then digits and capitals, then the rest.
fn letter_rank(value: &Value) -> u128 {
    match *value {
        Value::Char(letter) if letter.is_ascii_lowercase() => letter as u128 - 'a' as u128,
        Value::Char(letter) if letter.is_ascii_alphanumeric() => letter as u128,
        Value::Char(letter) => letter as u128 + 128,
        _ => 0,
    }
}
