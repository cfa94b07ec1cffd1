//! Names the mistake behind a failure, or says nothing: a false diagnosis is worse than none.

use crate::deck::{Card, Code, Pitfall};
use crate::judge::cases::Case;
use crate::judge::oracle::{Oracle, compare};
use crate::judge::run::TestRun;
use crate::kit::wire;
use crate::sandbox::interrupt;
use anyhow::Result;
use std::time::Duration;

/// The wrong answers that a solution and a variant must share, when they never differ.
const SHARED_IF_IDENTICAL: usize = 3;
/// They may differ once for every so many shared, as two ways of breaking a tie will.
const SHARED_PER_DIFFERENCE: usize = 10;
const ENOUGH_DIFFERENCES_TO_GIVE_UP: usize = 30;
/// Most variants are ruled out by their first few answers.
const CASES_PER_BATCH: usize = 32;

/// The pitfall whose wrong answers are the solution's, if exactly one fits best.
pub fn wrong_answers<'card>(
    oracle: &mut Oracle<'card>,
    cases: &[Case],
    test_run: &TestRun,
) -> Result<Option<&'card Pitfall>> {
    let card = oracle.card;
    let mut fits: Vec<(usize, &Pitfall)> = Vec::new();
    for pitfall in card.pitfalls().iter().filter(|pitfall| pitfall.too_slow_at.is_none()) {
        // A variant that is broken, or lacks its toolchain, must not cost anyone a verdict.
        let variants = card.variants(pitfall).unwrap_or_default();
        let compared = |variant| {
            let differences = differences(oracle, variant, cases, test_run);
            oracle.code.release(variant);
            differences
        };
        let closest = variants.iter().filter_map(compared).min();
        fits.extend(closest.map(|differences| (differences, pitfall)));
    }
    interrupt::check()?;
    fits.sort_by_key(|(differences, _)| *differences);
    Ok(match fits[..] {
        [(best, _), (second, _), ..] if best == second => None,
        _ => fits.first().map(|(_, pitfall)| *pitfall),
    })
}

/// On how many cases the variant differs from the solution; `None` if the two are not alike.
fn differences(
    oracle: &mut Oracle,
    variant: &Code,
    cases: &[Case],
    test_run: &TestRun,
) -> Option<usize> {
    let wrong = test_run.answers.iter().filter(|answer| !answer.is_right).count();
    let (mut shared, mut differences) = (0, 0);
    let card = oracle.card;
    for batch in test_run.answers.chunks(CASES_PER_BATCH) {
        let inputs = batch.iter().map(|answer| cases[answer.index].input.clone()).collect();
        for (theirs, answer) in oracle.code.call_each(variant, inputs).ok()?.zip(batch) {
            let (case, own) = (&cases[answer.index], wire::decode_trusted(&answer.value));
            let mut theirs = theirs.ok()?;
            compare::conform(&card.signature, &case.arguments(), &mut theirs);
            if compare::same(&card.compare, &theirs, &own) {
                shared += usize::from(!answer.is_right);
            } else if !(answer.is_right && theirs == case.expected()) {
                differences += 1;
            }
        }
        if differences * SHARED_PER_DIFFERENCE > wrong
            || differences > ENOUGH_DIFFERENCES_TO_GIVE_UP
        {
            return None;
        }
    }
    (shared >= SHARED_IF_IDENTICAL && differences * SHARED_PER_DIFFERENCE <= shared)
        .then_some(differences)
}

/// Whether the time had been climbing before it ran out, as it does not for an endless loop.
pub fn is_slowing_down(test_run: &TestRun, time_limit: Duration) -> bool {
    const NOTICEABLE_SHARE: u32 = 500;
    test_run.slowest() >= time_limit / NOTICEABLE_SHARE
}

/// The only slow approach that runs out of time at this size.
pub fn slowness(card: &Card, size: usize) -> Option<&Pitfall> {
    let mut fitting = card.pitfalls().iter().filter(|pitfall| {
        pitfall.too_slow_at.is_some_and(|(least, most)| (least..=most).contains(&size))
    });
    fitting.next().filter(|_| fitting.next().is_none())
}
