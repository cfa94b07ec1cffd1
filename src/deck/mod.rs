//! Cards and building blocks: their schema, typed values, constraints and loading.

mod card;
mod describe;
mod json;
mod legal;
mod literal;
mod load;
mod manifest;
mod order;
mod param;
mod pitfall;
mod sanity;
mod signature;
mod size;
mod text;
mod types;

pub use card::Card;
pub use json::{brief, input_from_json, input_to_json, input_to_text, value_to_json};
pub use legal::{Scope, check_input, undirected};
pub use manifest::{Comparison, Difficulty, FollowUpCondition, WrittenCase};
pub use param::{Bound, Param, Rule, Span};
pub use pitfall::{Code, Pitfall};
pub use sanity::{greatest, is_id};
pub use signature::{Class, Function, Signature};
pub use size::{describe_size, input_size};
pub use text::read_text;
pub use types::Type;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// A reusable pattern behind several problems.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Block {
    pub id: String,
    pub title: String,
    pub note: String,
}

/// Something wrong with a card, and where.
#[derive(Clone, Debug, Serialize, thiserror::Error)]
#[error("{}:{line}: {cause}", file.display())]
pub struct CardError {
    pub file: PathBuf,
    pub line: usize,
    pub cause: String,
}

impl CardError {
    /// The id of the card that the file belongs to, when that card failed to load.
    pub fn card(&self) -> String {
        self.file
            .parent()
            .and_then(Path::file_name)
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }
}

pub struct Deck {
    /// In the order that a learner meets them.
    pub cards: Vec<Card>,
    pub blocks: Vec<Block>,
    /// Why some cards are left out.
    pub errors: Vec<CardError>,
}

impl Deck {
    /// The built-in cards and those under `own_cards`. A broken card never blocks the rest.
    pub fn load(own_cards: &Path) -> Deck {
        let mut deck = Deck { cards: Vec::new(), blocks: Vec::new(), errors: Vec::new() };
        match load::blocks() {
            Ok(blocks) => deck.blocks = blocks,
            Err(error) => deck.errors.push(error),
        }
        load::built_in_cards().for_each(|loaded| deck.add(loaded));
        for folder in load::own_folders(own_cards) {
            deck.add(load::own_card(&folder, &deck.cards));
        }
        deck.cards = order::arrange(deck.cards);
        deck
    }

    fn add(&mut self, loaded: Result<Card, CardError>) {
        match loaded {
            Ok(card) => self.cards.push(card),
            Err(error) => self.errors.push(error),
        }
    }

    pub fn get(&self, id: &str) -> Option<&Card> {
        self.cards.iter().find(|card| card.id == id)
    }

    /// A card that has left the deck goes by its id.
    pub fn title<'a>(&'a self, id: &'a str) -> &'a str {
        self.get(id).map_or(id, |card| &card.title)
    }

    pub fn block(&self, id: &str) -> Option<&Block> {
        self.blocks.iter().find(|block| block.id == id)
    }

    /// The card with this id, number or title, or the only one that starts so.
    pub fn find(&self, query: &str) -> Result<&Card> {
        let wanted = query.trim().to_lowercase();
        if let Some(card) = self.get(&wanted) {
            return Ok(card);
        }
        if let Some(error) = self.errors.iter().find(|error| error.card() == wanted) {
            bail!("the card `{wanted}` is broken: {error}");
        }
        let number = wanted.parse().ok();
        let names = |card: &Card| [card.id.clone(), card.title.to_lowercase()];
        let matching = |fits: &dyn Fn(&Card) -> bool| {
            self.cards.iter().filter(|card| fits(card)).collect::<Vec<_>>()
        };
        let mut found = matching(&|card| {
            (number.is_some() && card.number == number) || names(card).contains(&wanted)
        });
        if found.is_empty() && !wanted.is_empty() {
            found = matching(&|card| names(card).iter().any(|name| name.starts_with(&wanted)));
        }
        match found[..] {
            [card] => return Ok(card),
            [] => {}
            _ => bail!("`{query}` fits several cards: {}. Type more of the name", list_ids(&found)),
        }
        let likeness = |card: &Card| {
            let scores = names(card).map(|name| {
                if wanted.len() > 3 && name.contains(&wanted) {
                    0.9
                } else {
                    strsim::jaro_winkler(&name, &wanted)
                }
            });
            scores[0].max(scores[1])
        };
        match self.cards.iter().max_by(|left, right| likeness(left).total_cmp(&likeness(right))) {
            Some(card) if likeness(card) > 0.8 => {
                bail!("no card is called `{query}`; did you mean `{}`?", card.id)
            }
            _ => bail!("no card is called `{query}`; `drill list` shows them all"),
        }
    }
}

pub fn list_ids(cards: &[&Card]) -> String {
    cards.iter().map(|card| card.id.as_str()).collect::<Vec<_>>().join(", ")
}
