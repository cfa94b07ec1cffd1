use super::Context;
use crate::deck::{Card, Deck, Difficulty};
use crate::trainer::{Day, Progress};
use crate::ui::list::Listing;
use anyhow::{Result, ensure};
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::collections::BTreeSet;
use std::process::ExitCode;

/// List the deck, in the order in which new cards come
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drill list --state due\n  drill list --difficulty easy --topic trees\n  drill list palindrome"
)]
pub struct List {
    /// Only cards with these words in their id, number, title or statement
    words: Vec<String>,
    /// Only cards of this difficulty
    #[arg(long, ignore_case = true, value_parser = difficulty())]
    difficulty: Option<Difficulty>,
    /// Only cards whose topic contains this text
    #[arg(long)]
    topic: Option<String>,
    /// Only cards that use this building block
    #[arg(long)]
    block: Option<String>,
    /// Only cards in this state
    #[arg(long, ignore_case = true)]
    state: Option<State>,
}

#[derive(Clone, Copy, ValueEnum)]
enum State {
    /// Never reviewed
    New,
    /// Due today or earlier
    Due,
    /// Reviewed at least once
    Learned,
    /// Forgotten at the latest review
    Lapsed,
    /// Taken out of the queue
    Suspended,
}

fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(["easy", "medium", "hard"])
        .try_map(|name| serde_json::from_value(name.to_lowercase().into()))
}

impl List {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let (deck, now) = (context.deck(), context.now());
        let progress = context.store.progress(now)?;
        let topics = self.topic.as_deref().map(|query| topics(deck, query)).transpose()?;
        let block =
            self.block.as_deref().map(|query| super::blocks::find(deck, query)).transpose()?;
        let is_wanted = |card: &&Card| {
            self.difficulty.is_none_or(|difficulty| card.difficulty == difficulty)
                && topics.as_ref().is_none_or(|topics| topics.contains(card.topic.as_str()))
                && block.is_none_or(|block| card.uses_block(&block.id))
                && self.state.is_none_or(|state| state.fits(card, &progress, now.day))
                && self.words.iter().all(|word| mentions(card, word))
        };
        let cards = deck.cards.iter().filter(is_wanted).collect();
        let listing = Listing {
            cards,
            deck_size: deck.cards.len(),
            progress: &progress,
            today: now.day,
            with_topics: topics.is_some(),
        };
        context.report(|| listing.json(), || listing.screen())?;
        Ok(ExitCode::SUCCESS)
    }
}

impl State {
    fn fits(self, card: &Card, progress: &Progress, today: Day) -> bool {
        let (review, suspended) = (progress.review(&card.id), progress.is_suspended(&card.id));
        match self {
            State::New => !suspended && review.is_none(),
            State::Due => !suspended && review.is_some_and(|review| review.schedule.due() <= today),
            State::Learned => review.is_some(),
            State::Lapsed => review.is_some_and(|review| review.quality.is_lapse()),
            State::Suspended => suspended,
        }
    }
}

fn topics<'a>(deck: &'a Deck, query: &str) -> Result<BTreeSet<&'a str>> {
    let all: BTreeSet<&str> = deck
        .cards
        .iter()
        .map(|card| card.topic.as_str())
        .filter(|topic| !topic.is_empty())
        .collect();
    let found: BTreeSet<&str> =
        all.iter().copied().filter(|topic| contains(topic, query)).collect();
    ensure!(
        !found.is_empty(),
        "no topic contains `{query}`; the topics are {}",
        Vec::from_iter(all).join(", ")
    );
    Ok(found)
}

fn mentions(card: &Card, word: &str) -> bool {
    match word.parse::<u32>() {
        Ok(number) => card.number == Some(number) || contains(&card.title, word),
        Err(_) => [&card.id, &card.title, &card.statement].iter().any(|text| contains(text, word)),
    }
}

/// Ignores letter case, and takes a hyphen for a space.
fn contains(text: &str, part: &str) -> bool {
    let folded = |text: &str| text.to_lowercase().replace('-', " ");
    folded(text).contains(&folded(part))
}
