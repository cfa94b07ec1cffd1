//! Building a solution, and feeding it cases.

mod runner;

pub use runner::{Input, Outcome, Runner};

use crate::deck::{Card, Code};
use crate::lang::{self, Cache, Crash, Job, Language, Source, Toolchain};
use crate::sandbox::Launch;
use anyhow::{Result, anyhow};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;
use tempfile::TempDir;

#[derive(Clone, Copy)]
pub struct BuildContext<'a> {
    pub card: &'a Card,
    pub cache: &'a Cache,
}

pub struct Program<'a> {
    pub context: BuildContext<'a>,
    pub language: &'static dyn Language,
    pub source: Source,
    toolchain: Toolchain,
    wrapping: bool,
    folder: PathBuf,
    _scratch: Option<TempDir>,
}

impl<'a> BuildContext<'a> {
    /// Builds a solution in a temporary folder. The inner error is the solution's own.
    pub fn build(
        self,
        language: &'static dyn Language,
        source: &Source,
        wrapping: bool,
    ) -> Result<Result<Program<'a>, Crash>> {
        let scratch = Cache::scratch()?;
        let mut program = self.unbuilt(language, source.clone(), wrapping)?;
        (program.folder, program._scratch) = (scratch.path().to_owned(), Some(scratch));
        Ok(language.build(&program.job(&program.folder))?.map(|()| program))
    }

    /// Builds a piece of the card's own code, once. Its failing to build is the card's fault.
    pub fn build_own(self, code: &Code) -> Result<Program<'a>> {
        let (language, source) = self.source_of(code)?;
        let mut program = self.unbuilt(language, source, true)?;
        let reference = self.card.file("reference.rs").map_or("", |reference| &reference.text);
        // What a build links to is inside drill, so a rebuilt drill starts afresh.
        let drill = Cache::this_drill();
        let key = (
            &code.text,
            reference,
            format!("{:?}", self.card.signature),
            &program.toolchain,
            drill,
        );
        program.folder = self.cache.folder("card", key, |folder| {
            let job = program.job(folder);
            let built = if code.file == lang::rust::HOOKS_FILE {
                lang::rust::build_hooks(&job, reference)?
            } else {
                language.build(&job)?
            };
            built.map_err(|crash| {
                anyhow!(self.card.error_in(&code.file, crash.line.unwrap_or(1), crash.message))
            })
        })?;
        Ok(program)
    }

    pub fn source_of(self, code: &Code) -> Result<(&'static dyn Language, Source)> {
        let language = lang::of_file(Path::new(&code.file))
            .map_err(|error| self.card.error_in(&code.file, 1, error.to_string()))?;
        Ok((language, Source { name: code.file.clone(), text: code.text.clone() }))
    }

    fn unbuilt(
        self,
        language: &'static dyn Language,
        source: Source,
        wrapping: bool,
    ) -> Result<Program<'a>> {
        let toolchain = language.toolchain(self.cache)?;
        Ok(Program {
            context: self,
            language,
            source,
            toolchain,
            wrapping,
            folder: PathBuf::new(),
            _scratch: None,
        })
    }
}

impl Program<'_> {
    fn job<'job>(&'job self, folder: &'job Path) -> Job<'job> {
        let BuildContext { card, cache } = self.context;
        Job {
            source: &self.source,
            signature: &card.signature,
            folder,
            toolchain: &self.toolchain,
            cache,
            wrapping: self.wrapping,
        }
    }

    pub fn launch(&self) -> Result<Launch> {
        self.language.launch(&self.job(&self.folder))
    }

    pub fn explain_death(&self, status: ExitStatus, printed: &str) -> Option<Crash> {
        self.language.explain_death(&self.job(&self.folder), status, printed)
    }

    pub fn line_at(&self, addresses: &[i64]) -> Option<usize> {
        self.language.line_at(&self.job(&self.folder), addresses)
    }

    /// CPU time for one case.
    pub fn time_limit(&self) -> Duration {
        Duration::from_millis(self.context.card.time_limit_ms) * self.language.info().time_scale
    }
}
