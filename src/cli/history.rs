use super::Context;
use crate::trainer::{Attempt, EventId};
use crate::ui::history::HistoryReport;
use anyhow::Result;
use std::num::NonZeroUsize;
use std::process::ExitCode;

const LISTED: usize = 20;

/// Show past attempts, the latest first
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drill history\n  drill history 1 --code\n  drill history --limit 100"
)]
pub struct History {
    /// An id, number, title or prefix [default: every card]
    card: Option<String>,
    /// Also show the code that was judged
    #[arg(long)]
    code: bool,
    /// Show this many attempts [default: 20; 1 with --code and no card; all with --json]
    #[arg(long, short = 'n', value_name = "N")]
    limit: Option<NonZeroUsize>,
}

impl History {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let now = context.now();
        let card = self.card.as_deref().map(|query| card_id(context, query)).transpose()?;
        let is_wanted = |attempt: &Attempt| card.is_none_or(|card| attempt.card == card);
        let mut attempts = Vec::new();
        let progress = context
            .store
            .replay(now, &mut |attempt| attempts.extend(Some(attempt).filter(is_wanted)))?;
        attempts.extend(progress.open_attempts(now.day).filter(|open| is_wanted(open)).cloned());
        attempts.sort_by_key(|attempt| std::cmp::Reverse(attempt.sequence));

        let total = attempts.len();
        attempts.truncate(match self.limit {
            Some(limit) => limit.get(),
            None if context.json => total,
            None if self.code && card.is_none() => 1,
            None => LISTED,
        });
        let checks: Vec<EventId> =
            attempts.iter().flat_map(|attempt| &attempt.checks).map(|(event, _)| *event).collect();
        let code = self.code.then(|| context.store.code(&checks)).transpose()?;
        let report =
            HistoryReport { deck: context.deck(), card, attempts, total, code, today: now.day };
        context.report(|| report.json(), || report.screen())?;
        Ok(ExitCode::SUCCESS)
    }
}

/// A card that has left the deck still answers to its id.
fn card_id<'a>(context: &'a Context, query: &'a str) -> Result<&'a str> {
    let now = context.now();
    let progress = context.store.progress(now)?;
    if progress.state(query).is_some() || progress.open_attempt(query, now.day).is_some() {
        return Ok(query);
    }
    Ok(&context.deck().find(query)?.id)
}
