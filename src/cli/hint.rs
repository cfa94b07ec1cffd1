use super::Context;
use crate::ui;
use anyhow::{Result, ensure};
use serde_json::json;
use std::process::ExitCode;

/// Reveal the next hint; the attempt then earns quality 3 at most, or lapses if you leave it
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  drill hint\n  drill hint 1")]
pub struct Hint {
    /// An id, number, title or prefix [default: the latest open attempt's]
    card: Option<String>,
}

impl Hint {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let card = super::solution::with_tests(context.card_or_open(self.card.as_deref())?)?;
        super::mock::refuse_while_running(context, card, "there are no hints")?;
        ensure!(
            !card.hints().is_empty(),
            "{} has no hints; `drill explain {}` shows its solution",
            card.title,
            card.id
        );
        let taken = context.store.record_hint(&card.id, card.hints().len(), context.now())?;
        context.report(
            || json!({ "card": card.id, "number": taken, "total": card.hints().len(), "hint": card.hints()[taken - 1], "hints": card.hints()[..taken] }),
            || ui::card::hints(card, taken),
        )?;
        Ok(ExitCode::SUCCESS)
    }
}
