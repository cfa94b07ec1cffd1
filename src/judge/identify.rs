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

/// The card, and the others that the file fits as well. It goes by the file's `drill: ID` comment,
/// else by its entry function. Where several cards fit, the function's signature decides, then
/// the file's path, then `open_attempts`, and then which card has had the name for longest.
pub fn identify<'deck>(
    deck: &'deck Deck,
    submission: &Submission,
    path: &Path,
    open_attempts: &[&str],
) -> Result<(&'deck Card, Vec<&'deck Card>)> {
    let file = &submission.source.name;
    let candidates = candidates(deck, submission, path)?;
    let open: Vec<&Card> = candidates
        .iter()
        .copied()
        .filter(|card| open_attempts.contains(&card.id.as_str()))
        .collect();
    match (&deck::oldest(&candidates)[..], &deck::oldest(&open)[..]) {
        (_, &[card]) | (&[card], _) => {
            Ok((card, candidates.into_iter().filter(|other| other.id != card.id).collect()))
        }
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
    let mut names = path.iter().rev().take(2).map(|part| part.to_string_lossy().to_lowercase());
    let file = names.next();
    // People sort their files by topic, and a topic may be called as a card is.
    let is_topic = |name: &String| {
        let name = letters(name.trim_start_matches(|letter: char| !letter.is_alphabetic()));
        deck.topics().iter().any(|topic| letters(&topic.to_lowercase()) == name)
    };
    for name in file.into_iter().chain(names.filter(|name| !is_topic(name))) {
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
            .chain(outline.factory_for(&card.signature))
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
    // A card whose signature the file contradicts is a helper at most, unless there is no other.
    if found.iter().any(|(card, names)| !is_contradicted(card, names, outline)) {
        found.retain(|(card, names)| !is_contradicted(card, names, outline));
    }
    let reaches: Vec<_> = found.iter().map(|(_, names)| outline.reach(names)).collect();
    let uses = |user: usize, used: usize| {
        found[used].1.iter().any(|name| reaches[user].contains(name.as_str()))
    };
    // A one-word name such as `solve` may be the file's own, which tries out an older card's entry.
    let takes_over = |user: usize, used: usize| {
        let (card, names) = &found[user];
        let Signature::Function(function) = &card.signature else { return true };
        card.edition <= found[used].0.edition
            || function.name.contains(char::is_uppercase)
            || outline.headers(names).iter().flatten().any(|it| it.names_params_of(function))
    };
    let is_helper = |index: usize| {
        (0..found.len())
            .any(|other| uses(other, index) && !uses(index, other) && takes_over(other, index))
    };
    (0..found.len()).filter(|&index| !is_helper(index)).map(|index| found[index].0).collect()
}

fn is_contradicted(card: &Card, names: &[String], outline: &Outline) -> bool {
    let Signature::Function(function) = &card.signature else { return false };
    outline.headers(names).iter().all(|it| it.as_ref().is_some_and(|it| it.contradicts(function)))
}

fn letters(text: &str) -> String {
    text.replace(|letter: char| !letter.is_alphanumeric(), "")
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
    let id = letters(&card.id);
    // A file that is called after its function says nothing against an older card of that function.
    let is_function = card.signature.entry_names()[0].to_lowercase() == id;
    if card.edition > 0 && is_function && !stem.contains(&card.id) {
        return 0;
    }
    let words = format!("{}-", card.id);
    let sequel = words.split_once("-ii-").map(|(first, _)| letters(first));
    let short = sequel.into_iter().flat_map(|first| [format!("{first}ii"), format!("{first}2")]);
    let mut spellings = short.chain([id.clone()]);
    if spellings.any(|spelling| letters(stem).contains(&spelling)) { id.len() } else { 0 }
}
