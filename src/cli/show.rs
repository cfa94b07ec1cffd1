use super::Context;
use crate::ui::card::Statement;
use anyhow::Result;
use std::process::ExitCode;

/// Show a card's statement, examples and constraints
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  drill show 1\n  drill show 1 --json")]
pub struct Show {
    /// An id, number, title or prefix [default: the latest open attempt's]
    card: Option<String>,
}

impl Show {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let statement = Statement::of(context.card_or_open(self.card.as_deref())?)?;
        let now = context.now();
        let progress = context.store.progress(now)?;
        context.report(|| statement.json(&progress), || statement.screen(&progress, now.day))?;
        Ok(ExitCode::SUCCESS)
    }
}
