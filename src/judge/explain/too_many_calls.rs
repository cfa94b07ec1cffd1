//! Names the mistake of a solution that called the supplied function too often.

use crate::deck::{Code, Pitfall};
use crate::judge::card_fault::CardFault;
use crate::judge::cases::Case;
use crate::judge::oracle::Oracle;
use crate::judge::reason::Cause;
use crate::sandbox::interrupt;
use anyhow::Result;

/// The solution passed all of `cases` but the last. Gives the only pitfall that does the same.
pub fn pitfall(oracle: &mut Oracle, cases: &[Case]) -> Result<Option<String>> {
    let card = oracle.card;
    let fits = |pitfall: &&Pitfall| {
        card.variants(pitfall).unwrap_or_default().iter().any(|variant| {
            let is_alike = runs_out_on_the_last(oracle, variant, cases);
            oracle.code.release(variant);
            is_alike
        })
    };
    let candidates = card.pitfalls().iter().filter(|pitfall| pitfall.too_slow_at.is_none());
    let fitting = Vec::from_iter(candidates.filter(fits));
    interrupt::check()?;
    Ok(if let [only] = fitting[..] { Some(only.id.clone()) } else { None })
}

fn runs_out_on_the_last(oracle: &mut Oracle, variant: &Code, cases: &[Case]) -> bool {
    let inputs = cases.iter().map(|case| case.input.clone()).collect();
    let Ok(answers) = oracle.code.call_each(variant, inputs) else { return false };
    let is_right = |answer: &Result<_>, case: &Case| {
        answer.as_ref().is_ok_and(|answer| *answer == case.expected())
    };
    let mut answers = answers.zip(cases).enumerate();
    let failure = answers.find(|(_, (answer, case))| !is_right(answer, case));
    let Some((index, (Err(error), _))) = failure else { return false };
    let reason = error.downcast_ref::<CardFault>().and_then(|fault| fault.reason.as_ref());
    index + 1 == cases.len()
        && reason.is_some_and(|reason| matches!(reason.cause, Cause::TooManyCalls { .. }))
}
