//! The path of one check: build, run the hidden set, and account for the result.

use super::cases::{self, Case};
use super::investigate::Investigation;
use super::oracle::Oracle;
use super::program::{Program, Workshop};
use super::runner::{Outcome, Runner};
use super::trial::{Trial, first_large};
use super::{Failure, Judgement, Submission, Usage, Verdict, cost, join, spawn, wording};
use crate::deck::Card;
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
    let workshop = Workshop { card, cache };
    // The cases are made while the compiler runs.
    let (started, prepared) = thread::scope(|scope| -> Result<_> {
        let preparing = spawn(scope, || -> Result<_> {
            let mut oracle = Oracle::new(workshop)?;
            let cases =
                cases::hidden_set(&mut oracle, Some(options.seed), options.counterexamples)?;
            oracle.rest();
            Ok((oracle, cases))
        })?;
        Ok((start(workshop, submission, false), join(preparing)))
    })?;
    let (started, (mut oracle, cases)) = (started?, prepared?);
    judge(&mut oracle, &cases, submission, started, Depth::Everything)
}

/// How far to go beyond the verdict.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// Shrink a failure, and measure a pass.
    Everything,
    Diagnosis,
}

/// A solution that is loaded and waiting for cases, or why it never got that far.
pub type Started<'a> = Result<Runner<'a>, Box<(Verdict, Failure)>>;

pub fn start<'a>(
    workshop: Workshop<'a>,
    submission: &Submission,
    wrapping: bool,
) -> Result<Started<'a>> {
    let Submission { language, source } = submission;
    let program = match workshop.build(*language, source, wrapping)? {
        Ok(program) => program,
        Err(crash) => {
            let message =
                wording::of_crash(&crash, *language, &source.name, &workshop.card.signature);
            return Ok(Err(Box::new((
                Verdict::CompileError,
                Failure { message, line: crash.line, ..Failure::default() },
            ))));
        }
    };
    let mut runner = Runner::new(Arc::new(program));
    let Some(outcome) = runner.start()? else { return Ok(Ok(runner)) };
    let (line, message) = wording::of_outcome(&outcome, &runner.program);
    Ok(Err(Box::new((
        wording::verdict(&outcome),
        Failure { message, line, printed: runner.printed, ..Failure::default() },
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
    let (mut runner, trial, extra_bytes) = loop {
        let mut runner = match started {
            Ok(runner) => runner,
            Err(failed) => {
                return Ok(Judgement { verdict: failed.0, failure: Some(failed.1), ..judgement });
            }
        };
        let (mut trial, extra_bytes) = run_all(&mut runner, oracle, cases, depth)?;
        match trial.overflow.take() {
            Some(overflow) if strict.is_none() => strict = Some((runner.program.clone(), overflow)),
            // A division can overflow even where integers wrap.
            Some(overflow) => {
                trial.failure.get_or_insert((trial.answers.len(), Outcome::Crashed(overflow)));
                break (runner, trial, extra_bytes);
            }
            None => break (runner, trial, extra_bytes),
        }
        started = start(oracle.workshop, submission, true)?;
    };
    judgement.warnings = runner.notes.clone();
    let mut is_overflow_explained = false;
    if let Some((index, outcome)) = &trial.failure {
        let investigation =
            Investigation { oracle, runner: &mut runner, cases, trial: &trial, depth };
        let mut failure = investigation.report(*index, outcome)?;
        if let Some((program, _)) = &strict {
            is_overflow_explained = super::investigate::blame_overflow(program, &mut failure)?;
        }
        (judgement.verdict, judgement.passed, judgement.failure) =
            (wording::verdict(outcome), *index, Some(failure));
    } else {
        judgement.passed = cases.len();
        if let Some(index) = cost::yardstick(cases).filter(|_| depth == Depth::Everything) {
            let own = Usage { extra_bytes, ..trial.answers[index].usage };
            judgement.cost = Some(cost::beside_reference(
                oracle.workshop,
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
) -> Result<(Trial, Option<u64>)> {
    let mut trial = Trial::default();
    trial.run(runner, oracle, cases, 0..first_large(cases))?;
    if trial.is_decided() {
        return Ok((trial, None));
    }
    let (program, yardstick) =
        (runner.program.clone(), cost::yardstick(cases).filter(|_| depth == Depth::Everything));
    thread::scope(|scope| {
        let measuring = spawn(scope, || {
            yardstick.map_or(Ok(None), |index| cost::extra_bytes(program, &cases[index]))
        })?;
        trial.run(runner, oracle, cases, first_large(cases)..cases.len())?;
        Ok((trial, join(measuring)?))
    })
}
