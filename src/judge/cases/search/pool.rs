//! The search's cases so far. Whatever is offered, only a new and legal input becomes one.

use super::dense;
use crate::deck::{self, Signature};
use crate::judge::card_fault::CardFault;
use crate::judge::cases::{Case, SMALL};
use crate::judge::oracle::Oracle;
use crate::judge::reason::Verdict;
use crate::kit::{Dice, Value, wire};
use crate::sandbox::interrupt;
use anyhow::Result;
use std::collections::HashSet;
use xxhash_rust::xxh3::xxh3_64;

/// A small input with a longer answer, such as all its subsets, is no small case.
const MOST_SMALL_ANSWER_BYTES: usize = 700;
const DRAWS_PER_ROUND: usize = 1000;
const MOST_ROUNDS: usize = 80;

pub struct Pool<'p, 'card> {
    pub oracle: &'p mut Oracle<'card>,
    pub signature: &'card Signature,
    cases: Vec<Case>,
    /// The hash of every input that was offered.
    seen: HashSet<u64>,
    /// Grows when the narrow ranges have little left to give.
    reach: dense::Reach,
}

impl<'p, 'card> Pool<'p, 'card> {
    pub fn new(oracle: &'p mut Oracle<'card>, cases: Vec<Case>) -> Self {
        let signature = &oracle.card.signature;
        let seen = cases.iter().map(|case| xxh3_64(&case.input)).collect();
        Pool { oracle, signature, cases, seen, reach: dense::Reach::narrowest(signature) }
    }

    pub fn small_count(&self) -> usize {
        self.cases.iter().filter(|case| case.size <= SMALL).count()
    }

    pub fn into_cases_besides(mut self, listed: &[Case]) -> Vec<Case> {
        let listed: HashSet<u64> =
            listed.iter().filter(|it| it.size <= SMALL).map(|case| xxh3_64(&case.input)).collect();
        self.cases.retain(|case| !listed.contains(&xxh3_64(&case.input)));
        self.cases
    }

    /// Some small legal inputs, to make others from.
    pub fn samples(&self, count: usize, dice: &mut Dice) -> Vec<Vec<Value>> {
        let drawn = (0..2 * count).filter_map(|_| self.cases.get(dice.below(self.cases.len())));
        drawn.filter(|case| case.size <= SMALL).take(count).map(Case::arguments).collect()
    }

    /// For small inputs. Gives how many became cases.
    pub fn add(&mut self, inputs: Vec<Vec<Value>>) -> Result<usize> {
        let (mut cases, before) = (self.answered(inputs)?, self.cases.len());
        cases.retain(|case| case.size > SMALL || case.expected.len() <= MOST_SMALL_ANSWER_BYTES);
        self.cases.append(&mut cases);
        Ok(self.cases.len() - before)
    }

    /// Whether it became a case. An odd shape may be too much even for the reference.
    pub fn add_large(&mut self, input: Vec<Value>) -> Result<bool> {
        let cases = match self.answered(vec![input]) {
            Err(error) if is_over_a_limit(&error) => Vec::new(),
            cases => cases?,
        };
        let is_added = !cases.is_empty();
        self.cases.extend(cases);
        Ok(is_added)
    }

    /// Hands one in `rarity` to the card's `plant` hook first. It makes an input legal or
    /// interesting, but in its own few ways, so the others stay as they are.
    pub fn add_planting(
        &mut self,
        inputs: Vec<Vec<Value>>,
        rarity: usize,
        dice: &mut Dice,
    ) -> Result<usize> {
        let (chosen, mut kept): (Vec<_>, Vec<_>) =
            inputs.into_iter().partition(|_| dice.one_in(rarity));
        let seeded = chosen.into_iter().map(|input| (input, dice.roll())).collect();
        kept.extend(self.oracle.plant_each(seeded)?);
        kept.retain(|input| deck::input_size(self.signature, input) <= dense::MEDIUM_SIZE);
        self.add(kept)
    }

    /// Draws until there are `wanted` cases, or hardly any draw is new.
    pub fn add_dense(&mut self, wanted: usize, dice: &mut Dice) -> Result<()> {
        for _ in 0..MOST_ROUNDS {
            if self.small_count() >= wanted {
                break;
            }
            let draws = (wanted - self.small_count()).clamp(DRAWS_PER_ROUND / 4, DRAWS_PER_ROUND);
            let added = self.add_fresh(draws, dice)?;
            if added < draws / 6 && !self.reach.widen() && added < draws / 100 {
                break;
            }
        }
        Ok(())
    }

    pub fn add_fresh(&mut self, draws: usize, dice: &mut Dice) -> Result<usize> {
        let inputs = (0..draws).filter_map(|_| dense::draw(self.signature, self.reach, dice));
        let inputs = inputs.collect();
        self.add_planting(inputs, 2, dice)
    }

    pub fn add_medium(&mut self, draws: usize, dice: &mut Dice) -> Result<usize> {
        let inputs =
            (0..draws).filter_map(|_| dense::draw_medium(self.signature, self.reach, dice));
        let inputs = inputs.collect();
        self.add_planting(inputs, 4, dice)
    }

    fn answered(&mut self, mut inputs: Vec<Vec<Value>>) -> Result<Vec<Case>> {
        interrupt::check()?;
        inputs.retain(|input| self.seen.insert(xxh3_64(&wire::encode_list(input))));
        Case::of_legal(self.oracle, inputs)
    }
}

fn is_over_a_limit(error: &anyhow::Error) -> bool {
    let reason = error.downcast_ref::<CardFault>().and_then(|fault| fault.reason.as_ref());
    reason.is_some_and(|it| matches!(it.cause.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit))
}
