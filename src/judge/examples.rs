//! A solution on inputs that its author can see. Nothing is hidden, shrunk or measured.

use crate::cache::Cache;
use crate::deck::Card;
use crate::judge::identify::Submission;
use crate::judge::judgement::CaseReport;
use crate::judge::oracle::Oracle;
use crate::judge::program::{BuildContext, Outcome, Solution};
use crate::judge::reason::Verdict;
use crate::judge::run::PROBING_SHARE;
use crate::judge::{cases, explain};
use crate::kit::Value;
use anyhow::Result;

pub struct RunResults {
    /// That of the first case that failed.
    pub verdict: Verdict,
    /// Each has its input, both answers and the prints, whatever its verdict.
    pub reports: Vec<CaseReport>,
}

/// Runs `input`, or else the examples. It stops at a failure that is more than a wrong answer.
pub fn run(
    card: &Card,
    submission: &Submission,
    input: Option<Vec<Value>>,
    cache: &Cache,
) -> Result<RunResults> {
    let reports = reports(BuildContext { card, cache }, submission, input)?;
    let failed = reports.iter().map(CaseReport::verdict).find(|it| *it != Verdict::Accepted);
    Ok(RunResults { verdict: failed.unwrap_or(Verdict::Accepted), reports })
}

fn reports(
    context: BuildContext,
    submission: &Submission,
    input: Option<Vec<Value>>,
) -> Result<Vec<CaseReport>> {
    let mut oracle = Oracle::new(context)?;
    let cases = cases::visible(&mut oracle, input)?;
    let mut solution =
        match Solution::load(context, submission.language, &submission.source, false)? {
            Ok(solution) => solution,
            Err(failure) => return Ok(vec![*failure]),
        };
    let mut reports = Vec::new();
    for case in &cases {
        let mut outcome = match solution.run(|runner| runner.ask(&case.input), Outcome::overflow)? {
            Ok(outcome) => outcome,
            Err(failure) => return Ok(vec![*failure]),
        };
        let is_right = match &mut outcome {
            Outcome::Answer(actual, _) => case.accepts(&mut oracle, actual)?,
            _ => false,
        };
        let runner = &solution.runner;
        let mut report = explain::describe(&runner.program, case, &outcome, runner.printed.clone());
        report.case_name = case.name();
        if is_right {
            (report.reason, report.difference) = (None, None);
        }
        solution.blame_overflow(&mut report, runner.program.time_limit() / PROBING_SHARE)?;
        reports.push(report);
        if !matches!(outcome, Outcome::Answer(..)) {
            break;
        }
    }
    Ok(reports)
}
