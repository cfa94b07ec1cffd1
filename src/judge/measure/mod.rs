//! What an accepted solution costs, beside the reference. Memory is measured in a process of its
//! own, so that measuring cannot change a verdict.

use crate::deck::{self, Code, FollowUpCondition};
use crate::judge::cases::{Case, Origin};
use crate::judge::oracle::linked;
use crate::judge::program::{BuildContext, Outcome, Program, Runner};
use crate::judge::run::PROBING_SHARE;
use crate::judge::{Cost, Usage};
use crate::kit::{EntryPoint, Measurement};
use crate::lang::{Cache, Language};
use anyhow::{Result, bail};
use std::sync::Arc;
use std::time::Duration;

/// Below these, differences are noise.
const NOTABLE_BYTES: u64 = 32 << 10;
const NOTABLE_TIME: Duration = Duration::from_millis(2);

/// The first of the largest generated cases, whose values are uniform. It is the same in every check.
pub fn benchmark_case(cases: &[Case]) -> Option<usize> {
    let fixed = cases.iter().enumerate().filter(|(_, case)| case.origin == Origin::Fixed);
    fixed.rev().max_by_key(|(_, case)| case.size).map(|(index, _)| index)
}

/// `None` where the language cannot tell, or counting makes the case too slow.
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

/// Call it while no other thread is at work: a linked reference's memory is counted process-wide.
pub fn beside_reference(
    context: BuildContext,
    language: &'static dyn Language,
    case: &Case,
    own: Usage,
) -> Result<Cost> {
    let card = context.card;
    let (mut reference, mut reference_language) = (None, language);
    if let Some(code) = card.file(&format!("reference.{}", language.extension())).or(card.oracle())
    {
        reference_language = context.source_of(code)?.0;
        reference = usage_of(context, code, case).ok();
    }
    let is_comparable = reference_language.name() == language.name();
    let applies = |when: FollowUpCondition| match (when, reference) {
        (FollowUpCondition::Always, _) => true,
        (FollowUpCondition::MoreMemory, Some(reference)) => own
            .extra_bytes
            .zip(reference.extra_bytes)
            .is_some_and(|(own, theirs)| own > 3 * theirs + NOTABLE_BYTES),
        (FollowUpCondition::MoreTime, Some(reference)) => {
            let scale = if is_comparable { 1 } else { language.info().time_scale.pow(2) };
            own.time > (5 * reference.time + NOTABLE_TIME) * scale
        }
        (_, None) => false,
    };
    Ok(Cost {
        case: deck::describe_size(&card.signature, &case.arguments()),
        own,
        reference,
        reference_language: reference_language.info().title,
        raises_follow_up: card.follow_up.as_ref().is_some_and(|follow_up| applies(follow_up.when)),
    })
}

/// Measured once for each build of drill and each toolchain.
fn usage_of(context: BuildContext, code: &Code, case: &Case) -> Result<Usage> {
    let entry = linked(context.card, &code.file);
    let toolchain = match entry {
        Some(_) => None,
        None => Some(context.source_of(code)?.0.toolchain(context.cache)?),
    };
    let key = (&code.text, &case.input, toolchain, Cache::this_drill());
    let measured = context.cache.text("usage", key, || {
        let usage = match entry {
            Some(entry) => usage_inside_drill(entry, case),
            None => usage_as_a_solution(context, code, case)?,
        };
        Ok(serde_json::to_string(&usage)?)
    })?;
    Ok(serde_json::from_str(&measured)?)
}

fn usage_inside_drill(entry: EntryPoint, case: &Case) -> Usage {
    let arguments = case.arguments();
    let [counted, timed] = [true, false].map(|counts_memory| {
        let mut measurement = Measurement::new(counts_memory);
        entry(&arguments, &mut measurement);
        measurement
    });
    Usage { time: timed.elapsed, extra_bytes: counted.extra_bytes }
}

fn usage_as_a_solution(context: BuildContext, code: &Code, case: &Case) -> Result<Usage> {
    let program = Arc::new(context.build_own(code)?);
    let Outcome::Answer(_, Usage { time, .. }) = Runner::new(program.clone()).ask(&case.input)?
    else {
        bail!("the reference gave no answer");
    };
    Ok(Usage { time, extra_bytes: extra_bytes(program, case)? })
}
