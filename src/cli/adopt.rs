use super::{Context, check, solution_files};
use crate::cache::Cache;
use crate::deck::Deck;
use crate::judge::{self, Depth, Options, Submission, Verdict};
use crate::sandbox::interrupt::{self, Interrupted};
use crate::ui;
use crate::ui::adopt::{AdoptReport, JudgedFile, SkipReason, SkippedFile};
use anyhow::Result;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const EXAMPLES: &str = "\
A card with an accepted file becomes known. No file is changed, and nothing counts as a review or a
failed check. Hidden files, and those that a .gitignore names, are passed over.

Examples:
  drill adopt ~/my-old-solutions
  drill adopt two_sum.py graphs/";

/// Judge the solutions that you already have, and mark their cards as known
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Adopt {
    /// Files and folders
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
}

impl Adopt {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        // A history that cannot be used should not come to light after minutes of judging.
        context.store.progress(context.now())?;
        interrupt::catch()?;
        let (sources, mut skipped) = solution_files::find(&self.paths)?;
        let (deck, cache) = (context.deck(), Cache::open(&context.paths.cache)?);
        let bar = ui::progress::bar(sources.len());
        let results = judge::on_all_cores(&sources, |path| {
            bar.set_message(ui::style::plain(path.display()));
            let judged = judge_file(deck, path, &cache);
            bar.inc(1);
            judged
        })?;
        drop(bar);
        let mut files = Vec::new();
        for (path, result) in sources.into_iter().zip(results) {
            match result {
                Ok(judged) => files.extend(judged),
                Err(reason) => skipped.push(SkippedFile { path, reason }),
            }
        }
        interrupt::check()?;

        let accepted = files.iter().filter(|file| file.judgement.verdict == Verdict::Accepted);
        let ids =
            Vec::from_iter(accepted.map(|file| file.card.id.as_str()).collect::<BTreeSet<_>>());
        let now = context.now();
        let progress = match ids.is_empty() {
            true => context.store.progress(now)?,
            false => context.store.set_known(&ids, true, now)?,
        };
        for file in &mut files {
            if progress.running_mock_with(&file.card.id, now).is_some() {
                check::hide_diagnosis(&mut file.judgement);
            }
        }
        let (known, reviewed) = ids.into_iter().partition(|id| progress.is_known(id));
        let has_plan = progress.plan(now.day).is_some();
        let report = AdoptReport { files, skipped, known, reviewed, has_plan };
        context.report(|| report.json(), || report.screen())?;
        Ok(ExitCode::SUCCESS)
    }
}

/// The outer error ends the whole command; the inner one concerns this file alone.
fn judge_file<'a>(
    deck: &'a Deck,
    path: &Path,
    cache: &Cache,
) -> Result<Result<Vec<JudgedFile<'a>>, SkipReason>> {
    interrupt::check()?;
    match judge_as_each_card(deck, path, cache) {
        Ok(judged) if judged.is_empty() => Ok(Err(SkipReason::NoCard)),
        Ok(judged) => Ok(Ok(judged)),
        Err(error) if error.is::<Interrupted>() => Err(error),
        Err(error) => Ok(Err(SkipReason::Error(ui::reason::of_error(&error)))),
    }
}

/// Where cards share an entry's name, the file is taken for the one that it does best on, or for
/// the oldest of those that accept it.
fn judge_as_each_card<'a>(
    deck: &'a Deck,
    path: &Path,
    cache: &Cache,
) -> Result<Vec<JudgedFile<'a>>> {
    let submission = Submission::read(path, path.display().to_string())?;
    let mut judged: Vec<JudgedFile> = Vec::new();
    for card in judge::candidates(deck, &submission, &std::path::absolute(path)?)? {
        let card = super::solution::with_tests(card)?;
        let counterexamples = &mut std::iter::empty();
        let options = Options { seed: check::random_seed(), counterexamples, depth: Depth::Growth };
        let judgement = judge::check(card, &submission, options, cache)?;
        let submission = Submission { source: submission.source.clone(), ..submission };
        judged.push(JudgedFile { submission, card, judgement });
    }
    let merit = |file: &JudgedFile| {
        let verdict = file.judgement.verdict;
        // How many cases an accepted file passed says nothing about which card it was meant for.
        let passed = if verdict == Verdict::Accepted { usize::MAX } else { file.judgement.passed };
        (verdict != Verdict::CompileError, passed, Reverse(file.card.edition))
    };
    judged.sort_by_key(|file| Reverse(merit(file)));
    let mut entries = BTreeSet::new();
    judged.retain(|file| entries.insert(file.card.signature.entry_names()[0].clone()));
    Ok(judged)
}
