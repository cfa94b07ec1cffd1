//! What an accepted solution costs, beside the reference. Memory is measured in a process of its
//! own, so that measuring cannot change a verdict.

use super::cases::{Case, Origin};
use super::oracle::linked;
use super::program::{Program, Workshop};
use super::runner::{Outcome, Runner};
use super::trial::PROBING_SHARE;
use super::{Cost, Usage, size};
use crate::deck::{Code, Occasion};
use crate::kit::{Entry, Gauge};
use crate::lang::{Cache, Language};
use anyhow::{Result, bail};
use std::sync::Arc;
use std::time::Duration;

/// Below these, differences are noise.
const NOTABLE_BYTES: u64 = 32 << 10;
const NOTABLE_TIME: Duration = Duration::from_millis(2);

/// The first of the largest generated cases, whose values are uniform. It is the same in every check.
pub fn yardstick(cases: &[Case]) -> Option<usize> {
    let fixed = cases.iter().enumerate().filter(|(_, case)| case.origin == Origin::Fixed);
    fixed.rev().max_by_key(|(_, case)| case.size).map(|(index, _)| index)
}

/// `None` where the language cannot tell, or counting makes the case too slow.
pub fn extra_bytes(program: Arc<Program>, case: &Case) -> Result<Option<u64>> {
    if !program.language.facts().counts_memory {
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

/// Call it while no other thread is at work: a linked reference's memory is counted process-wide.
pub fn beside_reference(
    workshop: Workshop,
    language: &'static dyn Language,
    case: &Case,
    own: Usage,
) -> Result<Cost> {
    let card = workshop.card;
    let (mut reference, mut reference_language) = (None, language);
    if let Some(code) = card.file(&format!("reference.{}", language.extension())).or(card.oracle())
    {
        reference_language = workshop.source_of(code)?.0;
        reference = usage_of(workshop, code, case).ok();
    }
    let is_comparable = reference_language.name() == language.name();
    let applies = |when: Occasion| match (when, reference) {
        (Occasion::Always, _) => true,
        (Occasion::MoreMemory, Some(reference)) => own
            .extra_bytes
            .zip(reference.extra_bytes)
            .is_some_and(|(own, theirs)| own > 3 * theirs + NOTABLE_BYTES),
        (Occasion::MoreTime, Some(reference)) => {
            let scale = if is_comparable { 1 } else { language.facts().time_scale.pow(2) };
            own.time > (5 * reference.time + NOTABLE_TIME) * scale
        }
        (_, None) => false,
    };
    Ok(Cost {
        case: size::describe(&card.signature, &case.arguments()),
        own,
        reference,
        reference_language: reference_language.facts().title,
        raises_follow_up: card.follow_up.as_ref().is_some_and(|follow_up| applies(follow_up.when)),
    })
}

/// Measured once for each build of drill and each toolchain.
fn usage_of(workshop: Workshop, code: &Code, case: &Case) -> Result<Usage> {
    let entry = linked(workshop.card, &code.file);
    let toolchain = match entry {
        Some(_) => None,
        None => Some(workshop.source_of(code)?.0.toolchain(workshop.cache)?),
    };
    let key = (&code.text, &case.input, toolchain, Cache::this_drill());
    let measured = workshop.cache.text("usage", key, || {
        let usage = match entry {
            Some(entry) => usage_inside_drill(entry, case),
            None => usage_as_a_solution(workshop, code, case)?,
        };
        Ok(serde_json::to_string(&usage)?)
    })?;
    Ok(serde_json::from_str(&measured)?)
}

fn usage_inside_drill(entry: Entry, case: &Case) -> Usage {
    let arguments = case.arguments();
    let [counted, timed] = [true, false].map(|counts_memory| {
        let mut gauge = Gauge::new(counts_memory);
        entry(&arguments, &mut gauge);
        gauge
    });
    Usage { time: timed.elapsed, extra_bytes: counted.extra_bytes }
}

fn usage_as_a_solution(workshop: Workshop, code: &Code, case: &Case) -> Result<Usage> {
    let program = Arc::new(workshop.build_own(code)?);
    let Outcome::Answer(_, Usage { time, .. }) = Runner::new(program.clone()).ask(&case.input)?
    else {
        bail!("the reference gave no answer");
    };
    Ok(Usage { time, extra_bytes: extra_bytes(program, case)? })
}
