use crate::cli::Context;
use crate::{deck, judge, ui};
use anyhow::Result;
use serde_json::json;
use std::process::ExitCode;

/// Print a card's hidden cases as JSON, to see what its constraints generate
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drill card cases my-card\n  drill card cases my-card --seed 8121"
)]
pub struct Cases {
    /// An id, number, title or prefix
    card: String,
    /// Add the fresh cases of this seed to the fixed ones
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Add the 10,000 cases of that seed's search
    #[arg(long, requires = "seed")]
    search: bool,
}

impl Cases {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let card = crate::cli::solution::with_tests(context.deck().find(&self.card)?)?;
        let cases = context.judging("Generating", |cache| {
            judge::hidden_cases(card, self.seed, self.search, cache)
        })?;
        // A case a line, so that `head` and `grep` work on it too.
        ui::stream(|out| {
            for (index, case) in cases.iter().enumerate() {
                let input = deck::input_to_text(&card.signature, &case.arguments());
                let (name, expected) = (json!(case.name()), deck::value_to_json(&case.expected()));
                let lead = if index == 0 { "[" } else { ",\n" };
                write!(
                    out,
                    r#"{lead}{{"name":{name},"size":{},"input":{input},"expected":{expected}}}"#,
                    case.size
                )?;
            }
            writeln!(out, "]")
        })?;
        Ok(ExitCode::SUCCESS)
    }
}
