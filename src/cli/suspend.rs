use super::Context;
use crate::ui;
use anyhow::Result;
use serde_json::json;
use std::process::ExitCode;

/// The arguments of both `suspend` and `resume`.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drill suspend 1\n  drill list --state suspended\n  drill resume 1"
)]
pub struct Suspension {
    /// An id, number, title or prefix
    card: String,
}

impl Suspension {
    pub fn set(self, suspended: bool, context: &Context) -> Result<ExitCode> {
        let card = context.deck().find(&self.card)?;
        let changed = context.store.set_suspended(&card.id, suspended, context.now())?;
        context.report(
            || json!({ "card": card.id, "suspended": suspended, "changed": changed }),
            || ui::notice::suspension(card, suspended, changed),
        )?;
        Ok(ExitCode::SUCCESS)
    }
}
