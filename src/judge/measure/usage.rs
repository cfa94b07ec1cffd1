//! The time and the memory that a program takes on one case.

use crate::judge::cases::Case;
use crate::judge::program::{Outcome, Program, Runner};
use crate::judge::run::PROBING_SHARE;
use anyhow::Result;
use std::sync::Arc;
use std::time::Duration;

const MOST_TIMINGS: usize = 5;
/// No further timing starts once those so far have taken this much CPU time.
const TIMING_BUDGET: Duration = Duration::from_millis(15);

/// The least of `first` and a few more timings, since noise only ever adds time.
pub fn least_time(runner: &mut Runner, case: &Case, first: Duration) -> Result<Duration> {
    let (mut least, mut spent) = (first, first);
    for _ in 1..MOST_TIMINGS {
        if spent >= TIMING_BUDGET {
            break;
        }
        // The verdict is in, so a repeat that fails only ends the timing.
        let Outcome::Answer(_, usage) = runner.ask(&case.input)? else { break };
        least = least.min(usage.time);
        spent += runner.charged.max(usage.time);
    }
    Ok(least)
}

/// Counted in a process of its own, so that counting cannot change a verdict. `None` where the
/// language cannot tell, or counting makes the case too slow.
pub fn extra_bytes(program: Arc<Program>, case: &Case) -> Result<Option<u64>> {
    if !program.language.info().counts_memory {
        return Ok(None);
    }
    let mut runner = Runner::new(program);
    runner.counts_memory = true;
    runner.time_limit /= PROBING_SHARE;
    Ok(match runner.ask(&case.input)? {
        Outcome::Answer(_, usage) => usage.extra_bytes,
        _ => None,
    })
}
