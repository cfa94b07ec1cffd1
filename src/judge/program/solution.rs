//! A solution that is built and loaded. Its first build stops at an integer overflow, to find the
//! place. It is then built again with integers that wrap, and that build decides the verdict.

use super::build::{BuildContext, Program};
use super::runner::Runner;
use super::self_test::self_test;
use crate::judge::judgement::CaseReport;
use crate::judge::reason::{Cause, Reason};
use crate::kit::wire;
use crate::lang::{Crash, Language, Source};
use anyhow::Result;
use std::sync::Arc;
use std::time::Duration;

/// The error tells why a solution failed before any case.
pub type Loaded<T> = Result<T, Box<CaseReport>>;

pub struct Solution<'a> {
    pub runner: Runner<'a>,
    /// A second process, which loads while the first one does.
    pub spare: Option<Runner<'a>>,
    /// The build that stopped at an overflow, once it has.
    overflowed: Option<(Arc<Program<'a>>, Crash)>,
}

impl<'a> Solution<'a> {
    pub fn load(
        context: BuildContext<'a>,
        language: &'static dyn Language,
        source: &Source,
        wrapping: bool,
    ) -> Result<Loaded<Solution<'a>>> {
        Solution::load_with(context, language, source, wrapping, false)
    }

    /// For a check, whose search needs a process of its own.
    pub fn load_with_spare(
        context: BuildContext<'a>,
        language: &'static dyn Language,
        source: &Source,
    ) -> Result<Loaded<Solution<'a>>> {
        Solution::load_with(context, language, source, false, true)
    }

    fn load_with(
        context: BuildContext<'a>,
        language: &'static dyn Language,
        source: &Source,
        wrapping: bool,
        has_spare: bool,
    ) -> Result<Loaded<Solution<'a>>> {
        let (cause, printed) = match context.build(language, source, wrapping)? {
            Err(crash) => (context.cause_of_crash(language, crash), String::new()),
            Ok(program) => {
                let mut runner = Runner::new(Arc::new(program));
                let mut spare = has_spare.then(|| Runner::for_search(runner.program.clone()));
                [&mut runner].into_iter().chain(&mut spare).try_for_each(Runner::launch)?;
                match runner.start()? {
                    None => return Ok(Ok(Solution { runner, spare, overflowed: None })),
                    Some(outcome) => (outcome.cause(&runner.program), runner.printed),
                }
            }
        };
        let reason = Reason::new(cause, &source.name);
        // With no line to blame, it may be that nothing at all builds or starts here.
        if reason.line().is_none() && !matches!(reason.cause, Cause::WrongSignature { .. }) {
            self_test(language, context.cache)?;
        }
        Ok(Err(Box::new(CaseReport { reason: Some(reason), printed, ..CaseReport::default() })))
    }

    /// Runs `work`; and again, with integers that wrap, if `overflow_in` finds that it met one.
    pub fn run<T>(
        &mut self,
        mut work: impl FnMut(&mut Runner<'a>) -> Result<T>,
        overflow_in: impl Fn(&T) -> Option<&Crash>,
    ) -> Result<Loaded<T>> {
        let (result, first) = (work(&mut self.runner)?, self.runner.program.clone());
        let Some(overflow) = overflow_in(&result).filter(|_| !first.wrapping) else {
            return Ok(Ok(result));
        };
        match Solution::load(first.context, first.language, &first.source, true)? {
            Ok(rebuilt) => self.runner = rebuilt.runner,
            Err(failure) => return Ok(Err(failure)),
        }
        self.overflowed = Some((first, overflow.clone()));
        work(&mut self.runner).map(Ok)
    }

    /// The first overflow that the solution met.
    pub fn overflow(&self) -> Option<&Crash> {
        self.overflowed.as_ref().map(|(_, overflow)| overflow)
    }

    /// Adds an overflow to a failure's reason if there is one on its very input, and says if so.
    pub fn blame_overflow(&self, failure: &mut CaseReport, time_limit: Duration) -> Result<bool> {
        let (Some((program, _)), Some(input), Some(reason)) =
            (&self.overflowed, &failure.input, &mut failure.reason)
        else {
            return Ok(false);
        };
        let mut runner = Runner::new(program.clone());
        runner.time_limit = time_limit;
        let outcome = runner.ask(&wire::encode_list(input).into())?;
        let Some(overflow) = outcome.overflow() else { return Ok(false) };
        if reason.cause != Cause::Crashed(overflow.clone()) {
            reason.overflow = Some(overflow.clone());
        }
        Ok(true)
    }
}
