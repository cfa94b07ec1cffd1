use super::Context;
use crate::trainer::Quality;
use crate::ui;
use anyhow::{Context as _, Result};
use serde_json::json;
use std::process::ExitCode;

/// Replace the quality of the latest review
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drill rate 2  It passed, but by luck: see it again tomorrow\n  drill rate 5  It was easy, though you forgot to start the timer"
)]
pub struct Rate {
    /// From 0 (forgotten) to 5 (effortless); below 3 is a lapse
    #[arg(value_parser = quality, allow_negative_numbers = true)]
    quality: Quality,
}

pub fn quality(written: &str) -> Result<Quality, &'static str> {
    written.parse::<u8>().unwrap_or(u8::MAX).try_into()
}

impl Rate {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let now = context.now();
        let corrected = context
            .store
            .rate(self.quality, now)?
            .context("there is no review to rate yet; `drill start` begins one")?;
        context.report(
            || json!({ "card": corrected.card, "review": ui::review::json(corrected.after) }),
            || ui::review::rated(context.deck().title(&corrected.card), &corrected, now.day),
        )?;
        Ok(ExitCode::SUCCESS)
    }
}
