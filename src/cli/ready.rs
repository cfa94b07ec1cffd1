use super::Context;
use crate::ui::ready::ReadyReport;
use anyhow::Result;
use std::process::ExitCode;

/// Am I ready? Each topic's coverage, past mocks, and what to do next
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  drill ready\n  drill ready --json")]
pub struct Ready {}

impl Ready {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let now = context.now();
        let progress = context.store.progress(now)?;
        context.with_situation(&progress, now.day, |situation| {
            let report = ReadyReport { situation, readiness: situation.readiness(), now };
            context.report(|| report.json(), || report.screen())
        })?;
        Ok(ExitCode::SUCCESS)
    }
}
