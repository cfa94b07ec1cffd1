use super::Context;
use crate::trainer::Quality;
use crate::ui;
use anyhow::{Result, ensure};
use std::process::ExitCode;

const EXAMPLES: &str = "\
5: solved in time, first try.  4: slowly, or after a slip.  3: with a hint.  0 to 2: not solved.

Examples:
  drill done snakes-and-ladders 4";

/// Rate your attempt at a card that has no tests
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Done {
    /// An id, title or prefix
    card: String,
    /// From 0 (forgotten) to 5 (effortless); below 3 is a lapse
    #[arg(value_parser = super::rate::quality, allow_negative_numbers = true)]
    quality: Quality,
}

impl Done {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let card = context.deck().find(&self.card)?;
        ensure!(
            !card.has_tests(),
            "{} has tests, so drill grades it; `drill start {}` opens it, and `drill check` judges it",
            card.title,
            card.id
        );
        let now = context.now();
        let recorded = context.store.record_done(&card.id, self.quality, now)?;
        let reminders = context.reminders(card)?;
        let report =
            ui::review::Closed { card, recorded, reminders, explanation: None, today: now.day };
        context.report(|| report.json(), || report.screen())?;
        Ok(ExitCode::SUCCESS)
    }
}
