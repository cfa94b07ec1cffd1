//! Cards and building blocks: their schema, typed values, constraints and loading.

mod blocks;
mod bound;
mod card;
mod describe;
mod embedded;
mod formula;
mod growth;
mod json;
mod legal;
mod link;
mod list_line;
mod lists;
mod literal;
mod load;
mod load_checks;
mod manifest;
mod node_kind;
mod order;
mod param;
mod param_checks;
mod pasted;
mod pitfall;
mod quiz;
mod signature;
mod size;
mod supplied;
mod text;
mod topics;
mod types;

pub use blocks::Block;
pub use bound::{Bound, Measure, Span};
pub use card::Card;
pub use growth::{GrowthClass, HardShape};
pub use json::{brief, input_from_json, input_to_json, input_to_text, value_to_json};
pub use legal::{Scope, check_arguments, check_input, edge_ends};
pub use link::Link;
pub use list_line::slug_of;
pub use lists::CardList;
pub use load_checks::is_id;
pub use manifest::{Comparison, Difficulty, FollowUpCondition, WrittenCase};
pub use node_kind::{Links, NodeKind, ResultRule};
pub use param::{Param, RowClass, Rule};
pub use param_checks::greatest;
pub use pasted::pasted_input;
pub use pitfall::{Code, Pitfall};
pub use quiz::{Choices, QuizKey, WRONG_CHOICES};
pub use signature::{Class, Function, ItemUse, Signature};
pub use size::{Dimension, dimensions, has_large_number, input_size};
pub use supplied::{Answer, Supplied};
pub use text::read_text;
pub use topics::contains;
pub use types::{Leaf, Type};

use anyhow::{Result, bail};
use serde::Serialize;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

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
    /// Why some cards are left out.
    pub errors: Vec<CardError>,
    /// The ids of the built-in cards that the user's own have replaced.
    pub replaced: Vec<String>,
    /// Each id's index in `cards`.
    places: HashMap<String, usize>,
}

impl Deck {
    /// The built-in cards and those under `own_cards`. A broken card never blocks the rest.
    pub fn load(own_cards: &Path) -> Deck {
        let mut errors = Vec::new();
        let folders = load::own_folders(own_cards);
        // Even a broken card keeps its id, or the built-in one would take over its history.
        let is_own = |id: &str| {
            let folder = own_cards.join(id);
            folders.binary_search(&folder).is_ok() && folder.join("card.toml").exists()
        };
        let (replaced, built_in): (Vec<_>, Vec<_>) = load::built_in_cards()
            .partition(|loaded| loaded.as_ref().is_ok_and(|card| is_own(&card.id)));
        let replaced = replaced.into_iter().flatten().map(|card| card.id).collect();
        let own = folders.iter().map(|folder| load::own_card(folder));
        let loaded = built_in.into_iter().chain(own);
        let cards = loaded.filter_map(|card| card.map_err(|error| errors.push(error)).ok());
        let cards = order::arrange(cards.collect());
        Deck { places: places(&cards), cards, errors, replaced }
    }

    /// Puts link cards first. One gives way to a folder of the user's, and beats a built-in card.
    pub fn with_links(mut self, mut links: Vec<(String, Link)>) -> Deck {
        links.retain(|(id, _)| self.get(id).is_none_or(Card::is_built_in));
        let is_replaced = |card: &mut Card| links.iter().any(|(id, _)| *id == card.id);
        self.replaced.extend(self.cards.extract_if(.., is_replaced).map(|card| card.id));
        self.cards.splice(..0, links.into_iter().map(|(id, link)| Card::of_link(id, link)));
        Deck { places: places(&self.cards), ..self }
    }

    pub fn get(&self, id: &str) -> Option<&Card> {
        self.places.get(id).map(|&place| &self.cards[place])
    }

    /// The prerequisite of `card` through which `requires` leads back to it, if any does.
    pub fn circular_prerequisite<'a>(&'a self, card: &'a Card) -> Option<&'a String> {
        let mut visited = HashSet::new();
        card.requires.iter().find(|&first| {
            let mut waiting = vec![first];
            while let Some(id) = waiting.pop() {
                if *id == card.id {
                    return true;
                }
                if visited.insert(id) {
                    waiting.extend(self.get(id).into_iter().flat_map(|other| &other.requires));
                }
            }
            false
        })
    }

    /// A card that has left the deck goes by its id.
    pub fn title<'a>(&'a self, id: &'a str) -> &'a str {
        self.get(id).map_or(id, |card| &card.title)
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
        // A new built-in card must not take a number or a title away from the user's own.
        if found.iter().any(|card| !card.is_built_in()) {
            found.retain(|card| !card.is_built_in());
        }
        if found.is_empty() && !wanted.is_empty() {
            found = matching(&|card| names(card).iter().any(|name| name.starts_with(&wanted)));
        }
        match oldest(&found)[..] {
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

fn places(cards: &[Card]) -> HashMap<String, usize> {
    cards.iter().map(|card| card.id.clone()).zip(0..).collect()
}

/// Those of the earliest edition. What once meant one card must go on meaning it.
pub fn oldest<'a>(cards: &[&'a Card]) -> Vec<&'a Card> {
    let first = cards.iter().map(|card| card.edition).min();
    cards.iter().copied().filter(|card| Some(card.edition) == first).collect()
}

pub fn list_ids(cards: &[&Card]) -> String {
    cards.iter().map(|card| card.id.as_str()).collect::<Vec<_>>().join(", ")
}
