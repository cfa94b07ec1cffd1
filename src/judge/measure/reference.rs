//! The reference's figures, got the same way as a solution's.

use super::usage::{extra_bytes, least_time};
use crate::deck::Code;
use crate::judge::cases::Case;
use crate::judge::judgement::Usage;
use crate::judge::program::{Outcome, Program, Runner};
use crate::lang::Cache;
use anyhow::{Context, Result, bail};
use std::sync::Arc;

/// The reference in the solution's language, or else the one that gives the expected answers.
pub fn code<'a>(solution: &Program<'a>) -> Option<&'a Code> {
    own_language(solution).or(solution.context.card.oracle())
}

fn own_language<'a>(solution: &Program<'a>) -> Option<&'a Code> {
    solution.context.card.file(&format!("reference.{}", solution.language.extension()))
}

/// In the solution's language it has the solution's compiler and flags. In another it is only a
/// rough guide, and must not need a second toolchain.
fn program<'a>(solution: &Program<'a>, wrapping: bool) -> Result<Program<'a>> {
    match own_language(solution) {
        Some(code) => solution.context.build_cached(code, wrapping),
        None => solution.context.card_program(code(solution).context("there is no reference")?),
    }
}

/// Leaves the build in the cache for [`usage`], which also deals with a failure.
pub fn build_early(solution: &Program) {
    let _ = program(solution, solution.wrapping);
}

pub fn usage(solution: &Program, case: &Case) -> Result<Usage> {
    let reference = program(solution, solution.wrapping)?;
    let toolchain = reference.toolchain().cloned();
    let text = reference.source.text.clone();
    let key = (text, &case.input, reference.wrapping, toolchain, Cache::this_drill());
    let measured = solution.context.cache.text("usage", key, || {
        // Like a solution, a reference that overflows is measured with integers that wrap.
        let usage = measure(reference, case).or_else(|_| measure(program(solution, true)?, case));
        Ok(serde_json::to_string(&usage?)?)
    })?;
    Ok(serde_json::from_str(&measured)?)
}

fn measure(reference: Program, case: &Case) -> Result<Usage> {
    let mut runner = Runner::new(Arc::new(reference));
    let Outcome::Answer(_, first) = runner.ask(&case.input)? else {
        bail!("the reference gave no answer");
    };
    let time = least_time(&mut runner, case, first.time)?;
    Ok(Usage { time, extra_bytes: extra_bytes(runner.program.clone(), case)? })
}
