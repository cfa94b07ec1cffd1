//! Turns a failing input into the smallest legal one that fails the same way.

mod moves;

use crate::deck::{self, Signature};
use crate::judge::cases::{self, Case, Origin};
use crate::judge::oracle::Oracle;
use crate::judge::program::{Outcome, Runner};
use crate::judge::wording;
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
            let candidate = self.candidate(moves[next].apply(signature, &self.input))?;
            if self.adopt_first_failing(candidate.as_slice())? {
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
        let mut dice = Dice::new(SEARCH_SEED);
        let mut candidates = Vec::new();
        for _ in 0..SEARCH_DRAWS {
            let input = cases::tiny(self.oracle, &mut dice)?;
            candidates.extend(self.candidate(input)?);
        }
        candidates.sort_by_key(|(complexity, _)| *complexity);
        for batch in candidates.chunks(SEARCH_BATCH) {
            if self.is_spent() {
                break;
            }
            if self.adopt_first_failing(batch)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// `input` as a case, if it is simpler than the best so far, new, and legal.
    fn candidate(&mut self, mut input: Vec<Value>) -> Result<Option<(Complexity, Case)>> {
        use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
        let complexity = complexity(&self.oracle.card.signature, &input);
        let fingerprint =
            || BuildHasherDefault::<DefaultHasher>::default().hash_one(wire::encode_list(&input));
        if complexity >= self.complexity
            || !self.tried.insert(fingerprint())
            || self.oracle.constraint_violation(&mut input)?.is_some()
        {
            return Ok(None);
        }
        Ok(Some((complexity, Case::new(self.oracle, &input, Origin::Fresh)?)))
    }

    fn adopt_first_failing(&mut self, candidates: &[(Complexity, Case)]) -> Result<bool> {
        candidates.iter().for_each(|(_, case)| self.runner.submit(&case.input));
        let mut is_adopted = false;
        for (complexity, case) in candidates {
            self.budget = self.budget.saturating_sub(case.size + OVERHEAD);
            let mut outcome = self.runner.next()?;
            if !is_adopted && fails_alike(self.oracle, case, &mut outcome, self.failure)? {
                (self.best, self.input, self.complexity, is_adopted) =
                    (case.clone(), case.arguments(), *complexity, true);
            }
            if self.is_spent() {
                break;
            }
        }
        self.runner.abandon();
        Ok(is_adopted)
    }
}

/// Whether `outcome` fails `case` in the way that `model` failed its own.
pub fn fails_alike(
    oracle: &mut Oracle,
    case: &Case,
    outcome: &mut Outcome,
    model: &Outcome,
) -> Result<bool> {
    Ok(match (&mut *outcome, model) {
        (Outcome::Answer(actual, _), Outcome::Answer(..)) => !case.accepts(oracle, actual)?,
        (Outcome::Crashed(this), Outcome::Crashed(that)) => this.kind == that.kind,
        (this, that) => wording::verdict(this) == wording::verdict(that),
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
