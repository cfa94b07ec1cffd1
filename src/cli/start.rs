use super::workspace::{self, SolutionFile};
use super::{Context, editor};
use crate::cache::Cache;
use crate::deck::Card;
use crate::lang::{self, Language};
use crate::store::{StartRecord, WorkFile};
use crate::trainer::{Day, Progress};
use crate::ui;
use crate::ui::card::Statement;
use crate::ui::start::StartReport;
use anyhow::{Context as _, Result, bail};
use std::process::ExitCode;

/// Open an attempt: write a starter, start the timer and open your editor
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drill start\n  drill start 1 --lang python\n  drill start --topic graphs\n  drill start --no-edit"
)]
pub struct Start {
    /// An id, number, title or prefix [default: the first in today's queue]
    card: Option<String>,
    /// Open the most useful card of this topic
    #[arg(long, value_name = "TEXT", conflicts_with = "card")]
    topic: Option<String>,
    /// The language to solve it in [default: the config's, else the one last used]
    #[arg(long, ignore_case = true, value_parser = super::language_names())]
    lang: Option<String>,
    /// Do not open the editor
    #[arg(long)]
    no_edit: bool,
}

impl Start {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let now = context.now();
        let before = context.store.progress(now)?;
        let card = match (&self.card, &self.topic) {
            (Some(query), _) => context.deck().find(query)?,
            (_, Some(topic)) => most_useful(context, &before, now.day, topic)?,
            _ => first_in_line(context, &before, now.day)?,
        };
        let statement = Statement::of(card)?;
        let open = before.open_attempt(&card.id);
        let files = open.map(|attempt| context.store.files_of(&card.id, attempt.sequence));
        let files = files.transpose()?.unwrap_or_default();
        let under_way = files
            .first()
            .filter(|file| lang::named(&file.language).is_ok())
            .map(|file| file.language.as_str());
        let language = context.language(self.lang.as_deref().or(under_way))?;

        let solution =
            card.has_tests().then(|| prepare_file(context, card, language, &files, now.day));
        let solution = solution.transpose()?;
        let file = solution.as_ref().map(|solution| solution.file.as_path());
        let record = StartRecord { card: &card.id, language: language.name(), file };
        let progress = context.store.record_start(&record, now)?;
        let report = StartReport {
            card,
            statement,
            language: language.name(),
            file,
            reopened: solution.as_ref().map_or(open.is_some(), |solution| solution.reopened),
            kept: solution.as_ref().and_then(|solution| solution.kept.as_deref()),
            progress: &progress,
            now,
        };
        context.report(|| report.json(), || report.screen())?;
        let Some(file) = file else { return Ok(ExitCode::SUCCESS) };
        // Better to learn this now than with a finished solution.
        if let Err(missing) = language.toolchain(&Cache::open(&context.paths.cache)?) {
            ui::warning(&format!("{missing}, or choose another language with --lang"));
        }
        if !self.no_edit && !context.json {
            editor::open(&[file], &context.config);
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// `under_way` holds the files of the card's open attempt, the latest first.
pub fn prepare_file(
    context: &Context,
    card: &Card,
    language: &'static dyn Language,
    under_way: &[WorkFile],
    today: Day,
) -> Result<SolutionFile> {
    let starter = language.starter_with_notes(card, &Statement::of(card)?.as_notes());
    workspace::prepare(
        &context.paths.workspace.join(&card.id),
        language,
        &starter,
        under_way,
        today,
    )
}

fn most_useful<'a>(
    context: &'a Context,
    progress: &Progress,
    today: Day,
    topic: &str,
) -> Result<&'a Card> {
    let topics = context.deck().topics_meant_by(topic)?;
    let is_wanted = |card: &Card| topics.contains(card.topic.as_str());
    let card =
        context.with_situation(progress, today, |situation| situation.most_useful(is_wanted));
    card.context("every card of that topic is suspended; `drill resume CARD` brings one back")
}

fn first_in_line<'a>(context: &'a Context, progress: &Progress, today: Day) -> Result<&'a Card> {
    let queue = context.queue(progress, today);
    let open = |only_in_mock: bool| {
        let mut open = progress.open_attempts().filter(|it| !only_in_mock || it.mock.is_some());
        open.find_map(|attempt| context.deck().get(&attempt.card))
    };
    if let Some(card) = open(true).or(queue.cards().next()).or_else(|| open(false)) {
        return Ok(card);
    }
    let backlog = queue.backlog.first().map(|task| task.card);
    let why = if queue.is_rest_day { "today is a rest day" } else { "today's queue is empty" };
    match backlog.or(queue.practice.map(|(card, _)| card)) {
        Some(card) => bail!("{why}; to go on, name a card: `drill start {}`", card.id),
        None => bail!("{why}; to go on, name a card from `drill list`"),
    }
}
