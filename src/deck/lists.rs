//! Named sets of cards: the built-in lists, and the user's own files.

use super::{Deck, list_line, load, read_text};
use anyhow::{Result, bail, ensure};
use serde::Deserialize;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

#[derive(Clone, Debug, Default, Deserialize)]
pub struct CardList {
    pub name: String,
    pub title: String,
    pub curator: Option<String>,
    /// Ids, of which the deck may lack some.
    pub members: Vec<String>,
    /// The lines of the user's file that name no card.
    #[serde(skip)]
    pub unmatched: Vec<UnmatchedLine>,
}

#[derive(Clone, Debug)]
pub struct UnmatchedLine {
    pub file: PathBuf,
    pub number: usize,
    pub text: String,
}

impl UnmatchedLine {
    /// The id of the card that it may be a misspelling of.
    pub fn nearest<'a>(&self, deck: &'a Deck) -> Option<&'a str> {
        list_line::Names::of(deck).nearest(&self.text).map(|card| card.id.as_str())
    }
}

static BUILT_IN: LazyLock<Vec<CardList>> = LazyLock::new(|| {
    let mut tables: HashMap<String, Vec<CardList>> =
        toml::from_str(load::built_in_text("lists.toml")).unwrap_or_default();
    tables.remove("lists").unwrap_or_default()
});

impl CardList {
    pub fn own(name: String, members: Vec<String>) -> CardList {
        CardList { title: name.clone(), name, members, ..CardList::default() }
    }
}

impl Deck {
    /// How many of the built-in lists name this card.
    pub fn lists_with(&self, id: &str) -> usize {
        static COUNTS: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
            let mut counts = HashMap::new();
            for id in BUILT_IN.iter().flat_map(|list| &list.members) {
                *counts.entry(id.as_str()).or_default() += 1;
            }
            counts
        });
        COUNTS.get(id).copied().unwrap_or(0)
    }

    /// The user's list of this name in the folder `own_lists`, or else the built-in one.
    pub fn list(&self, name: &str, own_lists: &Path) -> Result<CardList> {
        let files: Vec<PathBuf> =
            load::entries(own_lists).into_iter().filter(|path| path.is_file()).collect();
        let stem =
            |file: &Path| file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let is_named = |other: &str| list_line::letters(other) == list_line::letters(name);
        let exact = files.iter().find(|file| stem(file) == name || file.ends_with(name));
        if let Some(file) = exact.or(files.iter().find(|file| is_named(&stem(file)))) {
            return self.read_list(stem(file), file);
        }
        if let Some(list) = BUILT_IN.iter().find(|list| is_named(&list.name)) {
            return Ok(list.clone());
        }
        let names = BUILT_IN.iter().map(|list| list.name.clone());
        let names: Vec<String> = names.chain(files.iter().map(|file| stem(file))).collect();
        bail!(
            "no list is called `{name}`; use {}, or put a text file with a problem on each line in {}",
            names.join(", "),
            own_lists.display()
        )
    }

    fn read_list(&self, name: String, file: &Path) -> Result<CardList> {
        let mut list = CardList::own(name, Vec::new());
        let (names, mut listed) = (list_line::Names::of(self), HashSet::new());
        for (number, line) in (1..).zip(read_text(file)?.lines()) {
            match names.cards_in(line) {
                Some(cards) => list.members.extend(
                    cards
                        .into_iter()
                        .map(|card| card.id.clone())
                        .filter(|id| listed.insert(id.clone())),
                ),
                None => {
                    let (file, text) = (file.to_owned(), line.trim().to_owned());
                    list.unmatched.push(UnmatchedLine { file, number, text })
                }
            }
        }
        ensure!(
            !list.members.is_empty(),
            "{} names no card of the deck; write an id, number, title or problem URL on each line",
            file.display()
        );
        Ok(list)
    }
}
