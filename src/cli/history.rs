use super::Context;
use crate::trainer::{Attempt, Day, Ending, EventId};
use crate::ui::diff::{AcceptedSolution, DiffReport};
use crate::ui::history::HistoryReport;
use crate::ui::words;
use anyhow::{Context as _, Result, anyhow};
use std::num::NonZeroUsize;
use std::process::ExitCode;

const LISTED: usize = 20;

/// Show past attempts, the latest first
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drill history\n  drill history 1 --code\n  drill history 1 --diff\n  drill history --limit 100"
)]
pub struct History {
    /// An id, number, title or prefix [default: every card]
    card: Option<String>,
    /// Also show the code that was judged
    #[arg(long)]
    code: bool,
    /// Compare the card's last two accepted solutions
    #[arg(long, conflicts_with_all = ["code", "limit"])]
    diff: bool,
    /// Show this many attempts [default: 20; 1 with --code and no card; all with --json]
    #[arg(long, short = 'n', value_name = "N")]
    limit: Option<NonZeroUsize>,
}

impl History {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let now = context.now();
        let card = self.card.as_deref().map(|query| context.card_id(query)).transpose()?;
        let is_wanted = |attempt: &Attempt| card.is_none_or(|card| attempt.card == card);
        let mut attempts = Vec::new();
        let progress = context
            .store
            .replay(now, &mut |attempt| attempts.extend(Some(attempt).filter(is_wanted)))?;
        attempts.extend(progress.open_attempts().filter(|open| is_wanted(open)).cloned());
        attempts.sort_by_key(|attempt| std::cmp::Reverse(attempt.sequence));
        if self.diff {
            return compare(context, card, &attempts, now.day).map(|()| ExitCode::SUCCESS);
        }
        let mock = progress.running_mock(now).map(|mock| mock.id);
        for attempt in attempts.iter_mut().filter(|it| it.mock.is_some() && it.mock == mock) {
            for (_, check) in &mut attempt.checks {
                (check.pitfall, check.growth) = (None, None);
            }
        }
        // They would spoil an attempt that is open.
        let closed = card.filter(|card| progress.open_attempt(card).is_none());
        let closed = closed.and_then(|card| context.deck().get(card));
        let reminders = closed.map(|card| context.reminders(card)).transpose()?.unwrap_or_default();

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
        let report = HistoryReport {
            deck: context.deck(),
            card,
            attempts,
            total,
            code,
            reminders,
            today: now.day,
        };
        context.report(|| report.json(), || report.screen())?;
        Ok(ExitCode::SUCCESS)
    }
}

/// `attempts` has the latest first.
fn compare(context: &Context, card: Option<&str>, attempts: &[Attempt], today: Day) -> Result<()> {
    let mut accepted =
        attempts.iter().filter(|attempt| attempt.ending == Ending::Accepted).peekable();
    let card = card.or(accepted.peek().map(|attempt| attempt.card.as_str()));
    let card = card.context("no solution has been accepted yet; `drill start` begins one")?;
    let mut solutions = Vec::new();
    for attempt in accepted.filter(|attempt| attempt.card == card) {
        let Some((event, check)) = attempt.checks.last().filter(|_| solutions.len() < 2) else {
            break;
        };
        let (day, language) = (attempt.day, check.language.clone());
        let code = context.store.code(&[*event])?.remove(event);
        solutions.extend(code.map(|code| AcceptedSolution { day, language, code }));
    }
    let title = context.deck().title(card);
    let [newer, older] = solutions.try_into().map_err(|found: Vec<_>| {
        let found = words::count(found.len(), "accepted solution");
        anyhow!("{title} has {found}, and --diff needs two; `drill history {card} --code` shows what there is")
    })?;
    let report = DiffReport { card, title, older, newer, today };
    context.report(|| report.json(), || report.screen())
}
