//! The reference's figures, got the same way as a solution's.

use super::usage::{extra_bytes, least_time};
use crate::cache::Cache;
use crate::deck::Code;
use crate::judge::cases::Case;
use crate::judge::judgement::Usage;
use crate::judge::program::{Outcome, Program, Runner};
use anyhow::{Context, Result, bail};
use std::sync::Arc;
use std::time::Duration;

/// A machine's speed varies, so the reference is timed again after this long. Its build is kept.
const TIME_LIFETIME: Duration = Duration::from_secs(60 * 60);

/// The reference in the solution's language, or else the one that gives the expected answers.
pub fn code<'a>(solution: &Program<'a>) -> Option<&'a Code> {
    own_language(solution).or(solution.context.card.oracle())
}

fn own_language<'a>(solution: &Program<'a>) -> Option<&'a Code> {
    solution.language.reference(solution.context.card)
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
    let (cache, built) = (solution.context.cache, Arc::new(reference));
    let key =
        (&built.source.text, &case.input, built.wrapping, built.toolchain(), Cache::this_drill());
    // Like a solution, a reference that overflows is measured with integers that wrap.
    let wrapping = || program(solution, true).map(Arc::new);
    let time = || time(built.clone(), case).or_else(|_| time(wrapping()?, case));
    let bytes = || match extra_bytes(built.clone(), case)? {
        None if !built.wrapping && built.language.info().counts_memory => {
            extra_bytes(wrapping()?, case)
        }
        counted => Ok(counted),
    };
    Ok(Usage {
        time: cache.value(("reference-time", &key), TIME_LIFETIME, |_| true, time)?,
        extra_bytes: cache.value(("reference-memory", &key), Duration::MAX, |_| true, bytes)?,
    })
}

fn time(reference: Arc<Program>, case: &Case) -> Result<Duration> {
    let mut runner = Runner::new(reference);
    // A solution is timed in a process that earlier cases have warmed up.
    let (_warm_up, Outcome::Answer(_, first)) =
        (runner.ask(&case.input)?, runner.ask(&case.input)?)
    else {
        bail!("the reference gave no answer");
    };
    least_time(&mut runner, case, first.time)
}
