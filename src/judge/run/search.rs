//! Runs the search's cases in a process of their own. They are far more than a right solution must
//! survive in one process, so only a failure that a fresh process confirms counts.

use super::test_run::{Answered, PROBING_SHARE, TestRun, first_large};
use crate::judge::cases::Case;
use crate::judge::oracle::Oracle;
use crate::judge::program::{Outcome, Runner};
use crate::lang::{Crash, CrashKind};
use crate::sandbox::Stop;
use anyhow::Result;
use std::borrow::Cow;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// The CPU time for the small cases, and again for the large ones. What does not fit is left out.
const BUDGET: Duration = Duration::from_millis(1500);
const LEAST_PATIENCE: Duration = Duration::from_millis(250);
/// Up to this size, breaking a limit is a bug and not a slow approach.
const TINY: usize = 30;
/// Failures that no fresh process confirms. After this many, the search has little chance.
const MOST_FALSE_ALARMS: usize = 4;
/// Answers are compared this many at a time, since a card's checker is another process.
const CHUNK: usize = 256;
const CASES_PER_CLOCK_READING: usize = 16;

/// What the search found. Its indexes are those of the search's cases.
#[derive(Default)]
pub struct Searched {
    /// How many cases passed before the first failure.
    passed: usize,
    pub overflow: Option<Crash>,
    /// With what that case printed.
    pub failure: Option<(usize, Outcome, String)>,
    answers: Vec<Answered>,
}

/// Another thread may set `is_called_off`, once it has no use for the result.
pub fn search(
    mut runner: Runner,
    oracle: &mut Oracle,
    cases: &[Case],
    is_called_off: &AtomicBool,
) -> Result<Searched> {
    let limit = runner.time_limit;
    runner.time_limit = (limit / PROBING_SHARE).max(LEAST_PATIENCE).min(limit);
    let mut search = Search {
        runner,
        oracle,
        cases,
        is_called_off,
        found: Searched::default(),
        false_alarms: 0,
    };
    search.run(0..first_large(cases))?;
    if !search.found.has_failed() && search.found.overflow.is_none() {
        search.run(first_large(cases)..cases.len())?;
    }
    Ok(search.found)
}

struct Search<'s, 'program, 'card> {
    runner: Runner<'program>,
    oracle: &'s mut Oracle<'card>,
    cases: &'s [Case],
    is_called_off: &'s AtomicBool,
    found: Searched,
    false_alarms: usize,
}

/// How to go on after a case.
enum Next {
    Continue,
    InFreshProcess,
    Stop,
}

impl Search<'_, '_, '_> {
    fn run(&mut self, mut range: Range<usize>) -> Result<()> {
        let mut clock = Clock::default();
        'process: while !range.is_empty() && self.is_wanted() && self.runner.start()?.is_none() {
            clock.last = self.runner.cpu_time();
            self.runner.sends_batches = true;
            self.cases[range.clone()].iter().for_each(|case| self.runner.submit(&case.input));
            while !range.is_empty() && clock.spent < BUDGET {
                for (outcome, is_right) in self.next_chunk(range.clone(), &mut clock)? {
                    range.start += 1;
                    match self.account(range.start - 1, outcome, is_right)? {
                        Next::Continue => {}
                        Next::InFreshProcess => {
                            self.runner.abandon();
                            self.runner.end();
                            continue 'process;
                        }
                        Next::Stop => break 'process,
                    }
                }
            }
            break;
        }
        self.runner.abandon();
        Ok(())
    }

    /// The next outcomes, and whether each is right. They end at one that is no answer.
    fn next_chunk(
        &mut self,
        range: Range<usize>,
        clock: &mut Clock,
    ) -> Result<Vec<(Outcome, bool)>> {
        let cases = &self.cases[range];
        let (mut outcomes, mut doubts) = (Vec::with_capacity(CHUNK), Vec::new());
        for (at, case) in cases.iter().take(CHUNK).enumerate() {
            let (outcome, expected) = (self.runner.next()?, case.expected());
            let Outcome::Answer(answer, usage) = &outcome else {
                outcomes.push((outcome, false));
                break;
            };
            if *answer != expected {
                doubts.push((at, case.arguments(), expected, answer.clone()));
            }
            let was_timed = !usage.time.is_zero();
            outcomes.push((outcome, true));
            if (was_timed || at % CASES_PER_CLOCK_READING == 0)
                && (clock.read(&self.runner) >= BUDGET || !self.is_wanted())
            {
                break;
            }
        }
        let asked =
            doubts.iter_mut().map(|(_, input, expected, actual)| (input, &*expected, actual));
        for (is_right, (at, .., conformed)) in
            self.oracle.accepts_each(asked)?.into_iter().zip(doubts)
        {
            if let (Outcome::Answer(answer, _), verdict) = &mut outcomes[at] {
                (*answer, *verdict) = (conformed, is_right);
            }
        }
        Ok(outcomes)
    }

    fn is_wanted(&self) -> bool {
        !self.is_called_off.load(Ordering::Relaxed)
    }

    fn account(&mut self, index: usize, outcome: Outcome, is_right: bool) -> Result<Next> {
        if !self.is_wanted() {
            return Ok(Next::Stop);
        }
        if let Some(overflow) = outcome.overflow().filter(|_| !self.runner.program.wrapping) {
            self.found.overflow = Some(overflow.clone());
            return Ok(Next::Stop);
        }
        if !is_right && !self.found.has_failed() {
            return self.confirm(index, &outcome);
        }
        self.found.passed += usize::from(!self.found.has_failed());
        Ok(self.keep_as_evidence(index, &outcome, is_right))
    }

    fn confirm(&mut self, index: usize, outcome: &Outcome) -> Result<Next> {
        let case = &self.cases[index];
        let is_over_a_limit = |outcome: &Outcome| match outcome {
            Outcome::Stopped(stop) => !matches!(stop, Stop::Exited(_)),
            Outcome::Crashed(crash) => crash.kind == CrashKind::Memory,
            Outcome::Answer(..) => false,
        };
        // Short sleeps add up to this, and prove nothing about one case.
        let is_idle = matches!(outcome, Outcome::Stopped(Stop::Idle));
        if is_over_a_limit(outcome) && case.size > TINY {
            return Ok(Next::Stop);
        }
        let mut alone = Runner::new(self.runner.program.clone());
        let mut outcome = alone.ask(&case.input)?;
        let is_right = match &mut outcome {
            Outcome::Answer(answer, _) => case.accepts(self.oracle, answer)?,
            _ => false,
        };
        if is_right || (is_over_a_limit(&outcome) && case.size > TINY) {
            self.found.passed += usize::from(is_right);
            self.false_alarms += 1;
            let is_hopeless = is_idle || self.false_alarms >= MOST_FALSE_ALARMS;
            return Ok(if is_hopeless { Next::Stop } else { Next::InFreshProcess });
        }
        let next = self.keep_as_evidence(index, &outcome, false);
        self.found.failure = Some((index, outcome, alone.printed));
        Ok(if index < first_large(self.cases) { next } else { Next::Stop })
    }

    /// As with the listed cases, a run carries on past a wrong answer and stops at anything worse.
    fn keep_as_evidence(&mut self, index: usize, outcome: &Outcome, is_right: bool) -> Next {
        let Outcome::Answer(answer, usage) = outcome else { return Next::Stop };
        let value = self.cases[index].encode_answer(answer);
        self.found.answers.push(Answered { index, value, is_right, usage: *usage });
        Next::Continue
    }
}

/// The CPU time of one process after another, without their starts.
#[derive(Default)]
struct Clock {
    spent: Duration,
    last: Duration,
}

impl Clock {
    fn read(&mut self, runner: &Runner) -> Duration {
        let now = runner.cpu_time();
        self.spent += now.saturating_sub(std::mem::replace(&mut self.last, now));
        self.spent
    }
}

impl Searched {
    fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// How many cases passed before the first failure, here or in a run of the `listed` ones.
    pub fn passed_with(&self, run: &TestRun, listed: &[Case]) -> usize {
        let passed = run.failure.as_ref().map_or(listed.len(), |(index, _)| *index);
        match first_large(listed) {
            small if passed < small => passed,
            small if self.has_failed() => small + self.passed,
            _ => passed + self.passed,
        }
    }

    /// If the search failed, puts its answers and its failure after those of the small `listed`
    /// cases, in place of the large ones'. Gives the cases that the run's indexes then mean.
    pub fn merge_into<'a>(
        self,
        run: &mut TestRun,
        listed: &'a [Case],
        searched: &[Case],
        limit: Duration,
    ) -> Cow<'a, [Case]> {
        let Some((failed, outcome, printed)) = self.failure else { return listed.into() };
        let small = first_large(listed);
        // Of the large cases only the failed one is of use.
        let is_kept = |index: usize| index == failed || index < first_large(searched);
        let answers = self.answers.into_iter().filter(|answer| is_kept(answer.index));
        let mut indexes = Vec::new();
        run.answers.retain(|answer| answer.index < small);
        for answer in answers {
            indexes.push(answer.index);
            run.answers.push(Answered { index: small + indexes.len() - 1, ..answer });
        }
        if indexes.last().is_none_or(|&last| last < failed) {
            indexes.push(failed);
        }
        if run.failure.as_ref().is_none_or(|(index, _)| *index >= small) {
            run.fail(small + indexes.partition_point(|&it| it < failed), outcome, printed, limit);
            run.is_over_total = false;
        }
        let kept = indexes.iter().map(|&index| &searched[index]);
        listed[..small].iter().chain(kept).chain(&listed[small..]).cloned().collect()
    }
}
