//! Whether a card's cases are legal, rightly answered and worth running.

use super::verification::Verification;
use crate::deck::{Card, CardError, Param, Rule, Type, WrittenCase, greatest};
use crate::judge::card_fault::brief;
use crate::judge::cases::{Case, Origin};
use crate::judge::oracle::Oracle;
use crate::kit::{FromValue, wire};
use anyhow::{Result, anyhow};
use std::collections::{HashMap, HashSet};

/// No one answer may be right for more of the generated cases than this.
const MOST_PERCENT_ALIKE: usize = 75;
const LEAST_GENERATED: usize = 20;

/// False when some stated input is unusable, so that there can be no hidden set.
pub fn check_stated(oracle: &mut Oracle, verification: &mut Verification) -> Result<bool> {
    let card = oracle.card;
    let mut are_usable = true;
    for (index, stated) in card.examples().iter().chain(card.edge_cases()).enumerate() {
        let case = crate::judge::cases::stated(oracle, index);
        are_usable &= case.is_ok();
        verification.note(
            case.and_then(|case| {
                check_answer(oracle, stated, &case, index < card.examples().len())
            }),
        )?;
    }
    for pitfall in card.pitfalls() {
        let shown = (|| {
            let (Some(mut input), Some(variant)) =
                (card.pitfall_example(pitfall)?, card.variants(pitfall)?.pop())
            else {
                return Ok(());
            };
            if let Some(broken) = oracle.constraint_violation(&mut input)? {
                return Err(anyhow!(
                    card.error_at_pitfall(pitfall, format!("`show_on` is not legal: {broken}"))
                ));
            }
            let (right, mut wrong) = (oracle.answer(&input)?, oracle.call(&variant, &input)?);
            if oracle.accepts(&mut input, &right, &mut wrong)? {
                return Err(anyhow!(card.error_at_pitfall(
                    pitfall,
                    format!("{} is right on `show_on`", variant.file)
                )));
            }
            Ok(())
        })();
        verification.note(shown)?;
    }
    Ok(are_usable)
}

fn check_answer(
    oracle: &mut Oracle,
    stated: &WrittenCase,
    case: &Case,
    is_example: bool,
) -> Result<()> {
    let card = oracle.card;
    let cause = match card.expand(stated)? {
        (_, None) if is_example => "an example needs an `output`".to_owned(),
        (_, Some(output)) if !case.accepts(oracle, &mut output.clone())? => {
            format!(
                "the output is stated as {}, and the reference gives {}",
                brief(&output),
                brief(&case.expected())
            )
        }
        (mut input, _) => return oracle.trace(&mut input).map(drop),
    };
    Err(anyhow!(card.error_at_case(stated, cause)))
}

/// Whether the card takes only whole numbers, and there is a case for every choice of them.
pub fn is_whole_input_space(card: &Card, cases: &[Case]) -> bool {
    let choices = |param: &Param| {
        let (least, most) = param.fixed_range();
        matches!(param.ty, Type::Int | Type::Long).then(|| most.abs_diff(least).saturating_add(1))
    };
    let params = card.signature.params();
    let inputs = params.iter().try_fold(1u64, |all, param| all.checked_mul(choices(param)?));
    let distinct = HashSet::<_>::from_iter(cases.iter().map(|case| &case.input));
    !params.is_empty() && inputs == Some(distinct.len() as u64)
}

pub fn check_generated(card: &Card, cases: &[Case]) -> Vec<CardError> {
    let mut findings = Vec::new();
    let generated: Vec<&Case> = cases.iter().filter(|case| case.origin == Origin::Fixed).collect();
    if is_whole_input_space(card, cases) {
        return findings;
    }
    if generated.len() < LEAST_GENERATED {
        let cause = format!(
            "only {} legal inputs were generated; a `plant` hook can make drawn inputs legal",
            generated.len()
        );
        return vec![card.error("format", cause)];
    }
    let mut counts: HashMap<Vec<u8>, usize> = HashMap::new();
    generated
        .iter()
        .for_each(|case| *counts.entry(wire::encode(&case.expected())).or_default() += 1);
    if let Some((answer, count)) =
        counts.into_iter().find(|(_, count)| count * 100 > generated.len() * MOST_PERCENT_ALIKE)
    {
        let answer = brief(&wire::decode_trusted(&answer));
        let cause = format!(
            "{count} of {} generated cases have the answer {answer}; `like` or a `plant` hook can make others common",
            generated.len()
        );
        findings.push(card.error("format", cause));
    }
    let params = card.signature.params();
    let mut longest = vec![0; params.len()];
    for case in cases {
        for (longest, value) in longest.iter_mut().zip(case.arguments()) {
            *longest = i64::from_value(&value).max(value.length() as i64).max(*longest);
        }
    }
    for (index, param) in params.iter().enumerate() {
        let span = param.len.as_ref().or(param.values.as_ref().filter(|_| param.has(Rule::Size)));
        if let Some(most) = span
            .and_then(|span| greatest(span, &params[..index]))
            .filter(|most| longest[index] * 2 < *most)
        {
            let cause = format!(
                "`{}` may reach {most}, and no case takes it beyond {}",
                param.name, longest[index]
            );
            findings.push(card.error(&format!("name = \"{}\"", param.name), cause));
        }
    }
    findings
}
