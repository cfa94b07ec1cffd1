//! The path of one check: build, run the hidden set, and account for the result.

use crate::cache::Cache;
use crate::deck::Card;
use crate::judge::cases::{self, Case, Constants};
use crate::judge::explain::Investigation;
use crate::judge::extras::attempt;
use crate::judge::identify::Submission;
use crate::judge::judgement::{CaseReport, Depth, Judgement, Step, Usage, Warning};
use crate::judge::measure;
use crate::judge::oracle::Oracle;
use crate::judge::program::{BuildContext, Loaded, Outcome, Runner, Solution};
use crate::judge::reason::Verdict;
use crate::judge::run::{self, PROBING_SHARE, Searched, TestRun, first_large};
use crate::judge::threads::{join, spawn};
use crate::kit::Value;
use crate::sandbox;
use anyhow::Result;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

/// The search waits for these. Most runaways show here, and should not run twice over.
const OPENING_CASES: usize = 16;

pub struct Options<'a> {
    /// For the fresh cases.
    pub seed: u64,
    /// Inputs that this user's solutions have failed before.
    pub counterexamples: &'a mut (dyn Iterator<Item = Vec<Value>> + Send),
    pub depth: Depth,
}

/// Several threads may check at once, with one cache: see [`super::threads::on_all_cores`].
pub fn check(
    card: &Card,
    submission: &Submission,
    options: Options,
    cache: &Cache,
) -> Result<Judgement> {
    let context = BuildContext { card, cache };
    let mut warnings = Vec::new();
    // The cases are made while the compiler runs.
    let (loaded, prepared) = thread::scope(|scope| -> Result<_> {
        let preparing = spawn(scope, || -> Result<_> {
            let mut oracle = Oracle::new(context)?;
            let cases =
                cases::hidden_set(&mut oracle, Some(options.seed), options.counterexamples)?;
            let constants = Constants::of(&submission.language.outline(&submission.source.text));
            let make = || cases::search_cases(&mut oracle, &cases, options.seed, &constants);
            let search = attempt(Step::Search, &mut warnings, make)?.unwrap_or_default();
            oracle.stop_processes();
            sandbox::release_free_memory();
            Ok((oracle, cases, search))
        })?;
        let loaded = Solution::load_with_spare(context, submission.language, &submission.source);
        Ok((loaded, join(preparing)))
    })?;
    let (loaded, (mut oracle, cases, search)) = (loaded?, prepared?);
    let mut judgement = judge(&mut oracle, &cases, &search, loaded, options.depth)?;
    judgement.warnings.append(&mut warnings);
    Ok(judgement)
}

/// `search` counts after the small `cases`, and before the large ones.
pub fn judge<'a>(
    oracle: &mut Oracle<'a>,
    cases: &[Case],
    search: &[Case],
    loaded: Loaded<Solution<'a>>,
    depth: Depth,
) -> Result<Judgement> {
    let planned = cases.len() + search.len();
    let mut solution = match loaded {
        Ok(solution) => solution,
        Err(failure) => return Ok(failed(*failure, 0, planned)),
    };
    let benchmark = measure::benchmark_case(cases).filter(|_| depth == Depth::Measure);
    let mut warnings = Vec::new();
    let mut spare = solution.spare.take();
    let run = |runner: &mut Runner<'a>| {
        let searcher = spare.take().unwrap_or_else(|| Runner::for_search(runner.program.clone()));
        run_all(runner, searcher, oracle, (cases, search), benchmark, &mut warnings)
    };
    let (mut test_run, searched, extra_bytes) =
        match solution.run(run, |(run, ..)| run.overflow.as_ref())? {
            Ok(results) => results,
            Err(failure) => return Ok(failed(*failure, 0, planned)),
        };
    // A division can overflow even where integers wrap.
    if let Some(overflow) = test_run.overflow.take() {
        test_run.failure.get_or_insert((test_run.answers.len(), Outcome::Crashed(overflow)));
    }

    let passed = searched.passed_with(&test_run, cases);
    let limit = solution.runner.program.time_limit();
    let cases = &*searched.merge_into(&mut test_run, cases, search, limit);

    warnings.extend(solution.runner.notes.iter().cloned().map(Warning::FromHarness));
    let (runner, mut is_overflow_blamed) = (&mut solution.runner, false);
    let judgement = if let Some((index, outcome)) = &test_run.failure {
        let probing_limit = limit / PROBING_SHARE;
        let investigation = Investigation { oracle, runner, cases, test_run: &test_run, depth };
        let mut failure = investigation.report(*index, outcome, &mut warnings)?;
        let blame = || solution.blame_overflow(&mut failure, probing_limit);
        is_overflow_blamed = attempt(Step::Diagnose, &mut warnings, blame)? == Some(true);
        failed(failure, passed, planned)
    } else {
        let cost = benchmark.map(|index| {
            let first = Usage { extra_bytes, ..test_run.answers[index].usage };
            attempt(Step::Measure, &mut warnings, || measure::cost(runner, &cases[index], first))
        });
        let growth = (depth >= Depth::Growth)
            .then(|| attempt(Step::Growth, &mut warnings, || measure::growth(runner, 0)));
        Judgement {
            verdict: Verdict::Accepted,
            passed,
            // Those of the search that ran out of time do not count.
            total: passed,
            failure: None,
            warnings: Vec::new(),
            cost: cost.transpose()?.flatten(),
            growth: growth.transpose()?.flatten().unwrap_or_default(),
        }
    };
    let overflow = solution.overflow().filter(|_| !is_overflow_blamed);
    warnings.extend(overflow.cloned().map(Warning::Overflow));
    Ok(Judgement { warnings, ..judgement })
}

fn failed(failure: CaseReport, passed: usize, total: usize) -> Judgement {
    let verdict = failure.verdict();
    Judgement {
        verdict,
        passed,
        total,
        failure: Some(failure),
        warnings: Vec::new(),
        cost: None,
        growth: Default::default(),
    }
}

/// The small cases; then, if they pass, the large ones. A second process runs the search all the
/// while. Beside the large cases, a third counts the extra memory on the case at `benchmark`, and
/// the reference is built.
fn run_all(
    runner: &mut Runner,
    searcher: Runner,
    oracle: &mut Oracle,
    (cases, search): (&[Case], &[Case]),
    benchmark: Option<usize>,
    warnings: &mut Vec<Warning>,
) -> Result<(TestRun, Searched, Option<u64>)> {
    let (mut test_run, program) = (TestRun::default(), runner.program.clone());
    let (small, opening) = (first_large(cases), first_large(cases).min(OPENING_CASES));
    test_run.run_for_verdict(runner, oracle, cases, 0..opening, warnings)?;
    if test_run.answers.len() < opening {
        return Ok((test_run, Searched::default(), None));
    }
    let (mut own_oracle, is_called_off) = (oracle.duplicate(), &AtomicBool::new(false));
    thread::scope(|scope| {
        let searching =
            spawn(scope, move || run::search(searcher, &mut own_oracle, search, is_called_off))?;
        let ran = test_run.run_for_verdict(runner, oracle, cases, opening..small, warnings);
        if ran.is_ok() && test_run.is_decided() && test_run.lacks_evidence(cases) {
            let evidence = attempt(Step::Diagnose, warnings, || join(searching))?;
            return Ok((test_run, evidence.unwrap_or_default(), None));
        }
        if ran.is_err() || test_run.is_decided() {
            is_called_off.store(true, Ordering::Relaxed);
            return ran.map(|()| (test_run, Searched::default(), None));
        }
        let measuring = benchmark.map(|index| {
            spawn(scope, move || {
                measure::build_reference_early(&program);
                measure::extra_bytes(program, &cases[index])
            })
        });
        test_run.run_for_verdict(runner, oracle, cases, small..cases.len(), warnings)?;
        let mut searched = attempt(Step::Search, warnings, || join(searching))?.unwrap_or_default();
        test_run.overflow = test_run.overflow.take().or(searched.overflow.take());
        let count = || measuring.transpose()?.map_or(Ok(None), join);
        Ok((test_run, searched, attempt(Step::Measure, warnings, count)?.flatten()))
    })
}
