//! From the first failed case to a failure that a person can act on.

mod diagnose;
pub mod pattern;
mod shrink;
mod too_many_calls;
mod wrong_type;

pub use shrink::try_moves;

use crate::deck::has_large_number;
use crate::judge::cases::{Case, Origin, SMALL};
use crate::judge::extras::attempt;
use crate::judge::judgement::{CaseReport, Depth, Step, Warning};
use crate::judge::oracle::{Oracle, compare};
use crate::judge::program::{Outcome, Program, Runner};
use crate::judge::reason::{Cause, Reason, Verdict};
use crate::judge::run::{Answered, PROBING_SHARE, TOTAL_PER_CASE, TestRun, first_large};
use crate::kit::{Value, wire};
use crate::sandbox::Stop;
use anyhow::Result;
use pattern::{Pattern, Sample};
use shrink::{Shrinker, fails_alike};
use std::time::Duration;

pub struct Investigation<'i, 'card> {
    pub oracle: &'i mut Oracle<'card>,
    pub runner: &'i mut Runner<'card>,
    pub cases: &'i [Case],
    pub test_run: &'i TestRun,
    pub depth: Depth,
}

impl Investigation<'_, '_> {
    /// What cannot be found out is left out, with a warning.
    pub fn report(
        mut self,
        index: usize,
        outcome: &Outcome,
        warnings: &mut Vec<Warning>,
    ) -> Result<CaseReport> {
        let first = &self.cases[index];
        let mut failure = match outcome.cause(&self.runner.program).verdict() {
            // Trying these again would cost the whole limit each time.
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => {
                let failure = self.over_a_limit(index, outcome);
                let cause = failure.reason.as_ref().map(|reason| &reason.cause);
                let is_doubtful = matches!(cause, Some(Cause::OutOfTimeOnLargeNumber { .. }));
                let find = || self.endless_loop_after(index);
                match is_doubtful && self.depth >= Depth::Shrink {
                    true => attempt(Step::Shrink, warnings, find)?.flatten().unwrap_or(failure),
                    false => failure,
                }
            }
            Verdict::CompileError => CaseReport {
                input: None,
                expected: None,
                ..self.describe(first, outcome, String::new())
            },
            _ if self.depth < Depth::Shrink => self.describe(first, outcome, String::new()),
            _ => attempt(Step::Shrink, warnings, || self.smallest(first, outcome))?
                .unwrap_or_else(|| self.describe(first, outcome, String::new())),
        };
        let also_wrong = self
            .test_run
            .answers
            .iter()
            .filter(|answer| !answer.is_right)
            .map(|answer| &self.cases[answer.index]);
        if let Some(named) =
            [first].into_iter().chain(also_wrong).find(|case| case.name().is_some())
        {
            failure.case_name = named.name();
            if named.input != first.input && failure.shrunk_from.is_none() {
                failure.shrunk_from = Some(named.dimensions(self.oracle.card));
            }
        }
        if let Cause::TooManyCalls { .. } = outcome.cause(&self.runner.program) {
            let find = || too_many_calls::pitfall(self.oracle, &self.cases[..=index]);
            failure.pitfall = attempt(Step::Diagnose, warnings, find)?.flatten();
        }
        if let Outcome::Answer(..) = outcome {
            // Shrinking that failed may have left cases in the queue.
            self.runner.abandon();
            failure.pitfall = attempt(Step::Diagnose, warnings, || self.diagnosis())?.flatten();
            if failure.pitfall.is_none() && self.depth >= Depth::Shrink {
                let find = || Ok(self.pattern(&failure));
                failure.pattern = attempt(Step::Diagnose, warnings, find)?.flatten();
            }
        }
        Ok(failure)
    }

    fn diagnosis(&mut self) -> Result<Option<String>> {
        const PLENTY: usize = 3;
        // A rare mistake needs the evidence of the large cases too.
        let small = first_large(self.cases);
        let mut test_run = self.test_run.clone();
        if test_run.answers.len() == small
            && test_run.answers.iter().filter(|answer| !answer.is_right).count() < PLENTY
        {
            self.runner.time_limit = self.runner.program.time_limit() / PROBING_SHARE;
            test_run.run(self.runner, self.oracle, self.cases, small..self.cases.len())?;
        }
        Ok(diagnose::wrong_answers(self.oracle, self.cases, &test_run)?
            .map(|pitfall| pitfall.id.clone()))
    }

    fn pattern(&self, shown: &CaseReport) -> Option<Pattern> {
        // These have a message of their own, and their answers cannot be compared.
        let reason = shown.reason.as_ref()?;
        if reason.cause != Cause::WrongAnswer || reason.leaks_through.is_some() {
            return None;
        }
        let sample = |answer: &Answered| Sample {
            input: self.cases[answer.index].arguments(),
            expected: self.cases[answer.index].expected(),
            actual: wire::decode_trusted(&answer.value),
            is_right: answer.is_right,
        };
        let answers = self.test_run.answers.iter();
        let mut samples: Vec<Sample> =
            answers.filter(|it| self.cases[it.index].size <= SMALL).map(sample).collect();
        // Shrinking strips an input of all that does not matter, so it is the sharpest test.
        let input = shown.input.clone()?;
        if samples.iter().all(|sample| sample.input != input) {
            let (expected, actual) = (shown.expected.clone()?, shown.actual.clone()?);
            samples.push(Sample { input, expected, actual, is_right: false });
        }
        pattern::find(&self.oracle.card.signature, &self.oracle.card.compare, &samples)
    }

    fn over_a_limit(&self, index: usize, outcome: &Outcome) -> CaseReport {
        let (case, card, limit) =
            (&self.cases[index], self.oracle.card, self.runner.program.time_limit());
        let mut failure = self.describe(case, outcome, self.test_run.printed.clone());
        if !matches!(outcome, Outcome::Stopped(Stop::Cpu)) {
            return failure;
        }
        let size = case.dimensions(card);
        let is_slowing_down = diagnose::is_slowing_down(self.test_run, limit);
        let cause = if self.test_run.is_over_total {
            Cause::TooSlowInTotal { limit: limit * TOTAL_PER_CASE, size }
        } else if is_slowing_down || case.size > SMALL {
            Cause::TooSlow { limit, size }
        } else if has_large_number(&case.arguments()) {
            Cause::OutOfTimeOnLargeNumber { limit }
        } else {
            Cause::LikelyEndlessLoop { limit }
        };
        failure.reason = Some(Reason::new(cause, &self.runner.program.source.name));
        failure.pitfall = diagnose::slowness(card, case.size)
            .filter(|_| is_slowing_down)
            .map(|pitfall| pitfall.id.clone());
        failure
    }

    /// A later case that runs out of time although it is tiny and has no large number.
    fn endless_loop_after(&self, index: usize) -> Result<Option<CaseReport>> {
        const LARGEST_SIZE: usize = 10;
        let is_tiny =
            |case: &&Case| case.size <= LARGEST_SIZE && !has_large_number(&case.arguments());
        let mut runner = Runner::new(self.runner.program.clone());
        runner.time_limit /= PROBING_SHARE;
        let (limit, mut spent) = (runner.time_limit, Duration::ZERO);
        for case in self.cases[index..].iter().filter(is_tiny) {
            let outcome = runner.ask(&case.input)?;
            spent += runner.charged;
            if matches!(outcome, Outcome::Stopped(Stop::Cpu)) {
                let cause = Cause::LikelyEndlessLoop { limit };
                return Ok(Some(CaseReport {
                    reason: Some(Reason::new(cause, &runner.program.source.name)),
                    shrunk_from: Some(self.cases[index].dimensions(self.oracle.card)),
                    ..self.describe(case, &outcome, runner.printed)
                }));
            }
            if spent > limit || !matches!(outcome, Outcome::Answer(..)) {
                break;
            }
        }
        Ok(None)
    }

    /// Shrinks, and believes only what a fresh process confirms.
    fn smallest(&mut self, first: &Case, outcome: &Outcome) -> Result<CaseReport> {
        self.runner.time_limit = self.runner.program.time_limit() / PROBING_SHARE;
        let budget = self.cases.iter().map(|case| case.size).sum();
        let smallest = Shrinker::new(self.oracle, self.runner, first, outcome, budget).shrink()?;
        self.runner.time_limit = self.runner.program.time_limit();
        let is_shrunk = smallest.input != first.input;
        for case in [&smallest].into_iter().chain(is_shrunk.then_some(first)) {
            self.runner.end();
            let mut alone = self.runner.ask(&case.input)?;
            if fails_alike(self.oracle, &self.runner.program, case, &mut alone, outcome)? {
                let shrunk_from =
                    (case.input != first.input).then(|| first.dimensions(self.oracle.card));
                let is_counterexample = !matches!(case.origin, Origin::Named(_) | Origin::Fixed);
                return Ok(CaseReport {
                    shrunk_from,
                    is_counterexample,
                    ..self.describe(case, &alone, self.runner.printed.clone())
                });
            }
        }
        let mut failure = self.describe(first, outcome, String::new());
        if let Some(reason) = &mut failure.reason {
            reason.leaks_through = Some(self.runner.program.language.info().leaks_through);
        }
        Ok(CaseReport { is_counterexample: false, ..failure })
    }

    fn describe(&self, case: &Case, outcome: &Outcome, printed: String) -> CaseReport {
        describe(&self.runner.program, case, outcome, printed)
    }
}

pub fn describe(program: &Program, case: &Case, outcome: &Outcome, printed: String) -> CaseReport {
    let expected = case.expected();
    let actual = match outcome {
        Outcome::Answer(value, _) => Some(value.clone()),
        _ => None,
    };
    let difference = actual.as_ref().and_then(|actual: &Value| {
        compare::difference(&program.context.card.compare, &expected, actual)
    });
    let is_counterexample = case.origin == Origin::Fresh;
    let signature = &program.context.card.signature;
    let wrong_type =
        actual.as_ref().and_then(|it| wrong_type::find(signature, &case.arguments(), it));
    let cause = wrong_type.unwrap_or_else(|| outcome.cause(program));
    CaseReport {
        reason: Some(Reason::new(cause, &program.source.name)),
        input: Some(case.arguments()),
        expected: Some(expected),
        actual,
        difference,
        printed,
        is_counterexample,
        ..CaseReport::default()
    }
}
