//! Measures the growth of each solution that a card carries, many times over.

use crate::cache::Cache;
use crate::deck::{Card, Code};
use crate::judge::cases::{self, Case};
use crate::judge::judgement::GrowthReport;
use crate::judge::oracle::Oracle;
use crate::judge::program::{BuildContext, Outcome, Runner};
use crate::lang::{self, Language};
use anyhow::Result;
use std::sync::Arc;

pub struct Surveyed<'a> {
    pub card: &'a Card,
    pub file: String,
    pub language: &'static dyn Language,
    pub should_be_slower: bool,
    pub reports: Vec<GrowthReport>,
}

/// Whether a file of a card should be called slower. `None` for one that need not even pass.
pub fn should_be_slower(code: &Code) -> Option<bool> {
    match code.file.split(['.', '/']).next()? {
        "reference" | "right" => Some(false),
        "slow" => Some(true),
        _ => None,
    }
}

/// Files in a language whose toolchain is missing are left out.
pub fn survey<'a>(card: &'a Card, times: u64, cache: &Cache) -> Result<Vec<Surveyed<'a>>> {
    let context = BuildContext { card, cache };
    let mut oracle = Oracle::new(context)?;
    super::check_shape(&mut oracle)?;
    let cases = cases::hidden_set(&mut oracle, Some(0), [])?;
    let mut surveyed = Vec::new();
    for code in &in_every_language(card) {
        let Some(should_be_slower) = should_be_slower(code) else { continue };
        let (language, _) = context.source_of(code)?;
        if language.toolchain(cache).is_err() {
            continue;
        }
        // As in a check, integers wrap only in a solution that overflows.
        let mut runner = Runner::new(Arc::new(context.build_cached(code, false)?));
        if warm_up(&mut runner, &cases)?.is_some_and(|failure| failure.overflow().is_some()) {
            runner = Runner::new(Arc::new(context.build_cached(code, true)?));
            warm_up(&mut runner, &cases)?;
        }
        let reports = (0..times).map(|seed| super::growth(&mut runner, seed));
        let reports = reports.collect::<Result<_>>()?;
        let file = code.file.clone();
        surveyed.push(Surveyed { card, file, language, should_be_slower, reports });
    }
    Ok(surveyed)
}

/// The card's files; and copies for a language that runs as another, where it has none of its own.
fn in_every_language(card: &Card) -> Vec<Code> {
    let copy = |language: &'static dyn Language, code: &Code| {
        let stem = code.file.strip_suffix(&format!(".{}", language.runs_as()?.extension()))?;
        let file = format!("{stem}.{}", language.extension());
        card.file(&file).is_none().then(|| Code { file, text: code.text.clone() })
    };
    let copies = |code| lang::ALL.iter().filter_map(move |language| copy(*language, code));
    card.code().iter().flat_map(|code| std::iter::once(code.clone()).chain(copies(code))).collect()
}

/// A check measures in the process that ran the hidden cases. Gives the first failure.
fn warm_up(runner: &mut Runner, cases: &[Case]) -> Result<Option<Outcome>> {
    cases.iter().for_each(|case| runner.submit(&case.input));
    for _ in cases {
        let outcome = runner.next()?;
        if !matches!(outcome, Outcome::Answer(..)) {
            runner.abandon();
            return Ok(Some(outcome));
        }
    }
    Ok(None)
}
