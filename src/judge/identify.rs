//! Which card a file is meant for.

use crate::deck::{self, Card, Deck, Function, Signature};
use crate::lang::{self, Language, Outline, Source};
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;

/// A solution file, read.
pub struct Submission {
    pub language: &'static dyn Language,
    pub source: Source,
}

impl Submission {
    /// `name` is what messages call the file.
    pub fn read(path: &Path, name: String) -> Result<Submission> {
        let text = deck::read_text(path)?;
        let language = lang::of_file(path)?;
        ensure!(
            !text.trim().is_empty(),
            "{} is empty; save your solution in it first",
            path.display()
        );
        Ok(Submission { language, source: Source { name, text } })
    }
}

/// By the file's `drill: ID` comment, else by its entry function. Where several cards fit, the
/// file's path decides, then `open_attempts`.
pub fn identify<'deck>(
    deck: &'deck Deck,
    submission: &Submission,
    path: &Path,
    open_attempts: &[&str],
) -> Result<&'deck Card> {
    let file = &submission.source.name;
    let candidates = candidates(deck, submission, path)?;
    let open: Vec<&Card> = candidates
        .iter()
        .copied()
        .filter(|card| open_attempts.contains(&card.id.as_str()))
        .collect();
    match (&candidates[..], &open[..]) {
        ([card], _) | (_, [card]) => Ok(card),
        ([], _) => bail!(
            "{file} defines no function that belongs to a card. Use the name that `drill show CARD` gives, or say which card it is with --card"
        ),
        _ => bail!(
            "{file} fits several cards: {}. Say which with --card",
            deck::list_ids(&candidates)
        ),
    }
}

/// The cards that the file's text and its path leave possible.
pub fn candidates<'deck>(
    deck: &'deck Deck,
    submission: &Submission,
    path: &Path,
) -> Result<Vec<&'deck Card>> {
    let outline = submission.language.outline(&submission.source.text);
    if let Some(id) = outline.card_comment() {
        let card = deck
            .find(id)
            .with_context(|| format!("in the `drill:` comment of {}", submission.source.name))?;
        return Ok(vec![card]);
    }
    let mut candidates = entries(deck, &outline);
    if candidates.is_empty() {
        let fits = |card: &&Card| outline.has_numbered_approaches(&card.signature.entry_names());
        candidates.extend(deck.cards.iter().filter(fits));
    }
    let names = path.iter().rev().take(2).map(|part| part.to_string_lossy().to_lowercase());
    for name in names {
        let best = candidates.iter().map(|card| resemblance(card, &name)).max().unwrap_or(0);
        candidates.retain(|card| resemblance(card, &name) == best);
    }
    Ok(candidates)
}

/// The cards whose entry the file defines, less those that are only another entry's helper.
fn entries<'deck>(deck: &'deck Deck, outline: &Outline) -> Vec<&'deck Card> {
    let defined = outline.defined_names();
    let defined_entries = |card: &Card| -> Vec<String> {
        card.signature
            .entry_names()
            .into_iter()
            .flat_map(|name| outline.spellings(name))
            .filter(|name| defined.contains(name.as_str()))
            .collect()
    };
    let mut found: Vec<(&Card, Vec<String>)> = deck
        .cards
        .iter()
        .map(|card| (card, defined_entries(card)))
        .filter(|(_, names)| !names.is_empty())
        .collect();
    // Beside a design class, a function named like one of its methods is that method.
    let methods: Vec<String> = found
        .iter()
        .filter(|(card, _)| matches!(card.signature, Signature::Design(_)))
        .flat_map(|(card, _)| card.signature.functions().iter().flat_map(Function::names))
        .flat_map(|name| outline.spellings(name))
        .collect();
    found.retain(|(_, names)| !names.iter().all(|name| methods.contains(name)));
    if let [(card, _)] = found[..] {
        return vec![card];
    }
    let reaches: Vec<_> = found.iter().map(|(_, names)| outline.reach(names)).collect();
    let uses = |user: usize, used: usize| {
        found[used].1.iter().any(|name| reaches[user].contains(name.as_str()))
    };
    let is_helper =
        |index: usize| (0..found.len()).any(|other| uses(other, index) && !uses(index, other));
    (0..found.len()).filter(|&index| !is_helper(index)).map(|index| found[index].0).collect()
}

/// The card's number outranks its id, and a longer id outranks a shorter one that it contains.
fn resemblance(card: &Card, name: &str) -> usize {
    let stem = name
        .split_once('.')
        .filter(|(number, _)| number.parse::<u32>().is_err())
        .map_or(name, |(stem, _)| stem);
    if stem
        .split(|letter: char| !letter.is_ascii_digit())
        .any(|digits| card.number.is_some() && digits.parse().ok() == card.number)
    {
        return usize::MAX;
    }
    let letters = |text: &str| text.replace(|letter: char| !letter.is_alphanumeric(), "");
    let id = letters(&card.id);
    let numbered = id.strip_suffix("ii").map(|first| format!("{first}2"));
    if [Some(&id), numbered.as_ref()]
        .into_iter()
        .flatten()
        .any(|spelling| letters(stem).contains(spelling))
    {
        id.len()
    } else {
        0
    }
}
