//! Proves cards sound, and reports everything that is not.

mod answers;
mod contents;
mod growth;
mod quiz;
mod search;
mod solutions;
mod verification;
mod walkthrough;

pub use verification::Verification;

use crate::cache::Cache;
use crate::deck::{Card, Deck};
use crate::judge::measure;
use crate::judge::oracle::Oracle;
use crate::judge::program::BuildContext;
use crate::judge::threads::on_all_cores;
use crate::judge::{cases, explain};
use anyhow::Result;

#[derive(Clone, Copy)]
pub struct Proof<'a> {
    pub layout: walkthrough::LayoutCheck<'a>,
    /// False leaves out the slow part: judging the card's solutions.
    pub with_solutions: bool,
}

/// Verifies `cards` on all cores, calling `finished` after each. The results are in the cards' order.
pub fn verify(
    deck: &Deck,
    cards: &[&Card],
    cache: &Cache,
    proof: Proof,
    finished: &(dyn Fn(&Verification) + Sync),
) -> Result<Vec<Verification>> {
    on_all_cores(cards, |card| {
        verify_one(deck, BuildContext { card, cache }, proof).inspect(finished)
    })
}

fn verify_one(deck: &Deck, context: BuildContext, proof: Proof) -> Result<Verification> {
    let card = context.card;
    if let Err(error) = card.reread() {
        return Ok(Verification::new(card.id.clone(), vec![error]));
    }
    let mut verification = Verification::new(card.id.clone(), contents::findings(deck, card));
    let proved = prove(context, proof, &mut verification);
    verification.note(proved)?;
    Ok(verification)
}

fn prove(context: BuildContext, proof: Proof, verification: &mut Verification) -> Result<()> {
    let mut oracle = Oracle::new(context)?;
    if !answers::check_stated(&mut oracle, verification)? {
        return Ok(());
    }
    let cases = cases::hidden_set(&mut oracle, None, Vec::new())?;
    verification.cases = cases.len();
    let findings = answers::check_generated(context.card, &cases);
    verification.findings.extend(findings.into_iter().map(Into::into));
    verification.note(walkthrough::check(&mut oracle, &cases, proof.layout))?;
    if !proof.with_solutions {
        return Ok(());
    }
    let searched = search::check(&mut oracle, &cases, verification);
    verification.note(searched)?;
    verification.note(explain::try_moves(&mut oracle, &cases))?;
    verification.note(measure::check_shape(&mut oracle))?;
    solutions::check(&mut oracle, &cases, verification)
}
