use super::Context;
use crate::trainer::{Level, block_strengths};
use crate::ui::{self, sheet::Sheet};
use anyhow::Result;
use std::process::ExitCode;

/// Print Markdown for the night before: your notes, repeated mistakes and weak blocks
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  drill sheet\n  drill sheet > before-the-interview.md")]
pub struct SheetCommand {}

impl SheetCommand {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let (deck, now) = (context.deck(), context.now());
        let (progress, totals) = context.store.totals(now)?;
        let (mut notes, mut mistakes) = (context.store.notes()?, totals.mistakes());
        notes.retain(|card, _| progress.open_attempt(card).is_none());
        mistakes.retain(|mistake| progress.open_attempt(&mistake.card).is_none());
        let mut weak_blocks = block_strengths(deck, &progress);
        weak_blocks.retain(|strength| strength.level() == Level::Weak);
        let sheet = Sheet { deck, notes, mistakes, weak_blocks, today: now.day };
        match context.json {
            true => ui::print_json(&sheet.json())?,
            false => ui::page(&sheet.markdown())?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
