//! Looking without judging: a solution on visible inputs, and a card's worked example.

use super::cases::{Case, Origin};
use super::check::start;
use super::oracle::{Oracle, Routine};
use super::program::Workshop;
use super::runner::Outcome;
use super::{Failure, Submission, Verdict, investigate, wording};
use crate::deck::{Card, Pitfall};
use crate::kit::{Panel, Value};
use crate::lang::{Cache, CrashKind};
use anyhow::{Result, bail};

/// One input's run. The report has the input, both answers and the prints, whatever the verdict.
pub struct Worked {
    pub verdict: Verdict,
    pub report: Failure,
}

/// Runs `input`, or else the examples. It stops at a failure that is more than a wrong answer.
pub fn run(
    card: &Card,
    submission: &Submission,
    input: Option<Vec<Value>>,
    cache: &Cache,
) -> Result<Vec<Worked>> {
    let mut oracle = Oracle::new(Workshop { card, cache })?;
    let cases = visible(&mut oracle, input)?;
    let mut results = Vec::new();
    let mut started = start(oracle.workshop, submission, false)?;
    let mut strict = None;
    while let Some(case) = cases.get(results.len()) {
        let runner = match &mut started {
            Ok(runner) => runner,
            Err(failed) => {
                return Ok(vec![Worked {
                    verdict: failed.0,
                    report: std::mem::take(&mut failed.1),
                }]);
            }
        };
        let mut outcome = runner.ask(&case.input)?;
        let is_right = match &mut outcome {
            Outcome::Crashed(crash) if crash.kind == CrashKind::Overflow && strict.is_none() => {
                strict = Some(runner.program.clone());
                started = start(oracle.workshop, submission, true)?;
                continue;
            }
            Outcome::Answer(actual, _) => case.accepts(&mut oracle, actual)?,
            _ => false,
        };
        let mut report =
            investigate::describe(&runner.program, case, &outcome, runner.printed.clone());
        report.case_name = case.name();
        if is_right {
            (report.message, report.difference) = (String::new(), None);
        } else if let Some(strict) = &strict {
            investigate::blame_overflow(strict, &mut report)?;
        }
        results.push(Worked {
            verdict: if is_right { Verdict::Accepted } else { wording::verdict(&outcome) },
            report,
        });
        if !matches!(outcome, Outcome::Answer(..)) {
            break;
        }
    }
    Ok(results)
}

fn visible(oracle: &mut Oracle, input: Option<Vec<Value>>) -> Result<Vec<Case>> {
    let card = oracle.card;
    let Some(mut input) = input else {
        return (0..card.examples().len())
            .map(|index| super::cases::stated(oracle, index))
            .collect();
    };
    if let Some(broken) = oracle.objection(&mut input)? {
        bail!(
            "that input is outside the constraints: {broken}. `drill show {}` lists them",
            card.id
        );
    }
    Ok(vec![Case::new(oracle, &input, Origin::Fresh)?])
}

/// The fixed cases, and the fresh ones of `seed`, in the order that they run.
pub fn hidden_cases(card: &Card, seed: Option<u64>, cache: &Cache) -> Result<Vec<Case>> {
    super::cases::hidden_set(&mut Oracle::new(Workshop { card, cache })?, seed, [])
}

/// The computed part of `explain`.
pub struct Lesson<'card> {
    pub input: Vec<Value>,
    pub answer: Value,
    pub panels: Vec<Panel>,
    pub missteps: Vec<Misstep<'card>>,
}

/// A small input on which a pitfall goes wrong.
pub struct Misstep<'card> {
    pub pitfall: &'card Pitfall,
    pub input: Vec<Value>,
    pub right: Value,
    pub wrong: Value,
}

/// Worked on `input`, or else on the first example.
pub fn lesson<'card>(
    card: &'card Card,
    input: Option<Vec<Value>>,
    cache: &Cache,
) -> Result<Lesson<'card>> {
    let mut oracle = Oracle::new(Workshop { card, cache })?;
    let case = visible(&mut oracle, input)?.swap_remove(0);
    let mut missteps = Vec::new();
    for pitfall in card.pitfalls() {
        if let (Some(input), Some(variant)) =
            (card.showcase(pitfall)?, card.variants(pitfall)?.last())
        {
            let (right, wrong) =
                (oracle.answer(&input)?, Routine::new(oracle.workshop, variant)?.call(&input)?);
            missteps.push(Misstep { pitfall, input, right, wrong });
        }
    }
    let mut input = case.arguments();
    Ok(Lesson { panels: oracle.trace(&mut input)?, input, answer: case.expected(), missteps })
}
