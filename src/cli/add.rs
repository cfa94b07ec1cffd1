use super::Context;
use crate::deck::{Deck, Difficulty, Link, slug_of};
use crate::ui;
use anyhow::{Result, bail, ensure};
use serde_json::json;
use std::process::ExitCode;

const LONGEST_TITLE: usize = 200;
const LONGEST_URL: usize = 2000;

const EXAMPLES: &str = "\
Solve it wherever it lives, and rate it with `drill done`. It is scheduled like any other card.

Examples:
  drill add 'Snakes and Ladders' --url https://example.com/problems/909 --topic graphs
  drill add --remove snakes-and-ladders";

/// Add a problem from elsewhere, as a card with no tests
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Add {
    /// The problem's title
    #[arg(required = true)]
    title: Vec<String>,
    /// Where it lives
    #[arg(long)]
    url: Option<String>,
    /// It sets the target: 10, 20 or 30 minutes
    #[arg(long, default_value = "medium", ignore_case = true, value_parser = super::difficulty())]
    difficulty: Difficulty,
    /// One of the deck's topics, or a new one
    #[arg(long)]
    topic: Option<String>,
    /// Take such a card out of the deck; its history is kept
    #[arg(long, conflicts_with_all = ["url", "topic"])]
    remove: bool,
}

impl Add {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let (deck, now) = (context.deck(), context.now());
        let title = self.title.join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
        if self.remove {
            let card = deck.find(&title)?;
            ensure!(
                !card.has_tests(),
                "{} did not come from `drill add`; `drill suspend {}` keeps it out of the queue",
                card.title,
                card.id
            );
            context.store.set_link(&card.id, None, now)?;
            context.report(|| json!({ "card": card.id }), || ui::notice::link_removed(card))?;
            return Ok(ExitCode::SUCCESS);
        }
        let link = self.link(deck, title)?;
        let id = link.id();
        let is_same = |card: &&crate::deck::Card| {
            let slug = link.url.as_deref().and_then(slug_of);
            card.id == id
                || card.title.to_lowercase() == link.title.to_lowercase()
                || (card.has_tests() && slug == Some(&card.id))
        };
        if let Some(card) = deck.cards.iter().find(is_same) {
            bail!("{} is in the deck already; `drill start {}` opens it", card.title, card.id);
        }
        context.store.set_link(&id, Some(link.clone()), now)?;
        context.report(|| json!({ "card": id }), || ui::notice::link_added(&id, &link))?;
        Ok(ExitCode::SUCCESS)
    }

    fn link(&self, deck: &Deck, title: String) -> Result<Link> {
        let url = self.url.as_deref().map(str::trim).filter(|url| !url.is_empty());
        let topic = self.topic.as_deref().unwrap_or_default().trim();
        ensure!(
            !title.is_empty(),
            "the title is empty; name the problem, as in `drill add 'Word Ladder'`"
        );
        ensure!(
            title.chars().count().max(topic.chars().count()) <= LONGEST_TITLE,
            "a title or a topic has at most {LONGEST_TITLE} characters; put the rest in `drill note`"
        );
        ensure!(
            url.is_none_or(|url| url.len() <= LONGEST_URL),
            "a URL has at most {LONGEST_URL} characters; leave out what follows its `?`"
        );
        let topic = match Vec::from_iter(deck.topics_meant_by(topic).unwrap_or_default())[..] {
            [known] => known,
            _ => topic,
        };
        Ok(Link {
            title,
            url: url.map(String::from),
            difficulty: self.difficulty,
            topic: topic.to_owned(),
        })
    }
}
