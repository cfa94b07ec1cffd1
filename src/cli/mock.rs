use super::{Context, editor, start};
use crate::deck::{Card, Difficulty};
use crate::kit::Dice;
use crate::store::StartRecord;
use crate::trainer::{MOCK_MINUTES, Mock, MockRequest, Moment, Progress, Verdict, draw_mock};
use crate::ui::debrief::Debrief;
use crate::ui::mock::MockReport;
use crate::ui::{self, words};
use anyhow::{Context as _, Result, bail, ensure};
use std::collections::HashMap;
use std::path::Path;
use std::process::ExitCode;

const EXAMPLES: &str = "\
While it runs there are no hints, lessons or diagnoses. A problem that is not solved in time is a lapse.

Examples:
  drill mock                           Start one, or see the time left
  drill mock --minutes 30 --problems 1 --difficulty hard
  drill mock --finish                  End it, and read the debrief";

/// A mock interview: unseen problems against the clock, then a debrief
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct MockCommand {
    /// The time for all problems together [default: 45]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = super::number_in(MOCK_MINUTES))]
    minutes: Option<u32>,
    /// How many problems to draw [default: 2]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = super::number_in(1..=20))]
    problems: Option<u32>,
    /// Draw only problems of this difficulty
    #[arg(long, ignore_case = true, value_parser = super::difficulty())]
    difficulty: Option<Difficulty>,
    /// The language to solve them in [default: the config's, else the one last used]
    #[arg(long, ignore_case = true, value_parser = super::language_names())]
    lang: Option<String>,
    /// Do not open the editor
    #[arg(long)]
    no_edit: bool,
    /// End the mock, and show its debrief
    #[arg(long, conflicts_with_all = ["minutes", "problems", "difficulty", "lang"])]
    finish: bool,
}

impl MockCommand {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let now = context.now();
        let progress = context.store.progress(now)?;
        let under_way = progress.unfinished_mock().filter(|mock| {
            mock.seconds_left(now) > 0
                || progress.open_attempts().any(|it| it.mock == Some(mock.id))
        });
        let asks_for_new = self.minutes.or(self.problems).is_some() || self.difficulty.is_some();
        match under_way {
            _ if self.finish => finish(context, &progress, now)?,
            Some(_) if asks_for_new => {
                bail!(
                    "a mock is under way already; `drill mock` shows it, and `drill mock --finish` ends it"
                )
            }
            Some(mock) => show(context, mock, &progress, now, false)?,
            None => self.start(context, &progress, now)?,
        }
        Ok(ExitCode::SUCCESS)
    }

    fn start(&self, context: &Context, progress: &Progress, now: Moment) -> Result<()> {
        let request = MockRequest {
            problems: self.problems.unwrap_or(2) as usize,
            minutes: self.minutes.unwrap_or(45),
            difficulty: self.difficulty,
        };
        let dice = &mut Dice::new(super::check::random_seed());
        let cards = context.with_situation(progress, now.day, |situation| {
            draw_mock(situation.deck, situation.syllabus, progress, &request, dice)
        });
        ensure!(
            cards.len() == request.problems,
            "only {} a problem that fits; ask for fewer with --problems, or for another --difficulty",
            if cards.len() == 1 {
                "1 topic has".to_owned()
            } else {
                format!("{} have", words::count(cards.len(), "topic"))
            }
        );
        let language = context.language(self.lang.as_deref())?;
        // With the clock running it would be too late to learn this.
        language.toolchain(&crate::cache::Cache::open(&context.paths.cache)?)?;
        // The first problem's last, so that its file is the latest.
        let prepare =
            |card: &&Card| Ok(start::prepare_file(context, card, language, &[], now.day)?.file);
        let mut files = cards.iter().rev().map(prepare).collect::<Result<Vec<_>>>()?;
        files.reverse();
        let starts: Vec<StartRecord> = (cards.iter().zip(&files))
            .map(|(card, file)| StartRecord {
                card: &card.id,
                language: language.name(),
                file: Some(file),
            })
            .collect();
        let progress = context.store.record_mock(&starts, request.minutes, now)?;
        progress
            .unfinished_mock()
            .map_or(Ok(()), |mock| show(context, mock, &progress, now, true))?;
        if !self.no_edit && !context.json {
            editor::open(&files.iter().map(Path::new).collect::<Vec<_>>(), &context.config);
        }
        Ok(())
    }
}

fn show(
    context: &Context,
    mock: &Mock,
    progress: &Progress,
    now: Moment,
    is_new: bool,
) -> Result<()> {
    let files = mock.problems.iter().map(|problem| {
        let files = context.store.files_of(&problem.card, mock.sequence)?;
        Ok(files.into_iter().next().map(|file| file.path))
    });
    let files = files.collect::<Result<_>>()?;
    let report = MockReport { deck: context.deck(), mock, files, progress, now, is_new };
    context.report(|| report.json(), || report.screen())
}

fn finish(context: &Context, progress: &Progress, now: Moment) -> Result<()> {
    let mock =
        progress.unfinished_mock().context("no mock is under way; `drill mock` starts one")?;
    let mut stated = HashMap::new();
    let accepted = mock.problems.iter().filter(|it| it.verdict == Some(Verdict::Accepted));
    for card in accepted.filter_map(|problem| context.deck().get(&problem.card)) {
        let answer = (!context.json).then(|| ui::debrief::ask_complexity(card)).flatten();
        stated.extend(answer.map(|answer| (card.id.as_str(), answer)));
    }
    let (mock, progress) = context.store.finish_mock(mock.id, now)?;
    let notes = context.store.notes()?;
    let report = Debrief { deck: context.deck(), mock, progress, stated, notes, today: now.day };
    context.report(|| report.json(), || report.screen())
}

/// A running mock keeps back whatever would help with its problems.
pub fn refuse_while_running(context: &Context, card: &Card, what: &str) -> Result<()> {
    let now = context.now();
    ensure!(
        context.store.progress(now)?.running_mock_with(&card.id, now).is_none(),
        "{} is part of the mock that is running, so {what}; `drill mock --finish` ends it",
        card.title
    );
    Ok(())
}
