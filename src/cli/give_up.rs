use super::Context;
use crate::ui;
use anyhow::Result;
use std::process::ExitCode;

/// End the attempt as a lapse, and read the explanation
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  drill give-up\n  drill give-up 1")]
pub struct GiveUp {
    /// An id, number, title or prefix [default: the latest open attempt's]
    card: Option<String>,
}

impl GiveUp {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let card = context.card_or_open(self.card.as_deref())?;
        super::mock::refuse_while_running(context, card, "its lesson stays hidden")?;
        // Worked out first, so that a card that cannot be explained records nothing.
        let explain = || super::explain::explanation(context, card, None, context.language(None)?);
        let explanation = card.has_tests().then(explain).transpose()?;
        let now = context.now();
        let recorded = context.store.record_giving_up(&card.id, now)?;
        let reminders = context.reminders(card)?;
        let report = ui::review::Closed { card, recorded, reminders, explanation, today: now.day };
        context.report(|| report.json(), || report.screen().paged())?;
        Ok(ExitCode::SUCCESS)
    }
}
