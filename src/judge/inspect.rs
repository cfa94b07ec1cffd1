//! Looking without judging: a solution on visible inputs, and a card's worked example.

use crate::deck::{Card, Pitfall};
use crate::judge::cases::{self, Case, Origin};
use crate::judge::check::start;
use crate::judge::oracle::{CardCode, Oracle};
use crate::judge::program::{BuildContext, Outcome};
use crate::judge::{CaseReport, Submission, Verdict, explain, wording};
use crate::kit::{Panel, Value};
use crate::lang::{Cache, CrashKind};
use anyhow::{Result, bail};

/// One input's run. The report has the input, both answers and the prints, whatever the verdict.
pub struct CaseResult {
    pub verdict: Verdict,
    pub report: CaseReport,
}

/// Runs `input`, or else the examples. It stops at a failure that is more than a wrong answer.
pub fn run(
    card: &Card,
    submission: &Submission,
    input: Option<Vec<Value>>,
    cache: &Cache,
) -> Result<Vec<CaseResult>> {
    let mut oracle = Oracle::new(BuildContext { card, cache })?;
    let cases = visible(&mut oracle, input)?;
    let mut results = Vec::new();
    let mut started = start(oracle.context, submission, false)?;
    let mut strict = None;
    while let Some(case) = cases.get(results.len()) {
        let runner = match &mut started {
            Ok(runner) => runner,
            Err(failed) => {
                return Ok(vec![CaseResult {
                    verdict: failed.0,
                    report: std::mem::take(&mut failed.1),
                }]);
            }
        };
        let mut outcome = runner.ask(&case.input)?;
        let is_right = match &mut outcome {
            Outcome::Crashed(crash) if crash.kind == CrashKind::Overflow && strict.is_none() => {
                strict = Some(runner.program.clone());
                started = start(oracle.context, submission, true)?;
                continue;
            }
            Outcome::Answer(actual, _) => case.accepts(&mut oracle, actual)?,
            _ => false,
        };
        let mut report = explain::describe(&runner.program, case, &outcome, runner.printed.clone());
        report.case_name = case.name();
        if is_right {
            (report.message, report.difference) = (String::new(), None);
        } else if let Some(strict) = &strict {
            explain::blame_overflow(strict, &mut report)?;
        }
        results.push(CaseResult {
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
        return (0..card.examples().len()).map(|index| cases::stated(oracle, index)).collect();
    };
    if let Some(broken) = oracle.constraint_violation(&mut input)? {
        bail!(
            "that input is outside the constraints: {broken}. `drill show {}` lists them",
            card.id
        );
    }
    Ok(vec![Case::new(oracle, &input, Origin::Fresh)?])
}

/// The fixed cases, and the fresh ones of `seed`, in the order that they run.
pub fn hidden_cases(card: &Card, seed: Option<u64>, cache: &Cache) -> Result<Vec<Case>> {
    cases::hidden_set(&mut Oracle::new(BuildContext { card, cache })?, seed, [])
}

/// The computed part of `explain`.
pub struct Lesson<'card> {
    pub input: Vec<Value>,
    pub answer: Value,
    pub panels: Vec<Panel>,
    pub mistakes: Vec<MistakeExample<'card>>,
}

/// A small input on which a pitfall goes wrong.
pub struct MistakeExample<'card> {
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
    let mut oracle = Oracle::new(BuildContext { card, cache })?;
    let case = visible(&mut oracle, input)?.swap_remove(0);
    let mut mistakes = Vec::new();
    for pitfall in card.pitfalls() {
        if let (Some(input), Some(variant)) =
            (card.pitfall_example(pitfall)?, card.variants(pitfall)?.last())
        {
            let (right, wrong) =
                (oracle.answer(&input)?, CardCode::new(oracle.context, variant)?.call(&input)?);
            mistakes.push(MistakeExample { pitfall, input, right, wrong });
        }
    }
    let mut input = case.arguments();
    Ok(Lesson { panels: oracle.trace(&mut input)?, input, answer: case.expected(), mistakes })
}
