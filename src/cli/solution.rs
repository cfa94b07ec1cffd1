//! Which file to judge, and against which card. `check` and `run` share these arguments.

use super::Context;
use crate::deck::{self, Card};
use crate::judge::{self, Submission};
use crate::kit::Value;
use crate::lang;
use crate::trainer::{Attempt, Progress};
use anyhow::{Context as _, Result, anyhow, bail};
use std::path::{self, Path, PathBuf};
use std::time::SystemTime;

#[derive(clap::Args)]
pub struct Solution {
    /// The solution, or a card whose solution is in the workspace [default: the latest open attempt's]
    file: Option<PathBuf>,
    /// The card to judge it against [default: found from the file]
    #[arg(long)]
    card: Option<String>,
}

pub struct Target<'a> {
    pub card: &'a Card,
    /// The other cards that the file fits, where nothing in it tells them apart.
    pub also_fits: Vec<&'a Card>,
    /// Absolute.
    pub path: PathBuf,
    pub submission: Submission,
    /// What to type after a command to mean this solution again; empty for the open attempt's.
    pub arguments: String,
}

impl Solution {
    pub fn resolve<'a>(&self, context: &'a Context) -> Result<Target<'a>> {
        let deck = context.deck();
        let named = self.card.as_deref().map(|query| with_tests(deck.find(query)?)).transpose()?;
        let progress = context.store.progress(context.now())?;
        let (path, card) = match (&self.file, self.card_in_place_of_file(context)?) {
            (_, Some(card)) => (file_of_card(context, &progress, card)?, Some(card)),
            (Some(file), None) => (file.clone(), named),
            (None, None) => {
                let (path, card) = file_in_progress(context, &progress, named)?;
                (path, Some(card))
            }
        };
        let name = match self.file.as_ref() == Some(&path) {
            true => path.as_os_str(),
            false => path.file_name().unwrap_or_default(),
        };
        let submission = Submission::read(&path, name.to_string_lossy().into_owned())?;
        let path = path::absolute(path)?;
        let open: Vec<&str> = progress.open_attempts().map(|it| it.card.as_str()).collect();
        let (card, also_fits) = match card {
            Some(card) => (card, Vec::new()),
            None => judge::identify(deck, &submission, &path, &open)?,
        };
        let file = self.file.iter().map(|file| {
            format!(" {}", shlex::try_quote(&file.to_string_lossy()).unwrap_or_default())
        });
        let arguments = file.chain(named.map(|card| format!(" --card {}", card.id))).collect();
        Ok(Target { card: with_tests(card)?, also_fits, path, submission, arguments })
    }

    /// A word that is no file, and does not look like the name of one, is taken for a card.
    fn card_in_place_of_file<'a>(&self, context: &'a Context) -> Result<Option<&'a Card>> {
        let Some(file) = self.file.as_ref().filter(|file| self.card.is_none() && !file.is_file())
        else {
            return Ok(None);
        };
        let word = file.to_string_lossy();
        match context.deck().find(&word) {
            Ok(card) => with_tests(card).map(Some),
            Err(_) if file.exists() || word.contains(['.', '/']) => Ok(None),
            Err(error) => Err(anyhow!("the file {word} does not exist, and {error}")),
        }
    }
}

/// Refuses a link card.
pub fn with_tests(card: &Card) -> Result<&Card> {
    if !card.has_tests() {
        bail!(
            "{} is solved elsewhere, and drill has no tests or lesson for it; rate your attempt with `drill done {} 0..5`",
            card.title,
            card.id
        );
    }
    Ok(card)
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|metadata| metadata.modified()).ok()
}

fn latest_file(context: &Context, attempt: &Attempt) -> Result<Option<PathBuf>> {
    let files = context.store.files_of(&attempt.card, attempt.sequence)?;
    Ok(files.into_iter().next().map(|file| file.path))
}

/// That of the card's open attempt, or else the one saved last in its workspace folder.
fn file_of_card(context: &Context, progress: &Progress, card: &Card) -> Result<PathBuf> {
    let open = progress.open_attempt(&card.id).map(|attempt| latest_file(context, attempt));
    let stem = context.paths.workspace.join(&card.id).join("solution");
    let saved = lang::ALL.iter().map(|language| stem.with_extension(language.extension()));
    let saved = || saved.filter(|file| file.is_file()).max_by_key(|file| modified(file));
    open.transpose()?.flatten().or_else(saved).with_context(|| {
        format!("{} has no solution file yet; `drill start {}` makes one", card.title, card.id)
    })
}

/// That of the latest open attempt. Among the problems of a mock, the one saved last.
fn file_in_progress<'a>(
    context: &'a Context,
    progress: &Progress,
    named: Option<&Card>,
) -> Result<(PathBuf, &'a Card)> {
    let mut found = Vec::new();
    for attempt in progress.open_attempts().filter(|it| named.is_none_or(|card| card.id == it.card))
    {
        let both = latest_file(context, attempt)?.zip(context.deck().get(&attempt.card));
        found.extend(both.map(|(file, card)| (file, card, attempt.mock)));
    }
    let mock = found.first().and_then(|(_, _, mock)| *mock);
    found.retain(|(_, _, other)| *other == mock);
    found.truncate(if mock.is_some() { usize::MAX } else { 1 });
    let latest = found.into_iter().rev().max_by_key(|(file, ..)| modified(file));
    let (file, card, _) = latest.context(
        "no attempt with a file is open; name a file, or open an attempt with `drill start`",
    )?;
    Ok((file, card))
}

/// The value of `--input`: the input itself, or `@` and the name of a file that holds it.
pub fn parse_input(card: &Card, written: &str) -> Result<Vec<Value>> {
    let text = match written.strip_prefix('@') {
        Some(file) => {
            let bytes = std::fs::read(file)
                .with_context(|| format!("cannot read the input from {file}"))?;
            encoding_rs::UTF_8.decode(&bytes).0.into_owned()
        }
        None => written.to_owned(),
    };
    let example = card.expand(&card.examples()[0])?.0;
    let advice =
        format!("Write it like --input '{}'", deck::input_to_json(&card.signature, &example));
    let params: Vec<&str> = card.signature.params().iter().map(|it| it.name.as_str()).collect();
    let json = deck::pasted_input(&text, &params).map_err(|cause| {
        anyhow!("the input is not JSON, nor `name = value` pairs: {cause}. {advice}")
    })?;
    deck::input_from_json(&card.signature, &json)
        .map_err(|cause| anyhow!("the input does not fit {}: {cause}. {advice}", card.id))
}
