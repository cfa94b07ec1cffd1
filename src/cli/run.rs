use super::solution::{Solution, Target, parse_input};
use super::watch::{Watch, WatchEvent};
use super::{Context, check};
use crate::judge::{self, Submission, Verdict};
use crate::sandbox::interrupt::{self, Interrupted};
use crate::ui;
use anyhow::{Result, ensure};
use std::process::ExitCode;

/// Run a solution on the examples or on your own input. Records nothing
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drill run\n  drill run --watch\n  drill run two-sum --input 'nums = [3, 3], target = 6'"
)]
pub struct Run {
    #[command(flatten)]
    solution: Solution,
    /// One input instead of the examples: JSON, `name = value` pairs, or @FILE
    #[arg(long, value_name = "JSON", allow_hyphen_values = true)]
    input: Option<String>,
    /// Run again on every save; Enter submits a check
    #[arg(long)]
    watch: bool,
}

impl Run {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        ensure!(
            !(self.watch && context.json),
            "--watch prints many results, and --json one; leave one of them out"
        );
        let mut target = self.solution.resolve(context)?;
        if !self.watch {
            return Ok(super::exit_code(self.once(context, &target)?));
        }
        interrupt::catch()?;
        let mut watch = Watch::new(&target.path)?;
        ui::run::clear();
        self.once(context, &target)?;
        while !ui::reader_has_left() {
            ui::run::watching(&target.submission.source.name).print()?;
            let progress = context.store.progress(context.now())?;
            let event = match progress.running_mock_with(&target.card.id, context.now()) {
                Some(mock) => {
                    let time_left =
                        || format!("Mock interview: {}.", ui::mock::time_left(mock, context.now()));
                    let line = ui::progress::live_line(time_left())?;
                    watch.wait(|| line.set_message(time_left()))?
                }
                None => watch.wait(|| {})?,
            };
            ui::run::clear();
            match self.respond(context, &mut target, event) {
                Ok(true) => break,
                Ok(false) => {}
                Err(error) if error.is::<Interrupted>() => return Err(error),
                // A file that is half saved, or empty for a moment, is no reason to stop watching.
                Err(error) => ui::error(&ui::reason::of_error(&error)),
            }
        }
        Ok(ExitCode::SUCCESS)
    }

    /// True once a check has been accepted.
    fn respond(&self, context: &Context, target: &mut Target, event: WatchEvent) -> Result<bool> {
        target.submission = Submission::read(&target.path, target.submission.source.name.clone())?;
        match event {
            WatchEvent::Saved => self.once(context, target).map(|_| false),
            WatchEvent::Enter => {
                Ok(check::submit(context, target, None, false)? == Verdict::Accepted)
            }
        }
    }

    /// True when every answer is right.
    fn once(&self, context: &Context, target: &Target) -> Result<bool> {
        let Target { card, also_fits, submission, arguments, .. } = target;
        let input = self.input.as_deref().map(|written| parse_input(card, written)).transpose()?;
        let results =
            context.judging("Running", |cache| judge::run(card, submission, input, cache))?;
        let report = ui::run::Report { card, also_fits, submission, arguments, results: &results };
        context.report(|| report.json(), || report.screen(!self.watch))?;
        Ok(results.verdict == Verdict::Accepted)
    }
}
