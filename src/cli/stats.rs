use super::Context;
use crate::ui;
use anyhow::Result;
use std::process::ExitCode;

/// Show streaks, a calendar, the next two weeks and your weak spots
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  drill stats\n  drill stats --json")]
pub struct Stats {}

impl Stats {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let now = context.now();
        let (progress, totals) = context.store.totals(now)?;
        let stats = totals.finish(context.deck(), &progress, now.day);
        context.report(|| ui::stats::json(&stats), || ui::stats::screen(&stats, context.deck()))?;
        Ok(ExitCode::SUCCESS)
    }
}
