use super::Context;
use crate::ui;
use anyhow::Result;
use serde_json::json;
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
        // Worked out first, so that a card that cannot be explained records nothing.
        let explanation =
            super::explain::explanation(context, card, None, context.language(None)?)?;
        let now = context.now();
        let recorded = context.store.record_giving_up(&card.id, now)?;
        let document = || {
            json!({
                "card": card.id,
                "review": ui::review::json(recorded.change.review()),
                "streak": recorded.streak,
                "explanation": explanation.json(),
            })
        };
        context.report(document, || ui::review::gave_up(&explanation, &recorded, now.day))?;
        Ok(ExitCode::SUCCESS)
    }
}
