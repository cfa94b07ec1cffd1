use super::Context;
use crate::deck::{Block, Deck};
use crate::trainer::{BlockStrength, block_strengths};
use crate::ui;
use anyhow::{Result, bail};
use std::process::ExitCode;

/// Show the patterns behind the problems, and how well you know each
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  drill blocks\n  drill blocks sliding")]
pub struct Blocks {
    /// An id, title or prefix, for that block's note and cards
    block: Option<String>,
}

impl Blocks {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let (deck, now) = (context.deck(), context.now());
        let progress = context.store.progress(now)?;
        if let Some(query) = &self.block {
            let strength = BlockStrength::of(find(deck, query)?, deck, &progress);
            context.report(
                || ui::blocks::json(&strength),
                || ui::blocks::detail(&strength, &progress, now.day),
            )?;
        } else {
            let strengths = block_strengths(deck, &progress);
            context.report(
                || strengths.iter().map(ui::blocks::json).collect(),
                || ui::blocks::overview(&strengths),
            )?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

pub(super) fn find<'a>(deck: &'a Deck, query: &str) -> Result<&'a Block> {
    let wanted = query.trim().to_lowercase();
    let named = |fits: &dyn Fn(&str) -> bool| {
        deck.blocks
            .iter()
            .filter(|block| fits(&block.id) || fits(&block.title.to_lowercase()))
            .collect::<Vec<_>>()
    };
    let ids = |blocks: &[&Block]| {
        blocks.iter().map(|block| format!("`{}`", block.id)).collect::<Vec<_>>().join(" or ")
    };
    let (exact, begun) = (named(&|name| name == wanted), named(&|name| name.starts_with(&wanted)));
    if let ([block, ..], _) | (_, [block]) = (&exact[..], &begun[..]) {
        return Ok(block);
    }
    let near = if begun.is_empty() {
        named(&|name| name.contains(&wanted) || strsim::jaro_winkler(name, &wanted) > 0.85)
    } else {
        begun
    };
    if near.is_empty() {
        bail!("no building block is called `{query}`; `drill blocks` shows them all");
    }
    bail!("no building block is called `{query}`; did you mean {}?", ids(&near))
}
