use crate::cache::Cache;
use crate::cli::{Context, exit_code};
use crate::deck::{CardError, Deck};
use crate::judge::{self, Proof, Verification};
use crate::sandbox::interrupt;
use crate::ui;
use anyhow::Result;
use std::process::ExitCode;

/// Prove cards sound: their cases, references, starter and known-wrong solutions
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drill card verify my-card\n  drill card verify my-card --quick\n  drill card verify"
)]
pub struct Verify {
    /// The cards to prove [default: all of them]
    #[arg(value_name = "ID")]
    cards: Vec<String>,
    /// Prove only the text, the cases and the walkthrough, and judge no solution
    #[arg(long)]
    quick: bool,
}

impl Verify {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        // Loaded afresh: a card that does not load is a finding here, not a warning.
        let deck = Deck::load(&context.paths.problems);
        let is_asked_for =
            |error: &&CardError| self.cards.is_empty() || self.cards.contains(&error.card());
        let unloaded: Vec<&CardError> = deck.errors.iter().filter(is_asked_for).collect();
        let loaded =
            self.cards.iter().filter(|id| unloaded.iter().all(|error| error.card() != **id));
        let mut cards = loaded.map(|query| deck.find(query)).collect::<Result<Vec<_>>>()?;
        if self.cards.is_empty() {
            cards.extend(&deck.cards);
        }
        interrupt::catch()?;
        let bar = ui::progress::bar(cards.len());
        let finished = |verification: &Verification| {
            bar.set_message(verification.card.clone());
            bar.inc(1);
        };
        let proof = Proof { layout: &ui::walk::layout_flaw, with_solutions: !self.quick };
        let mut results =
            judge::verify(&deck, &cards, &Cache::open(&context.paths.cache)?, proof, &finished)?;
        drop(bar);
        results.extend(
            unloaded.into_iter().map(|error| Verification::new(error.card(), vec![error.clone()])),
        );
        let is_sound = results.iter().all(|result| result.findings.is_empty());
        context.report(
            || ui::authoring::verified_json(is_sound, &results),
            || ui::authoring::verified(&results),
        )?;
        Ok(exit_code(is_sound))
    }
}
