use super::Context;
use crate::deck::{Block, Deck};
use crate::lang::{self, Language};
use crate::trainer::{BlockStrength, Moment, Progress, block_strengths};
use crate::ui::{self, blocks::Template};
use anyhow::{Result, bail};
use std::process::ExitCode;

/// Learn the techniques behind the problems, and see how well you know each
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drill blocks\n  drill blocks sliding\n  drill blocks dijkstra --lang python"
)]
pub struct Blocks {
    /// An id, name or prefix, for that block's cues, idea, template and cards
    block: Option<String>,
    /// The language of the template [default: yours]
    #[arg(long, ignore_case = true, value_parser = super::language_names())]
    lang: Option<String>,
}

impl Blocks {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let (deck, now) = (context.deck(), context.now());
        let progress = context.store.progress(now)?;
        let language = context.language(self.lang.as_deref())?;
        let template = |strength: &BlockStrength<'_>| template(strength, language, &progress, now);
        let json = |strength: &BlockStrength| ui::blocks::json(strength, &template(strength));
        if let Some(query) = &self.block {
            let strength = BlockStrength::of(find(deck, query)?, deck, &progress);
            context.report(
                || json(&strength),
                || ui::blocks::detail(&strength, &template(&strength), &progress, now.day),
            )?;
        } else {
            let strengths = block_strengths(deck, &progress);
            context.report(
                || strengths.iter().map(json).collect(),
                || ui::blocks::overview(&strengths),
            )?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The template is the drill's answer, so it stays hidden while it could earn a grade.
fn template(
    strength: &BlockStrength,
    language: &'static dyn Language,
    progress: &Progress,
    now: Moment,
) -> Template {
    let Some(drill) = strength.drill() else { return Template::Missing };
    if progress.running_mock(now).is_some() {
        return Template::HiddenByMock;
    }
    if progress.open_attempt(&drill.id).is_some() {
        return Template::HiddenByAttempt;
    }
    let shown = super::explain::reference(drill, language).and_then(|code| {
        let language = lang::of_file(code.file.as_ref()).ok()?;
        Some(Template::Shown { language, code: code.text.clone() })
    });
    shown.unwrap_or(Template::Missing)
}

pub(super) fn find<'a>(deck: &'a Deck, query: &str) -> Result<&'a Block> {
    let wanted = query.trim().to_lowercase();
    let named = |fits: &dyn Fn(&str) -> bool| {
        let is_named = |block: &&Block| {
            [&block.id, &block.title, &block.name].iter().any(|name| fits(&name.to_lowercase()))
        };
        deck.blocks().iter().filter(is_named).collect::<Vec<_>>()
    };
    let ids = |blocks: &[&Block]| {
        blocks.iter().map(|block| format!("`{}`", block.id)).collect::<Vec<_>>().join(" or ")
    };
    let (exact, mut begun) =
        (named(&|name| name == wanted), named(&|name| name.starts_with(&wanted)));
    if begun.iter().any(|block| block.id.starts_with(&wanted)) {
        begun.retain(|block| block.id.starts_with(&wanted));
    }
    // `binary` means binary search, though a longer id starts with that one.
    let stem = begun.iter().find(|stem| begun.iter().all(|block| block.id.starts_with(&stem.id)));
    if let Some(block) = exact.first().or(stem) {
        return Ok(block);
    }
    let near = [
        begun,
        named(&|name| name.contains(&wanted)),
        named(&|name| strsim::jaro_winkler(name, &wanted) > 0.85),
    ];
    let near = near.into_iter().find(|blocks| !blocks.is_empty()).unwrap_or_default();
    if near.is_empty() {
        bail!("no building block is called `{query}`; `drill blocks` shows them all");
    }
    bail!("no building block is called `{query}`; did you mean {}?", ids(&near))
}
