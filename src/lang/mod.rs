//! A folder a language: its starter, the shapes its files take, its build and its harness.

mod approaches;
mod cpp;
mod edits;
mod go;
mod header;
mod java;
mod javascript;
mod node_tables;
mod outline;
mod python;
mod redefinitions;
pub mod rust;
mod spec;
mod supplied;
mod toolchain;
mod typescript;
pub mod unsupported;

pub use outline::Outline;
pub use toolchain::Toolchain;
pub use unsupported::{Lack, Unsupported};

use crate::cache::Cache;
use crate::deck::{Card, Code, Signature};
use crate::sandbox::{Exit, Launch};
use anyhow::{Result, bail};
use outline::Syntax;
use redefinitions::Definition;
use std::borrow::Cow;
use std::path::Path;
use std::time::Duration;
use toolchain::Probe;

pub static ALL: &[&dyn Language] = &[
    &rust::Rust,
    &python::Python,
    &cpp::Cpp,
    &java::Java,
    &javascript::JavaScript,
    &typescript::TypeScript,
    &go::Go,
];

/// Everything that the judge needs of a language. docs/architecture.md describes the harness.
pub trait Language: Sync {
    fn info(&self) -> &'static LanguageInfo;

    /// Files, by name, that make an editor understand the starter beside them.
    fn workspace_files(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The language that this one is turned into, whose references serve as its own.
    fn runs_as(&self) -> Option<&'static dyn Language> {
        None
    }

    /// Whether a file of this name only describes code that is elsewhere.
    fn is_only_declarations(&self, _file: &Path) -> bool {
        false
    }

    /// Fills `job.folder` with what [`Language::launch`] needs. The folder may be moved afterwards.
    /// The outer error is drill's or the machine's, such as [`Unsupported`]; the inner one is the
    /// solution's.
    fn build(&self, job: &Job) -> Result<Result<(), Crash>>;

    fn launch(&self, job: &Job) -> Result<Launch>;

    /// Why the harness died without a reply, where its exit or its last prints tell.
    fn explain_death(&self, _exit: Exit, _printed: &str) -> Option<Crash> {
        None
    }

    /// What the toolchain lacks, where a newer one might not have crashed at this line.
    fn lack_behind_crash(&self, _job: &Job, _message: &str, _line: usize) -> Option<Lack> {
        None
    }

    /// Where the runtime's report of that death begins, so that it is not shown as a print.
    fn start_of_death_report(&self, _printed: &str) -> Option<usize> {
        None
    }

    /// The classes and functions that the compiler would refuse to see twice.
    fn definitions<'a>(&self, text: &'a str) -> Vec<Definition<'a>> {
        redefinitions::definitions(text, &Outline::read(text, &self.info().syntax))
    }

    /// The solution's line, for a harness that can only give its stack's addresses, innermost first.
    fn line_at(&self, _job: &Job, _addresses: &[i64]) -> Option<usize> {
        None
    }

    /// Whether the harness links the kit, and so turns written nodes into node tables itself.
    fn takes_written_nodes(&self) -> bool {
        false
    }

    /// For a harness that reads a case's arguments in another form than [`crate::kit::wire`].
    fn request_body<'a>(&self, arguments: Cow<'a, [u8]>) -> Cow<'a, [u8]> {
        arguments
    }

    /// What follows the report of an overflow that did no harm.
    fn overflow_advice(&self) -> &'static str {
        "It wraps here, as on LeetCode; a debug build would stop."
    }
}

pub struct LanguageInfo {
    /// As `--lang` takes it.
    pub name: &'static str,
    pub title: &'static str,
    /// The usual one first.
    pub extensions: &'static [&'static str],
    /// How many times a card's time limit this language gets.
    pub time_scale: u32,
    /// Whether its harness can honestly tell the peak extra memory of a call.
    pub counts_memory: bool,
    /// What can carry state from one case to the next. Finishes the sentence "Look for ...".
    pub leaks_through: &'static str,
    /// The code that a learner starts from. It builds, and fails every case.
    skeleton: fn(&Signature) -> String,
    /// The skeleton without its imports and node types: what a wrong signature is shown.
    pub declaration: fn(&Signature) -> String,
    /// The reference solution of a card that `card new` makes.
    pub scaffold: &'static str,
    syntax: Syntax,
    probe: Probe,
}

/// A solution's text, and the name that messages call it by.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
}

/// One solution on its way to running.
pub struct Job<'a> {
    pub source: &'a Source,
    pub signature: &'a Signature,
    pub folder: &'a Path,
    pub toolchain: &'a Toolchain,
    pub cache: &'a Cache,
    /// Let integers wrap. Asked for only after a build without it reported [`CrashKind::Overflow`].
    pub wrapping: bool,
    /// Whether the folder is only for this run, so that a compiler may leave its litter there.
    pub is_temporary: bool,
}

/// A solution's failure to build or to answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Crash {
    pub kind: CrashKind,
    pub message: String,
    /// In the solution's own file.
    pub line: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CrashKind {
    Compile,
    /// The entry point is missing or has the wrong shape. The judge adds the expected one.
    Signature,
    Runtime,
    Stack,
    Memory,
    Overflow,
}

impl Crash {
    pub fn new(kind: CrashKind, message: impl Into<String>) -> Crash {
        Crash { kind, message: message.into(), line: None }
    }
}

impl dyn Language {
    pub fn name(&self) -> &'static str {
        self.info().name
    }

    pub fn extension(&self) -> &'static str {
        self.info().extensions[0]
    }

    /// The card's reference in this language, or in the one that it runs as.
    pub fn reference<'a>(&self, card: &'a Card) -> Option<&'a Code> {
        let own = card.file(&format!("reference.{}", self.extension()));
        own.or_else(|| self.runs_as()?.reference(card))
    }

    /// The skeleton, under the comment that ties the file to its card.
    pub fn starter(&self, card: &Card) -> String {
        self.starter_with_notes(card, "")
    }

    pub fn starter_with_notes(&self, card: &Card, notes: &str) -> String {
        let comment = self.info().syntax.line_comment;
        let mut header = format!("{comment} drill: {}\n", card.id);
        // Java reads `\u` as an escape, even in a comment.
        for line in notes.replace("\\u", "\\ u").lines() {
            header += format!("{comment} {line}").trim_end();
            header.push('\n');
        }
        format!("{header}\n{}", (self.info().skeleton)(&card.signature))
    }

    pub fn outline<'a>(&self, text: &'a str) -> Outline<'a> {
        Outline::read(text, &self.info().syntax)
    }

    pub fn toolchain(&self, cache: &Cache) -> Result<Toolchain> {
        self.info().probe.resolve(self.info().title, cache, toolchain::ANSWER_LIFETIME)
    }

    /// Asks the toolchain now, whatever it said a moment ago.
    pub fn fresh_toolchain(&self, cache: &Cache) -> Result<Toolchain> {
        self.info().probe.resolve(self.info().title, cache, Duration::ZERO)
    }
}

/// `code` without the comments that open a starter: `drill: ID`, and the statement under it.
pub fn without_notes(code: &str) -> &str {
    let opens = |mark: &&str| code.starts_with(&format!("{mark} drill: "));
    let mut marks = ALL.iter().map(|language| language.info().syntax.line_comment);
    let Some(mark) = marks.find(opens) else { return code };
    let header = code.split_inclusive('\n').take_while(|line| line.starts_with(mark));
    code[header.map(str::len).sum::<usize>()..].trim_start_matches('\n')
}

pub fn named(name: &str) -> Result<&'static dyn Language> {
    match ALL.iter().find(|language| language.name().eq_ignore_ascii_case(name)) {
        Some(language) => Ok(*language),
        None => bail!(
            "`{name}` is not a language that drill knows; use {}",
            listed(|language| language.name().to_owned())
        ),
    }
}

pub fn of_file(path: &Path) -> Result<&'static dyn Language> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match ALL.iter().find(|language| language.info().extensions.contains(&extension.as_str())) {
        Some(language) => Ok(*language),
        None => bail!(
            "cannot tell the language of {} from its extension; rename it to end in {}",
            path.display(),
            listed(|language| format!(".{}", language.extension()))
        ),
    }
}

fn listed(describe: impl Fn(&'static dyn Language) -> String) -> String {
    ALL.iter().map(|language| describe(*language)).collect::<Vec<_>>().join(", ")
}
