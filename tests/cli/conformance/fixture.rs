//! A language's file under tests/fixtures/languages.

use crate::support::{User, repository};
use serde::Deserialize;
use serde_json::Value as Json;
use std::collections::BTreeMap;
use std::fs;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fixture {
    pub extension: String,
    /// A right Dungeon Game solution, with `{top}` above it and `{body}` at the start of its function.
    template: String,
    /// A solution for each card of cards.toml.
    pub values: BTreeMap<String, Solved>,
    /// What every language must handle alike; the test holds the verdicts.
    pub conduct: BTreeMap<String, Sample>,
    /// Files as people keep them in this language.
    pub shapes: BTreeMap<String, Sample>,
}

/// Text to find, and what to put in its place.
pub type Edit = (String, String);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Solved {
    pub code: String,
    /// Each of these edits leaves it right.
    #[serde(default)]
    pub right: Vec<Edit>,
    /// Each of these gives wrong answers.
    pub wrong: Vec<Edit>,
}

/// `code`, or else the solution of its card or the filled-in template; then edited. The report must
/// point at a line marked BLAME.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sample {
    top: String,
    body: String,
    edits: Vec<Edit>,
    code: Option<String>,
    /// Where it is not Dungeon Game: one of cards.toml, or with `code` any card.
    pub card: Option<String>,
    /// For a shape, where it is not `accepted`.
    pub verdict: Option<String>,
    pub mentions: Vec<String>,
    /// For a shape, the oldest toolchain that can judge it. An older one must say so.
    pub since: Option<String>,
}

#[derive(Deserialize)]
pub struct Card {
    tail: String,
    hooks: Option<String>,
}

pub fn read<T: serde::de::DeserializeOwned>(name: &str) -> T {
    let path = repository(&format!("tests/fixtures/languages/{name}.toml"));
    toml::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

pub fn cards() -> BTreeMap<String, Card> {
    read("cards")
}

/// A user whose own cards are those of cards.toml.
pub fn user_with_cards() -> User {
    let (user, rust) = (User::new(), Fixture::of("rust"));
    for (id, card) in cards() {
        let head = format!(
            "format = 1\ntitle = '{id}'\ndifficulty = 'easy'\ntarget_minutes = 5\nstatement = ''"
        );
        user.write(&format!("home/problems/{id}/card.toml"), format!("{head}\n{}", card.tail));
        user.write(&format!("home/problems/{id}/reference.rs"), &rust.values[&id].code);
        if let Some(hooks) = card.hooks {
            user.write(&format!("home/problems/{id}/hooks.rs"), hooks);
        }
    }
    user
}

#[track_caller]
pub fn edited(code: &str, (from, to): &Edit) -> String {
    let code = format!("{code}\n");
    assert!(code.contains(from), "`{from}` is not in:\n{code}");
    code.replacen(from, to, 1)
}

impl Fixture {
    pub fn of(language: &str) -> Fixture {
        read(language)
    }

    pub fn text(&self, sample: &Sample) -> String {
        let filled = self.template.replace("{top}", &sample.top).replace("{body}", &sample.body);
        let solved =
            sample.card.as_ref().and_then(|card| Some(self.values.get(card)?.code.clone()));
        sample.edits.iter().fold(sample.code.clone().or(solved).unwrap_or(filled), |code, edit| {
            edited(&code, edit)
        })
    }

    pub fn with_body(&self, body: &str) -> String {
        self.text(&Sample { body: body.to_owned(), ..Sample::default() })
    }

    pub fn file(&self) -> String {
        format!("my answer.{}", self.extension)
    }

    /// Judges `code` as practice, leaving drill to find the card.
    pub fn check(&self, user: &User, code: &str) -> Json {
        user.write(&self.file(), code);
        user.json(&["check", &self.file(), "--practice"])
    }
}
