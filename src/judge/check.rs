//! The path of one check: build, run the hidden set, and account for the result.

use crate::deck::Card;
use crate::judge::cases::{self, Case};
use crate::judge::explain::{self, Investigation};
use crate::judge::oracle::Oracle;
use crate::judge::program::{BuildContext, Outcome, Program, Runner};
use crate::judge::run::{TestRun, first_large};
use crate::judge::{
    CaseReport, Depth, Judgement, Submission, Usage, Verdict, join, measure, spawn, wording,
};
use crate::kit::Value;
use crate::lang::{Cache, Crash};
use anyhow::Result;
use std::sync::Arc;
use std::thread;

pub struct Options<'a> {
    /// For the fresh cases.
    pub seed: u64,
    /// Inputs that this user's solutions have failed before.
    pub counterexamples: &'a mut (dyn Iterator<Item = Vec<Value>> + Send),
}

pub fn check(
    card: &Card,
    submission: &Submission,
    options: Options,
    cache: &Cache,
) -> Result<Judgement> {
    let context = BuildContext { card, cache };
    // The cases are made while the compiler runs.
    let (started, prepared) = thread::scope(|scope| -> Result<_> {
        let preparing = spawn(scope, || -> Result<_> {
            let mut oracle = Oracle::new(context)?;
            let cases =
                cases::hidden_set(&mut oracle, Some(options.seed), options.counterexamples)?;
            oracle.stop_processes();
            Ok((oracle, cases))
        })?;
        Ok((start(context, submission, false), join(preparing)))
    })?;
    let (started, (mut oracle, cases)) = (started?, prepared?);
    judge(&mut oracle, &cases, submission, started, Depth::Everything)
}

/// A solution that is loaded and waiting for cases, or why it never got that far.
pub type Started<'a> = Result<Runner<'a>, Box<(Verdict, CaseReport)>>;

pub fn start<'a>(
    context: BuildContext<'a>,
    submission: &Submission,
    wrapping: bool,
) -> Result<Started<'a>> {
    let Submission { language, source } = submission;
    let program = match context.build(*language, source, wrapping)? {
        Ok(program) => program,
        Err(crash) => {
            let message =
                wording::of_crash(&crash, *language, &source.name, &context.card.signature);
            return Ok(Err(Box::new((
                Verdict::CompileError,
                CaseReport { message, line: crash.line, ..CaseReport::default() },
            ))));
        }
    };
    let mut runner = Runner::new(Arc::new(program));
    let Some(outcome) = runner.start()? else { return Ok(Ok(runner)) };
    let (line, message) = wording::of_outcome(&outcome, &runner.program);
    Ok(Err(Box::new((
        wording::verdict(&outcome),
        CaseReport { message, line, printed: runner.printed, ..CaseReport::default() },
    ))))
}

pub fn judge<'a>(
    oracle: &mut Oracle<'a>,
    cases: &[Case],
    submission: &Submission,
    mut started: Started<'a>,
    depth: Depth,
) -> Result<Judgement> {
    let mut judgement = Judgement {
        verdict: Verdict::Accepted,
        passed: 0,
        total: cases.len(),
        failure: None,
        warnings: Vec::new(),
        cost: None,
    };
    // The build that stops at an overflow, once it has.
    let mut strict: Option<(Arc<Program>, Crash)> = None;
    let (mut runner, test_run, extra_bytes) = loop {
        let mut runner = match started {
            Ok(runner) => runner,
            Err(failed) => {
                return Ok(Judgement { verdict: failed.0, failure: Some(failed.1), ..judgement });
            }
        };
        let (mut test_run, extra_bytes) = run_all(&mut runner, oracle, cases, depth)?;
        match test_run.overflow.take() {
            Some(overflow) if strict.is_none() => strict = Some((runner.program.clone(), overflow)),
            // A division can overflow even where integers wrap.
            Some(overflow) => {
                test_run
                    .failure
                    .get_or_insert((test_run.answers.len(), Outcome::Crashed(overflow)));
                break (runner, test_run, extra_bytes);
            }
            None => break (runner, test_run, extra_bytes),
        }
        started = start(oracle.context, submission, true)?;
    };
    judgement.warnings = runner.notes.clone();
    let mut is_overflow_explained = false;
    if let Some((index, outcome)) = &test_run.failure {
        let investigation =
            Investigation { oracle, runner: &mut runner, cases, test_run: &test_run, depth };
        let mut failure = investigation.report(*index, outcome)?;
        if let Some((program, _)) = &strict {
            is_overflow_explained = explain::blame_overflow(program, &mut failure)?;
        }
        (judgement.verdict, judgement.passed, judgement.failure) =
            (wording::verdict(outcome), *index, Some(failure));
    } else {
        judgement.passed = cases.len();
        if let Some(index) = measure::benchmark_case(cases).filter(|_| depth == Depth::Everything) {
            let own = Usage { extra_bytes, ..test_run.answers[index].usage };
            judgement.cost = Some(measure::beside_reference(
                oracle.context,
                submission.language,
                &cases[index],
                own,
            )?);
        }
    }
    if let Some((program, overflow)) = strict.filter(|_| !is_overflow_explained) {
        let (_, message) = wording::of_outcome(&Outcome::Crashed(overflow), &program);
        judgement.warnings.push(format!("{message}. {}", program.language.overflow_advice()));
    }
    Ok(judgement)
}

/// The small cases; then, if they pass, the large ones, while a second process measures memory.
fn run_all(
    runner: &mut Runner,
    oracle: &mut Oracle,
    cases: &[Case],
    depth: Depth,
) -> Result<(TestRun, Option<u64>)> {
    let mut test_run = TestRun::default();
    test_run.run(runner, oracle, cases, 0..first_large(cases))?;
    if test_run.is_decided() {
        return Ok((test_run, None));
    }
    let (program, benchmark_case) = (
        runner.program.clone(),
        measure::benchmark_case(cases).filter(|_| depth == Depth::Everything),
    );
    thread::scope(|scope| {
        let measuring = spawn(scope, || {
            benchmark_case.map_or(Ok(None), |index| measure::extra_bytes(program, &cases[index]))
        })?;
        test_run.run(runner, oracle, cases, first_large(cases)..cases.len())?;
        Ok((test_run, join(measuring)?))
    })
}
