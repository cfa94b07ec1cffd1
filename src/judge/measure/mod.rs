//! What an accepted solution costs, beside the reference, and how that grows.

mod growth;
mod reference;
mod survey;
mod usage;

pub use growth::{check_shape, measure as growth};
pub use reference::build_early as build_reference_early;
pub use survey::{Surveyed, should_be_slower, survey};
pub use usage::extra_bytes;

use crate::deck::FollowUpCondition;
use crate::judge::cases::{Case, Origin};
use crate::judge::judgement::{Cost, Usage};
use crate::judge::program::Runner;
use anyhow::Result;
use std::time::Duration;

/// Below these, differences are noise.
const NOTABLE_BYTES: u64 = 32 << 10;
const NOTABLE_TIME: Duration = Duration::from_millis(2);

/// The first of the largest generated cases, whose values are uniform. It is the same in every check.
pub fn benchmark_case(cases: &[Case]) -> Option<usize> {
    let fixed = cases.iter().enumerate().filter(|(_, case)| case.origin == Origin::Fixed);
    fixed.rev().max_by_key(|(_, case)| case.size).map(|(index, _)| index)
}

/// `first` is what the solution took when `case` was judged.
pub fn cost(solution: &mut Runner, case: &Case, first: Usage) -> Result<Cost> {
    let own = Usage { time: usage::least_time(solution, case, first.time)?, ..first };
    let program = &solution.program;
    let (card, language) = (program.context.card, program.language);
    let reference = reference::usage(program, case).ok();
    let reference_language = match reference::code(program) {
        Some(code) => program.context.source_of(code)?.0,
        None => language,
    };
    let is_comparable = language.reference(card).is_some();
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
        size: case.dimensions(card),
        own,
        reference,
        reference_language: reference_language.info().title,
        raises_follow_up: card.follow_up.as_ref().is_some_and(|follow_up| applies(follow_up.when)),
    })
}
