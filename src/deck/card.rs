//! One card: card.toml, and the code beside it.

use super::pitfall::{self, Code, Pitfall};
use super::signature::{Class, Function, Signature};
use super::{Fault, literal, sanity};
use crate::kit::Value;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::path::PathBuf;
use toml::Spanned;

const FORMAT: i64 = 1;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    format: u32,
    pub title: String,
    pub number: Option<u32>,
    #[serde(default)]
    pub topic: String,
    pub difficulty: Difficulty,
    pub target_minutes: u32,
    /// This card's place among those that open the deck.
    pub opening: Option<u32>,
    #[serde(default)]
    pub requires: Vec<String>,
    #[serde(default)]
    pub related: Vec<String>,
    #[serde(default)]
    pub blocks: Vec<String>,
    /// The block of which this card is the five-minute drill.
    pub drill_for: Option<String>,
    pub statement: String,
    /// Promises about the input that the parameters cannot declare.
    #[serde(default)]
    pub assumes: Vec<String>,
    #[serde(default)]
    pub hints: Vec<String>,
    #[serde(default)]
    pub lesson: String,
    pub complexity: Option<Complexity>,
    pub follow_up: Option<FollowUp>,
    #[serde(default)]
    pub compare: Comparison,
    /// CPU time for one case, before a language's own scale.
    #[serde(default = "default_time_limit")]
    pub time_limit_ms: u64,
    /// The largest input that the brute force is asked to solve.
    #[serde(default = "default_brute_size")]
    pub brute_up_to: usize,
    function: Option<Function>,
    class: Option<Class>,
    pub examples: Vec<Stated>,
    #[serde(default)]
    pub edge_cases: Vec<Stated>,
    #[serde(default)]
    pub pitfalls: Vec<Pitfall>,
}

fn default_time_limit() -> u64 {
    500
}

fn default_brute_size() -> usize {
    20
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl fmt::Display for Difficulty {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
        })
    }
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Complexity {
    pub time: String,
    pub space: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FollowUp {
    pub text: String,
    pub when: Occasion,
}

/// When an accepted solution is asked the follow-up.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    MoreMemory,
    MoreTime,
    Always,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Comparison {
    #[default]
    Exact,
    /// Order is free at these levels; 1 is the outer list.
    AnyOrder(Vec<usize>),
    /// The card's `is_right` hook decides.
    Checker,
}

/// An example or a named edge case, as written. It may unfold into something large.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stated {
    pub name: Option<String>,
    input: toml::Table,
    output: Option<toml::Value>,
    pub note: Option<String>,
}

#[derive(Debug)]
pub struct Card {
    pub id: String,
    pub signature: Signature,
    pub manifest: Manifest,
    /// Where messages say the card lives.
    pub folder: PathBuf,
    pub built_in: bool,
    pub(super) toml: String,
    pub(super) files: Files,
}

/// A card's code. That of a built-in card is unpacked only when it is asked for.
#[derive(Debug)]
pub(super) struct Files {
    pub embedded: Option<&'static include_dir::Dir<'static>>,
    pub unpacked: std::sync::OnceLock<Vec<Code>>,
}

impl std::ops::Deref for Card {
    type Target = Manifest;

    fn deref(&self) -> &Manifest {
        &self.manifest
    }
}

/// By everything that its author wrote.
impl Hash for Card {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.toml.hash(hasher);
        self.code().iter().for_each(|code| (&code.file, &code.text).hash(hasher));
    }
}

impl Card {
    /// `preparsed` is what `toml` says, where that is known already.
    pub(super) fn parse(
        id: &str,
        folder: PathBuf,
        toml: String,
        preparsed: Option<Manifest>,
        files: Files,
    ) -> Result<Card, Fault> {
        let fault = |line, cause| Fault { file: folder.join("card.toml"), line, cause };
        let parsed = preparsed.map_or_else(|| toml::from_str(&toml), Ok);
        if let Some(format) = newer_format(&toml, &parsed) {
            let cause = format!(
                "this card has format {format}, and this drill reads format {FORMAT}; update drill"
            );
            return Err(fault(line_of_key(&toml, "format"), cause));
        }
        let mut manifest = parsed.map_err(|error| {
            fault(
                line_at(&toml, error.span().map_or(0, |span| span.start)),
                error.message().to_owned(),
            )
        })?;
        let signature = Signature::new(manifest.function.take(), manifest.class.take())
            .map_err(|cause| fault(line_of_key(&toml, "[class]"), cause.to_owned()))?;
        let built_in = files.embedded.is_some();
        let card = Card { id: id.to_owned(), signature, manifest, folder, built_in, toml, files };
        sanity::check(&card)?;
        Ok(card)
    }

    /// A block's drill uses that block.
    pub fn uses_block(&self, id: &str) -> bool {
        self.blocks.iter().chain(&self.drill_for).any(|block| block == id)
    }

    pub fn code(&self) -> &[Code] {
        self.files
            .unpacked
            .get_or_init(|| self.files.embedded.map(super::load::unpack).unwrap_or_default())
    }

    pub fn file(&self, name: &str) -> Option<&Code> {
        self.code().iter().find(|code| code.file == name)
    }

    pub fn oracle(&self) -> Option<&Code> {
        pitfall::reference(self.code())
    }

    pub fn variants(&self, pitfall: &Pitfall) -> Result<Vec<Code>, Fault> {
        pitfall.variants(self.code()).map_err(|cause| self.fault_at_pitfall(pitfall, cause))
    }

    /// The arguments of a stated case, and its answer where the card gives one.
    pub fn unfold(&self, stated: &Stated) -> Result<(Vec<Value>, Option<Value>), Fault> {
        let unfolded = literal::input(&self.signature, &stated.input).and_then(|input| {
            let output = stated
                .output
                .as_ref()
                .map(|output| literal::output(&self.signature, &input, output));
            Ok((input, output.transpose()?))
        });
        unfolded.map_err(|cause| self.fault_at_case(stated, cause))
    }

    /// The input on which the lesson shows this pitfall.
    pub fn showcase(&self, pitfall: &Pitfall) -> Result<Option<Vec<Value>>, Fault> {
        let input =
            pitfall.show_on.as_ref().map(|written| literal::input(&self.signature, written));
        input.transpose().map_err(|cause| self.fault_at_pitfall(pitfall, cause))
    }

    /// A fault at the first line of card.toml that sets `key`, alone or in an inline table.
    pub fn fault(&self, key: &str, cause: impl Into<String>) -> Fault {
        self.fault_in("card.toml", line_of_key(&self.toml, key), cause)
    }

    pub fn fault_at_case(&self, stated: &Stated, cause: impl Into<String>) -> Fault {
        #[derive(Deserialize)]
        struct Places {
            examples: Vec<Spanned<IgnoredAny>>,
            #[serde(default)]
            edge_cases: Vec<Spanned<IgnoredAny>>,
        }
        let places = toml::from_str::<Places>(&self.toml).into_iter();
        let places = places.flat_map(|it| it.examples.into_iter().chain(it.edge_cases));
        let mut cases = self.examples.iter().chain(&self.edge_cases).zip(places);
        let found = cases.find(|(case, _)| std::ptr::eq(*case, stated));
        let line = found.map_or(1, |(_, place)| line_at(&self.toml, place.span().start));
        self.fault_in("card.toml", line, cause)
    }

    pub fn fault_at_pitfall(&self, pitfall: &Pitfall, cause: impl Into<String>) -> Fault {
        self.fault(&format!("id = \"{}\"", pitfall.id), cause)
    }

    pub fn fault_in(&self, file: &str, line: usize, cause: impl Into<String>) -> Fault {
        Fault { file: self.folder.join(file), line, cause: cause.into() }
    }
}

/// A later format may well have keys unknown here; its number is then the better message.
fn newer_format(toml: &str, parsed: &Result<Manifest, toml::de::Error>) -> Option<i64> {
    let format = match parsed {
        Ok(manifest) => manifest.format.into(),
        Err(_) => toml.parse::<toml::Table>().ok()?.get("format")?.as_integer()?,
    };
    (format != FORMAT).then_some(format)
}

pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

fn line_of_key(text: &str, key: &str) -> usize {
    let squeezed = |line: &str| line.replace(' ', "").replace('\'', "\"");
    let is_key = |entry: &str| {
        entry
            .strip_prefix(&squeezed(key))
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(['=', '#']))
    };
    let has_key = |line: &str| squeezed(line).split(['{', ',', '}']).any(is_key);
    text.lines().position(has_key).map_or(1, |index| index + 1)
}
