//! Proves the search: the card's code survives its inputs, and independent solutions agree on them.

use super::solutions::fault;
use super::verification::Verification;
use crate::deck::Code;
use crate::judge::cases::{self, Case, Constants};
use crate::judge::oracle::Oracle;
use crate::judge::program::Runner;
use crate::judge::{explain, run};
use anyhow::Result;
use std::sync::Arc;

pub fn check(oracle: &mut Oracle, listed: &[Case], verification: &mut Verification) -> Result<()> {
    let card = oracle.card;
    let mut cases = cases::search_cases(oracle, listed, 0, &Constants::typical())?;
    let named = |stem: &'static str| card.code().iter().filter(move |it| it.file.starts_with(stem));
    // One is enough, and Python needs no build.
    let others =
        named("reference.").filter(|code| card.oracle().is_some_and(|it| it.file != code.file));
    if let Some(reference) = others.min_by_key(|code| !code.file.ends_with(".py")) {
        verification.note(agrees(oracle, reference, &cases))?;
    }
    cases.retain(|case| case.size <= card.brute_up_to);
    named("brute.").try_for_each(|brute| verification.note(agrees(oracle, brute, &cases)))
}

fn agrees(oracle: &mut Oracle, code: &Code, cases: &[Case]) -> Result<()> {
    let (context, card) = (oracle.context, oracle.card);
    // A missing toolchain, or a file that does not build, is reported with the listed cases.
    let Ok(program) = context.build_cached(code, true).map(Arc::new) else { return Ok(()) };
    let searched = run::search(Runner::for_search(program.clone()), oracle, cases, &false.into())?;
    let Some((index, outcome, printed)) = searched.failure else { return Ok(()) };
    let failure = explain::describe(&program, &cases[index], &outcome, printed);
    Err(fault(card, card.error_in(&code.file, 1, "should pass the search, but"), Some(failure)))
}
