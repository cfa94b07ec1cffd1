//! One card: card.toml, and the code beside it.

use super::embedded::Embedded;
use super::growth::GrowthKey;
use super::link::Link;
use super::manifest::{Details, Manifest, WrittenCase};
use super::pitfall::{self, Code, Pitfall};
use super::signature::{Class, Signature};
use super::{CardError, QuizKey, literal};
use crate::kit::Value;
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::hash::{Hash, Hasher};
use std::mem::take;
use std::path::PathBuf;
use std::sync::OnceLock;
use toml::Spanned;

const FORMAT: i64 = 1;

#[derive(Debug)]
pub struct Card {
    pub id: String,
    pub signature: Signature,
    pub manifest: Manifest,
    /// Where messages say the card lives.
    pub folder: PathBuf,
    /// A built-in card's other parts are unpacked from this when they are asked for.
    embedded: Option<Embedded>,
    link: Option<Link>,
    toml: OnceLock<String>,
    details: OnceLock<Details>,
    code: OnceLock<Vec<Code>>,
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
        self.toml().hash(hasher);
        self.code().iter().for_each(|code| (&code.file, &code.text).hash(hasher));
    }
}

impl Card {
    pub fn parse(
        id: &str,
        folder: PathBuf,
        toml: String,
        code: Vec<Code>,
    ) -> Result<Card, CardError> {
        let error_at = |line, cause| CardError { file: folder.join("card.toml"), line, cause };
        let parsed = toml::from_str::<Manifest>(&toml);
        if let Some(format) = newer_format(&toml, &parsed) {
            let cause = format!(
                "this card has format {format}, and this drill reads format {FORMAT}; update drill"
            );
            return Err(error_at(line_of_key(&toml, "format"), cause));
        }
        let mut manifest = parsed.map_err(|error| {
            error_at(
                line_at(&toml, error.span().map_or(0, |span| span.start)),
                error.message().to_owned(),
            )
        })?;
        let signature = Signature::new(manifest.function.take(), manifest.class.take())
            .map_err(|cause| error_at(line_of_key(&toml, "[class]"), cause.to_owned()))?;
        let details = Details {
            statement: take(&mut manifest.statement),
            hints: take(&mut manifest.hints),
            lesson: take(&mut manifest.lesson),
            quiz: manifest.quiz.take(),
            growth: manifest.growth.take(),
            examples: take(&mut manifest.examples),
            edge_cases: take(&mut manifest.edge_cases),
            pitfalls: take(&mut manifest.pitfalls),
        };
        let (toml, details, code) = (toml.into(), details.into(), code.into());
        Ok(Card {
            id: id.to_owned(),
            signature,
            manifest,
            folder,
            embedded: None,
            link: None,
            toml,
            details,
            code,
        })
    }

    /// Takes a built-in card on trust; [`Card::reread`] checks it. `None` where it is plainly faulty.
    pub(super) fn unchecked(id: &str, folder: PathBuf, embedded: Embedded) -> Option<Card> {
        let mut manifest: Manifest = serde_json::from_str(embedded.summary).ok()?;
        Some(Card {
            id: id.to_owned(),
            signature: Signature::new(manifest.function.take(), manifest.class.take()).ok()?,
            manifest,
            folder,
            embedded: Some(embedded),
            link: None,
            toml: OnceLock::new(),
            details: OnceLock::new(),
            code: OnceLock::new(),
        })
    }

    /// Its signature is a class with no name and no methods, which no solution fits.
    pub(super) fn of_link(id: String, link: Link) -> Card {
        let manifest = Manifest {
            title: link.title.clone(),
            topic: link.topic.clone(),
            difficulty: link.difficulty,
            target_minutes: link.target_minutes(),
            ..Manifest::default()
        };
        Card {
            id,
            signature: Signature::Design(Class::default()),
            manifest,
            folder: PathBuf::new(),
            embedded: None,
            link: Some(link),
            toml: OnceLock::new(),
            details: OnceLock::new(),
            code: OnceLock::new(),
        }
    }

    /// False for a link card.
    pub fn has_tests(&self) -> bool {
        self.link.is_none()
    }

    pub fn url(&self) -> Option<&str> {
        self.link.as_ref()?.url.as_deref()
    }

    pub fn is_built_in(&self) -> bool {
        self.embedded.is_some()
    }

    pub(super) fn toml(&self) -> &str {
        self.toml.get_or_init(|| self.embedded.map(Embedded::toml).unwrap_or_default())
    }

    fn details(&self) -> &Details {
        let unpack = |embedded: Embedded| serde_json::from_str(embedded.details).ok();
        self.details.get_or_init(|| self.embedded.and_then(unpack).unwrap_or_default())
    }

    pub fn statement(&self) -> &str {
        &self.details().statement
    }

    pub fn hints(&self) -> &[String] {
        &self.details().hints
    }

    pub fn lesson(&self) -> &str {
        &self.details().lesson
    }

    pub fn quiz(&self) -> Option<&QuizKey> {
        self.details().quiz.as_ref()
    }

    pub fn examples(&self) -> &[WrittenCase] {
        &self.details().examples
    }

    pub fn edge_cases(&self) -> &[WrittenCase] {
        &self.details().edge_cases
    }

    pub fn growth_key(&self) -> Option<&GrowthKey> {
        self.details().growth.as_ref()
    }

    pub fn pitfalls(&self) -> &[Pitfall] {
        &self.details().pitfalls
    }

    pub fn pitfall(&self, id: &str) -> Option<&Pitfall> {
        self.pitfalls().iter().find(|pitfall| pitfall.id == id)
    }

    /// A block's drill uses that block.
    pub fn uses_block(&self, id: &str) -> bool {
        self.blocks.iter().chain(&self.drill_for).any(|block| block == id)
    }

    pub fn code(&self) -> &[Code] {
        self.code.get_or_init(|| self.embedded.map(Embedded::code).unwrap_or_default())
    }

    pub fn file(&self, name: &str) -> Option<&Code> {
        self.code().iter().find(|code| code.file == name)
    }

    pub fn oracle(&self) -> Option<&Code> {
        pitfall::reference(self.code())
    }

    pub fn variants(&self, pitfall: &Pitfall) -> Result<Vec<Code>, CardError> {
        pitfall.variants(self.code()).map_err(|cause| self.error_at_pitfall(pitfall, cause))
    }

    /// The arguments of a stated case, and its answer where the card gives one.
    pub fn expand(&self, stated: &WrittenCase) -> Result<(Vec<Value>, Option<Value>), CardError> {
        let unfolded = literal::input(&self.signature, &stated.input).and_then(|input| {
            let output = stated
                .output
                .as_ref()
                .map(|output| literal::output(&self.signature, &input, output));
            Ok((input, output.transpose()?))
        });
        unfolded.map_err(|cause| self.error_at_case(stated, cause))
    }

    pub fn taught_input(&self) -> Result<Option<Vec<Value>>, CardError> {
        let input = self.teach_on.as_ref().map(|written| literal::input(&self.signature, written));
        input.transpose().map_err(|cause| self.error("teach_on", cause))
    }

    /// The input on which the lesson shows this pitfall.
    pub fn pitfall_example(&self, pitfall: &Pitfall) -> Result<Option<Vec<Value>>, CardError> {
        let input =
            pitfall.show_on.as_ref().map(|written| literal::input(&self.signature, written));
        input.transpose().map_err(|cause| self.error_at_pitfall(pitfall, cause))
    }

    /// A fault at the first line of card.toml that sets `key`, alone or in an inline table.
    pub fn error(&self, key: &str, cause: impl Into<String>) -> CardError {
        self.error_in("card.toml", line_of_key(self.toml(), key), cause)
    }

    pub fn error_at_case(&self, stated: &WrittenCase, cause: impl Into<String>) -> CardError {
        #[derive(Deserialize)]
        struct Places {
            examples: Vec<Spanned<IgnoredAny>>,
            #[serde(default)]
            edge_cases: Vec<Spanned<IgnoredAny>>,
        }
        let places = toml::from_str::<Places>(self.toml()).into_iter();
        let places = places.flat_map(|it| it.examples.into_iter().chain(it.edge_cases));
        let mut cases = self.examples().iter().chain(self.edge_cases()).zip(places);
        let found = cases.find(|(case, _)| std::ptr::eq(*case, stated));
        let line = found.map_or(1, |(_, place)| line_at(self.toml(), place.span().start));
        self.error_in("card.toml", line, cause)
    }

    pub fn error_at_pitfall(&self, pitfall: &Pitfall, cause: impl Into<String>) -> CardError {
        self.error(&format!("id = \"{}\"", pitfall.id), cause)
    }

    pub fn error_in(&self, file: &str, line: usize, cause: impl Into<String>) -> CardError {
        CardError { file: self.folder.join(file), line, cause: cause.into() }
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

fn line_at(text: &str, offset: usize) -> usize {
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
