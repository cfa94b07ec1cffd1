//! One run of a solution through the hidden set.

use crate::judge::cases::{Case, SMALL};
use crate::judge::extras::attempt;
use crate::judge::judgement::{Step, Usage, Warning};
use crate::judge::oracle::Oracle;
use crate::judge::program::{Input, Outcome, Runner};
use crate::lang::{Crash, CrashKind};
use crate::sandbox::Stop;
use anyhow::Result;
use std::ops::Range;
use std::time::Duration;

/// All cases together get this many times the limit for one.
pub const TOTAL_PER_CASE: u32 = 6;
/// Once the verdict is known, further cases are only evidence and get this share of the limit.
pub const PROBING_SHARE: u32 = 5;

/// What the solution answered on the case at this index, encoded.
#[derive(Clone)]
pub struct Answered {
    pub index: usize,
    pub value: Input,
    pub is_right: bool,
    pub usage: Usage,
}

#[derive(Clone, Default)]
pub struct TestRun {
    pub answers: Vec<Answered>,
    /// The first case failed, and how.
    pub failure: Option<(usize, Outcome)>,
    /// What that case printed, along with some of its neighbours' prints.
    pub printed: String,
    /// Ends the run: the same solution must be tried again with integers that wrap.
    pub overflow: Option<Crash>,
    /// Whether it was the time for all cases together that ran out.
    pub is_over_total: bool,
    charged: Duration,
}

/// Where the large cases start.
pub fn first_large(cases: &[Case]) -> usize {
    cases.partition_point(|case| case.size <= SMALL)
}

impl TestRun {
    pub fn is_decided(&self) -> bool {
        self.failure.is_some() || self.overflow.is_some()
    }

    /// As [`TestRun::run`]. The cases after a failure are only evidence, so trouble there is a warning.
    pub fn run_for_verdict(
        &mut self,
        runner: &mut Runner,
        oracle: &mut Oracle,
        cases: &[Case],
        range: Range<usize>,
        warnings: &mut Vec<Warning>,
    ) -> Result<()> {
        let finished = self.run(runner, oracle, cases, range);
        if self.failure.is_none() {
            return finished;
        }
        runner.abandon();
        attempt(Step::Diagnose, warnings, || finished).map(drop)
    }

    /// Carries on past a wrong answer, since diagnosis needs many, and stops at anything worse.
    pub fn run(
        &mut self,
        runner: &mut Runner,
        oracle: &mut Oracle,
        cases: &[Case],
        range: Range<usize>,
    ) -> Result<()> {
        let limit = runner.program.time_limit();
        cases[range.clone()].iter().for_each(|case| runner.submit(&case.input));
        for index in range {
            let mut outcome = runner.next()?;
            self.charged += runner.charged;
            if let Outcome::Stopped(Stop::Memory) = outcome
                && cases[index].size > SMALL
            {
                // A cache kept from earlier cases is not this case's fault, so it gets a fresh process.
                outcome = Runner::new(runner.program.clone()).ask(&cases[index].input)?;
            }
            let is_answer = match &mut outcome {
                Outcome::Answer(value, usage) => {
                    let is_right = cases[index].accepts(oracle, value)?;
                    self.answers.push(Answered {
                        index,
                        value: cases[index].encode_answer(value),
                        is_right,
                        usage: *usage,
                    });
                    if is_right && self.charged <= limit * TOTAL_PER_CASE {
                        continue;
                    }
                    if is_right {
                        (outcome, self.is_over_total) =
                            (Outcome::Stopped(Stop::Cpu), self.failure.is_none());
                    }
                    !is_right
                }
                Outcome::Crashed(crash) if crash.kind == CrashKind::Overflow => {
                    self.overflow = Some(crash.clone());
                    break;
                }
                _ => false,
            };
            if self.failure.is_none() {
                self.fail(index, outcome, runner.printed.clone(), limit);
                runner.time_limit = limit / PROBING_SHARE;
            }
            if !is_answer || self.charged > limit * TOTAL_PER_CASE {
                break;
            }
        }
        runner.abandon();
        Ok(())
    }

    /// Further cases are only evidence, and together get the limit for one.
    pub(super) fn fail(
        &mut self,
        index: usize,
        outcome: Outcome,
        printed: String,
        limit: Duration,
    ) {
        (self.failure, self.printed) = (Some((index, outcome)), printed);
        self.charged = limit * (TOTAL_PER_CASE - 1);
    }

    /// Whether it gave too few wrong answers on the small cases to show what is wrong.
    pub fn lacks_evidence(&self, cases: &[Case]) -> bool {
        const PLENTY: usize = 10;
        let wrong = self.answers.iter().filter(|answer| !answer.is_right).count();
        self.answers.len() == first_large(cases) && (1..PLENTY).contains(&wrong)
    }

    /// The longest that any right answer took.
    pub fn slowest(&self) -> Duration {
        self.answers.iter().map(|answer| answer.usage.time).max().unwrap_or_default()
    }
}
