use super::{Context, editor, workspace};
use crate::cache::Cache;
use crate::deck::Card;
use crate::lang;
use crate::trainer::{Day, Progress};
use crate::ui;
use crate::ui::card::Statement;
use crate::ui::start::StartReport;
use anyhow::{Result, bail};
use std::process::ExitCode;

/// Open an attempt: write a starter, start the timer and open your editor
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drill start\n  drill start 1 --lang python\n  drill start --no-edit"
)]
pub struct Start {
    /// An id, number, title or prefix [default: the first in today's queue]
    card: Option<String>,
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
        let card = match &self.card {
            Some(query) => context.deck().find(query)?,
            None => first_in_line(context, &before, now.day)?,
        };
        let statement = Statement::of(card)?;
        let open =
            context.store.open_attempts(now)?.into_iter().find(|attempt| attempt.card == card.id);
        let files = open.map(|attempt| attempt.files).unwrap_or_default();
        let under_way = files
            .first()
            .filter(|file| lang::named(&file.language).is_ok())
            .map(|file| file.language.as_str());
        let language = context.language(self.lang.as_deref().or(under_way))?;

        let starter = language.starter_with_notes(card, &statement.as_notes());
        let solution = workspace::prepare(
            &context.paths.workspace.join(&card.id),
            language,
            &starter,
            &files,
            now.day,
        )?;
        let progress =
            context.store.record_start(&card.id, language.name(), &solution.file, now)?;
        let report = StartReport {
            card,
            statement,
            language: language.name(),
            file: &solution.file,
            reopened: solution.reopened,
            kept: solution.kept.as_deref(),
            progress: &progress,
            now,
        };
        context.report(|| report.json(), || report.screen())?;
        // Better to learn this now than with a finished solution.
        if let Err(missing) = language.toolchain(&Cache::open(&context.paths.cache)?) {
            ui::warning(&format!("{missing}, or choose another language with --lang"));
        }
        if !self.no_edit && !context.json {
            editor::open(&solution.file, &context.config);
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn first_in_line<'a>(context: &'a Context, progress: &Progress, today: Day) -> Result<&'a Card> {
    let queue = context.queue(progress, today);
    let open =
        || progress.open_attempts(today).find_map(|attempt| context.deck().get(&attempt.card));
    if let Some(card) = queue.cards().next().or_else(open) {
        return Ok(card);
    }
    match queue
        .backlog
        .first()
        .map(|(card, _)| card)
        .or(queue.practice.as_ref().map(|(card, _)| card))
    {
        Some(card) => {
            bail!("today's queue is empty; to go on, name a card: `drill start {}`", card.id)
        }
        None => bail!("today's queue is empty; to go on, name a card from `drill list`"),
    }
}
