use super::Context;
use crate::ui::{self, today::TodayReport};
use anyhow::Result;
use std::process::ExitCode;

/// Show today's queue, your streak and whether you are on track (the default command)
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
        for card in progress.dated_ahead() {
            ui::warning(&format!(
                "`{card}` has a review dated in the future, so it counts as due; check this machine's clock. `drill undo {card}` takes that review back"
            ));
        }
        if progress.plan(now.day).is_some_and(|plan| (plan.started - now.day).num_days() > 1) {
            ui::warning(
                "the plan was made on a day that is still to come; check this machine's clock, or set the date again with `drill plan --date`",
            );
        }
        // A script does not count as being told. A history that cannot be written to says it again.
        let ended = progress.newly_ended_plan(now.day);
        let _ = ended
            .filter(|_| !context.json)
            .map(|(id, _)| context.store.record_plan_ended(*id, now));
        context.with_situation(&progress, now.day, |situation| {
            let report = TodayReport {
                situation,
                queue: situation.queue(),
                forecast: situation.planner().map(|planner| planner.forecast()),
                ended_plan: ended.and_then(|(_, plan)| plan.date),
                now,
                with_backlog: self.all,
            };
            context.report(|| report.json(), || report.screen())
        })?;
        Ok(ExitCode::SUCCESS)
    }
}
