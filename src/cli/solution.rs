//! Which file to judge, and against which card. `check` and `run` share these arguments.

use super::Context;
use crate::deck::{self, Card};
use crate::judge::{self, Submission};
use crate::kit::Value;
use anyhow::{Context as _, Result, anyhow};
use std::path::{self, Path, PathBuf};

#[derive(clap::Args)]
pub struct Solution {
    /// The solution; its extension gives the language [default: the latest open attempt's]
    file: Option<PathBuf>,
    /// The card to judge it against [default: found from the file]
    #[arg(long)]
    card: Option<String>,
}

pub struct Target<'a> {
    pub card: &'a Card,
    /// Absolute.
    pub path: PathBuf,
    pub submission: Submission,
    /// What to type after a command to mean this solution again; empty for the open attempt's.
    pub arguments: String,
}

impl Solution {
    pub fn resolve<'a>(&self, context: &'a Context) -> Result<Target<'a>> {
        let deck = context.deck();
        let named = self.card.as_deref().map(|query| deck.find(query)).transpose()?;
        let open = context.store.open_attempts(context.now())?;
        let (path, name, card) = match &self.file {
            Some(file) => (file.clone(), file.as_os_str(), named),
            None => {
                let mut fitting =
                    open.iter().filter(|attempt| named.is_none_or(|card| card.id == attempt.card));
                let found = fitting
                    .find_map(|attempt| Some((attempt.files.first()?, deck.get(&attempt.card)?)));
                let (file, card) = found.context("no attempt with a file is open; name a file, or open an attempt with `drill start`")?;
                (file.path.clone(), file.path.file_name().unwrap_or_default(), Some(card))
            }
        };
        let submission = Submission::read(&path, name.to_string_lossy().into_owned())?;
        let path = path::absolute(path)?;
        let open_cards: Vec<&str> = open.iter().map(|attempt| attempt.card.as_str()).collect();
        let card =
            card.map_or_else(|| judge::identify(deck, &submission, &path, &open_cards), Ok)?;
        let file = self.file.iter().map(|file| {
            format!(" {}", shlex::try_quote(&file.to_string_lossy()).unwrap_or_default())
        });
        let arguments = file.chain(named.map(|card| format!(" --card {}", card.id))).collect();
        Ok(Target { card, path, submission, arguments })
    }
}

/// The value of `--input`: JSON, or `@` and the name of a file of JSON.
pub fn parse_input(card: &Card, written: &str) -> Result<Vec<Value>> {
    let text = match written.strip_prefix('@') {
        Some(file) => std::fs::read_to_string(Path::new(file))
            .with_context(|| format!("cannot read the input from {file}"))?,
        None => written.to_owned(),
    };
    let example = card.expand(&card.examples()[0])?.0;
    let advice =
        format!("Write it like --input '{}'", deck::input_to_json(&card.signature, &example));
    let json = serde_json::from_str(&text)
        .map_err(|error| anyhow!("the input is not JSON: {error}. {advice}"))?;
    deck::input_from_json(&card.signature, &json)
        .map_err(|cause| anyhow!("the input does not fit {}: {cause}. {advice}", card.id))
}
