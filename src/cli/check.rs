use super::Context;
use super::solution::{Solution, Target};
use crate::deck::{self, Card};
use crate::judge::{self, CaseReport, Depth, Judgement, Options, Verdict};
use crate::sandbox::interrupt;
use crate::store::{CheckRecord, Recorded};
use crate::trainer::Moment;
use crate::ui::check::Report;
use anyhow::Result;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

/// Short enough to retype.
const SEEDS: u64 = 1_000_000;
/// Every later check runs these, so there is a bound.
const MOST_COUNTEREXAMPLES: usize = 200;

/// Judge a solution against the hidden tests, and schedule its next review
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drill check\n  drill check my_solution.rs\n  drill check 323\n  drill check rob.py --card 213 --practice\n  drill check --seed 8121"
)]
pub struct Check {
    #[command(flatten)]
    solution: Solution,
    /// Record nothing
    #[arg(long)]
    practice: bool,
    /// Replay the fresh cases of an earlier check
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Check {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let verdict = submit(context, &self.solution.resolve(context)?, self.seed, self.practice)?;
        Ok(super::exit_code(verdict == Verdict::Accepted))
    }
}

/// Judges, records, and only then prints.
pub fn submit(
    context: &Context,
    target: &Target,
    seed: Option<u64>,
    is_practice: bool,
) -> Result<Verdict> {
    let card = target.card;
    // The attempt's timer stops now, not when the compiler does.
    let now = context.now();
    let seed = seed.unwrap_or_else(random_seed);
    let stored = context.store.counterexamples(&card.id)?;
    let readable = stored.iter().filter_map(|text| {
        deck::input_from_json(&card.signature, &serde_json::from_str(text).ok()?).ok()
    });
    let counterexamples = &mut readable.take(MOST_COUNTEREXAMPLES);
    let options = Options { seed, counterexamples, depth: Depth::Measure };
    let mut judgement = context
        .judging("Judging", |cache| judge::check(card, &target.submission, options, cache))?;
    interrupt::check()?;

    let recorded =
        if is_practice { None } else { Some(record(context, target, &judgement, seed, now)?) };
    let progress = match &recorded {
        Some(recorded) => &recorded.progress,
        None => &context.store.progress(now)?,
    };
    if progress.running_mock_with(&card.id, now).is_some() {
        hide_diagnosis(&mut judgement);
    }
    let is_closed = recorded.as_ref().is_some_and(|recorded| recorded.grade.is_some());
    let report = Report {
        card,
        also_fits: &target.also_fits,
        submission: &target.submission,
        arguments: &target.arguments,
        seed,
        judgement: &judgement,
        recorded: recorded.as_ref(),
        reminders: if is_closed { context.reminders(card)? } else { Default::default() },
        progress,
        next_card: context.queue(progress, now.day).cards().next(),
        now,
    };
    let too_large =
        judgement.failure.as_ref().filter(|_| !context.json && report.summarises_input());
    let saved_input = too_large.and_then(|failure| save_input(context, card, failure));
    context.report(|| report.json(), || report.screen(saved_input.as_deref()))?;
    Ok(judgement.verdict)
}

pub fn random_seed() -> u64 {
    uuid::Uuid::new_v4().as_u64_pair().1 % SEEDS
}

/// For a mock. The name of an edge case can say as much as a diagnosis, and growth is kept for
/// the debrief.
pub fn hide_diagnosis(judgement: &mut Judgement) {
    judgement.growth = Default::default();
    if let Some(failure) = &mut judgement.failure {
        (failure.pitfall, failure.pattern, failure.case_name) = (None, None, None);
    }
}

fn record(
    context: &Context,
    target: &Target,
    judgement: &Judgement,
    seed: u64,
    now: Moment,
) -> Result<Recorded> {
    let (card, failure) = (target.card, judgement.failure.as_ref());
    let counterexample = failure
        .filter(|failure| failure.is_counterexample)
        .and_then(|failure| input_text(card, failure));
    let submission = CheckRecord {
        card: &card.id,
        target_minutes: card.target_minutes,
        language: target.submission.language.name(),
        verdict: judgement.verdict,
        seed,
        passed: judgement.passed as u32,
        total: judgement.total as u32,
        pitfall: failure.and_then(|failure| failure.pitfall.as_deref()),
        growth: judgement.growth.growth,
        file: &target.path,
        code: &target.submission.source.text,
        counterexample: counterexample.as_deref(),
    };
    context.store.record_check(&submission, now)
}

fn input_text(card: &Card, failure: &CaseReport) -> Option<String> {
    failure.input.as_ref().map(|input| deck::input_to_text(&card.signature, input))
}

/// For an input too large for the screen. The verdict stands even if the file cannot be written.
fn save_input(context: &Context, card: &Card, failure: &CaseReport) -> Option<PathBuf> {
    let folder = context.paths.workspace.join(&card.id);
    let path = folder.join("failing-input.json");
    fs::create_dir_all(&folder).ok()?;
    fs::write(&path, input_text(card, failure)?).ok().map(|()| path)
}
