use super::Context;
use crate::ui;
use anyhow::{Context as _, Result};
use serde_json::json;
use std::process::ExitCode;

/// Take back the latest review; repeat it to go further back
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  drill undo\n  drill undo coin-change")]
pub struct Undo {
    /// Take back this card's latest review [default: the latest of any card]
    card: Option<String>,
}

impl Undo {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let card = self.card.as_deref().map(|query| context.card_id(query)).transpose()?;
        let now = context.now();
        let corrected = context
            .store
            .undo(card, now)?
            .context("there is no review to take back; `drill history` shows what is recorded")?;
        context.report(
            || json!({ "card": corrected.card, "undone": ui::review::json(Some(corrected.before)), "review": ui::review::json(corrected.after) }),
            || ui::review::undone(context.deck().title(&corrected.card), &corrected, now.day),
        )?;
        Ok(ExitCode::SUCCESS)
    }
}
