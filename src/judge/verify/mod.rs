//! Proves cards sound, and reports everything that is not.

mod answers;
mod contents;
mod solutions;

use crate::deck::{Card, CardError, Deck};
use crate::judge::oracle::Oracle;
use crate::judge::program::BuildContext;
use crate::judge::{cases, join, spawn};
use crate::lang::Cache;
use anyhow::Result;
use serde::Serialize;
use std::sync::Mutex;
use std::thread;

#[derive(Debug, Serialize)]
pub struct Verification {
    pub card: String,
    /// The number of fixed cases.
    pub cases: usize,
    /// How many right solutions, wrong solutions and starters were judged.
    pub solutions: usize,
    pub findings: Vec<CardError>,
    /// What could not be proved because a toolchain is missing.
    pub skipped: Vec<String>,
}

/// Verifies `cards` on all cores, calling `finished` after each. The results are in the cards' order.
pub fn verify(
    deck: &Deck,
    cards: &[&Card],
    cache: &Cache,
    finished: &(dyn Fn(&Verification) + Sync),
) -> Result<Vec<Verification>> {
    let waiting = Mutex::new(cards.iter().enumerate());
    let work = || -> Result<Vec<(usize, Verification)>> {
        let next = || waiting.lock().ok()?.next();
        let verified = |(index, card): (usize, &&Card)| {
            let verification = verify_one(deck, BuildContext { card, cache })?;
            finished(&verification);
            Ok((index, verification))
        };
        std::iter::from_fn(next).map(verified).collect()
    };
    let mut results = thread::scope(|scope| -> Result<Vec<_>> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers = (0..cores).map(|_| spawn(scope, work)).collect::<Result<Vec<_>, _>>()?;
        Ok(workers
            .into_iter()
            .map(join)
            .collect::<Result<Vec<_>>>()?
            .into_iter()
            .flatten()
            .collect())
    })?;
    results.sort_by_key(|(index, _)| *index);
    Ok(results.into_iter().map(|(_, verification)| verification).collect())
}

fn verify_one(deck: &Deck, context: BuildContext) -> Result<Verification> {
    let card = context.card;
    if let Err(error) = card.reread() {
        return Ok(Verification::new(card.id.clone(), vec![error]));
    }
    let mut verification = Verification::new(card.id.clone(), contents::findings(deck, card));
    let proved = prove(context, &mut verification);
    verification.note(proved)?;
    Ok(verification)
}

fn prove(context: BuildContext, verification: &mut Verification) -> Result<()> {
    let mut oracle = Oracle::new(context)?;
    if !answers::check_stated(&mut oracle, verification)? {
        return Ok(());
    }
    let cases = cases::hidden_set(&mut oracle, None, Vec::new())?;
    verification.cases = cases.len();
    verification.findings.extend(answers::check_generated(context.card, &cases));
    verification.note(cases::try_small_inputs(&mut oracle))?;
    solutions::check(&mut oracle, &cases, verification)
}

impl Verification {
    pub fn new(card: String, findings: Vec<CardError>) -> Verification {
        Verification { card, cases: 0, solutions: 0, findings, skipped: Vec::new() }
    }

    /// Turns an error that is the card's fault into a finding. Any other error stays one.
    fn note(&mut self, result: Result<()>) -> Result<()> {
        match result.map_err(anyhow::Error::downcast::<CardError>) {
            Ok(()) => {}
            Err(Ok(error)) => self.findings.push(error),
            Err(Err(other)) => return Err(other),
        }
        Ok(())
    }
}
