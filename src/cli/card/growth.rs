use crate::cli::Context;
use crate::deck::Card;
use crate::{judge, ui};
use anyhow::{Result, ensure};
use std::process::ExitCode;

/// Time a card's own solutions on its hard shape, to see what `[growth]` tells apart
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drill card growth my-card\n  drill card growth two-sum --times 100"
)]
pub struct Growth {
    /// The cards to time [default: all that have a hard shape]
    #[arg(value_name = "ID")]
    cards: Vec<String>,
    /// How many times to measure each solution
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true, value_parser = crate::cli::number_in(1..=10_000))]
    times: u32,
}

impl Growth {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let deck = context.deck();
        let mut cards: Vec<&Card> =
            self.cards.iter().map(|query| deck.find(query)).collect::<Result<_>>()?;
        for card in &cards {
            ensure!(
                card.hard_shape().is_some(),
                "{} has no hard shape to time; its card.toml needs `[growth]` with an `input`",
                card.id
            );
        }
        if cards.is_empty() {
            cards.extend(deck.cards.iter().filter(|card| card.hard_shape().is_some()));
        }
        let surveyed = context.judging("Timing", |cache| {
            judge::on_all_cores(&cards, |card| judge::survey(card, self.times.into(), cache))
        })?;
        let surveyed = Vec::from_iter(surveyed.into_iter().flatten());
        context.report(|| ui::growth::survey_json(&surveyed), || ui::growth::survey(&surveyed))?;
        Ok(ExitCode::SUCCESS)
    }
}
