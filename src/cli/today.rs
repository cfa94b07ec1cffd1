use super::Context;
use crate::ui::today::TodayReport;
use anyhow::Result;
use std::process::ExitCode;

/// Show today's queue and your streak (the default command)
#[derive(clap::Args, Default)]
#[command(after_help = "Examples:\n  drill\n  drill today --all")]
pub struct Today {
    /// Also list the due cards beyond today's limit
    #[arg(long)]
    all: bool,
}

impl Today {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let now = context.now();
        let progress = context.store.progress(now)?;
        let queue = context.queue(&progress, now.day);
        let report = TodayReport {
            deck: context.deck(),
            queue: &queue,
            progress: &progress,
            now,
            with_backlog: self.all,
        };
        context.report(|| report.json(), || report.screen())?;
        Ok(ExitCode::SUCCESS)
    }
}
