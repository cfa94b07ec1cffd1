use super::Context;
use crate::deck::{Card, Difficulty, contains};
use crate::trainer::{Day, Progress, Syllabus};
use crate::ui::list::Listing;
use anyhow::Result;
use clap::ValueEnum;
use std::process::ExitCode;

/// List the deck, in the order in which new cards come
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drill list --state due\n  drill list --list grind-75\n  drill list --difficulty easy --topic trees\n  drill list palindrome"
)]
pub struct List {
    /// Only cards with these words in their id, number, title or statement
    words: Vec<String>,
    /// Only cards of this difficulty
    #[arg(long, ignore_case = true, value_parser = super::difficulty())]
    difficulty: Option<Difficulty>,
    /// Only cards whose topic contains this text
    #[arg(long)]
    topic: Option<String>,
    /// Only cards that use this building block
    #[arg(long)]
    block: Option<String>,
    /// Only cards of this list: blind-75, grind-75, neetcode-150, or your own
    #[arg(long, value_name = "NAME")]
    list: Option<String>,
    /// Only cards in this state
    #[arg(long, ignore_case = true)]
    state: Option<State>,
}

#[derive(Clone, Copy, ValueEnum)]
enum State {
    /// Never reviewed, and not marked as known
    New,
    /// Marked as known
    Known,
    /// Due today or earlier
    Due,
    /// Reviewed at least once
    Learned,
    /// Forgotten at the latest review
    Lapsed,
    /// Taken out of the queue
    Suspended,
}

impl List {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let (deck, now) = (context.deck(), context.now());
        let progress = context.store.progress(now)?;
        let topics =
            self.topic.as_deref().map(|query| deck.topics_containing(query)).transpose()?;
        let block =
            self.block.as_deref().map(|query| super::blocks::find(deck, query)).transpose()?;
        let list = self.list.as_deref().map(|name| context.list(name)).transpose()?;
        list.iter().for_each(|list| crate::ui::plan::warn_of_unmatched_lines(deck, list));
        let syllabus = list.map(|list| Syllabus::new(deck, Some(list)));
        let is_wanted = |card: &&Card| {
            self.difficulty.is_none_or(|difficulty| card.difficulty == difficulty)
                && topics.as_ref().is_none_or(|topics| topics.contains(card.topic.as_str()))
                && syllabus.as_ref().is_none_or(|syllabus| syllabus.contains(card))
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
            syllabus: syllabus.as_ref(),
        };
        context.report(|| listing.json(), || listing.screen())?;
        Ok(ExitCode::SUCCESS)
    }
}

impl State {
    fn fits(self, card: &Card, progress: &Progress, today: Day) -> bool {
        let (review, suspended) = (progress.review(&card.id), progress.is_suspended(&card.id));
        match self {
            State::New => !suspended && !progress.is_seen(&card.id),
            State::Known => progress.is_known(&card.id),
            State::Due => !suspended && review.is_some_and(|review| review.schedule.due() <= today),
            State::Learned => review.is_some(),
            State::Lapsed => review.is_some_and(|review| review.quality.is_lapse()),
            State::Suspended => suspended,
        }
    }
}

fn mentions(card: &Card, word: &str) -> bool {
    match word.parse::<u32>() {
        Ok(number) => card.number == Some(number) || contains(&card.title, word),
        Err(_) => [card.id.as_str(), &card.title, card.statement()]
            .iter()
            .any(|text| contains(text, word)),
    }
}
