//! Turns source into a program that can be launched.

use crate::cache::{self, Cache, Scratch};
use crate::deck::{Card, Code};
use crate::judge::reason::Cause;
use crate::kit::Value;
use crate::lang::rust::{self, linked};
use crate::lang::{self, Crash, CrashKind, Job, Lack, Language, Source, Toolchain};
use crate::sandbox::Launch;
use anyhow::{Result, anyhow};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct BuildContext<'a> {
    pub card: &'a Card,
    pub cache: &'a Cache,
}

pub struct Program<'a> {
    pub context: BuildContext<'a>,
    pub language: &'static dyn Language,
    pub source: Source,
    /// Whether integers wrap. If not, an overflow stops the program.
    pub wrapping: bool,
    /// The source's entry point. It is 0 but in a built-in card's program, which has many.
    pub entry: u8,
    /// What the build had to say of the file.
    pub notes: Vec<String>,
    /// `None` for code that is linked into drill.
    built: Option<Built>,
}

struct Built {
    toolchain: Toolchain,
    folder: PathBuf,
    _scratch: Option<Scratch>,
}

impl<'a> BuildContext<'a> {
    /// Builds a solution in a temporary folder. The inner error is the solution's own.
    pub fn build(
        self,
        language: &'static dyn Language,
        source: &Source,
        wrapping: bool,
    ) -> Result<Result<Program<'a>, Crash>> {
        let program = self.unbuilt(language, source.clone(), wrapping);
        let (toolchain, scratch) = (language.toolchain(self.cache)?, Scratch::new()?);
        let folder = scratch.path().to_owned();
        let job = Job { is_temporary: true, ..program.job(&toolchain, &folder) };
        let build = || {
            language.build_last_approach(&job).map_err(|error| cache::with_folder(error, &folder))
        };
        let outcome = match build() {
            Ok(Err(_)) | Err(_) if self.cache.invalidate_damaged() => build()?,
            outcome => outcome?,
        };
        let built = Some(Built { toolchain, folder, _scratch: Some(scratch) });
        Ok(outcome.map(|notes| Program { built, notes, ..program }))
    }

    /// A file of the card, with integers that wrap. A built-in card's Rust needs no compiler.
    pub fn card_program(self, code: &Code) -> Result<Program<'a>> {
        let Some(entry) = self.linked_entry(code) else { return self.build_cached(code, true) };
        let (language, source) = self.source_of(code)?;
        Ok(Program { entry, ..self.unbuilt(language, source, true) })
    }

    /// `None` unless this file of the card is linked into drill.
    pub fn linked_entry(self, code: &Code) -> Option<u8> {
        self.card.is_built_in().then(|| linked::entry(&self.card.id, &code.file))?
    }

    /// Builds a file of the card as a solution is built, but once. A failure is the card's fault.
    pub fn build_cached(self, code: &Code, wrapping: bool) -> Result<Program<'a>> {
        let (language, source) = self.source_of(code)?;
        let program = self.unbuilt(language, source, wrapping);
        let toolchain = language.toolchain(self.cache)?;
        let reference = self.card.file("reference.rs").map_or("", |reference| &reference.text);
        let signature = format!("{:?}", self.card.signature);
        // What a build links to is inside drill, so a rebuilt drill starts afresh.
        let key = (
            (&code.file, &code.text),
            wrapping,
            reference,
            signature,
            &toolchain,
            Cache::this_drill(),
        );
        let folder = self.cache.folder("card", key, |folder| {
            let job = program.job(&toolchain, folder);
            let built = if code.file == rust::HOOKS_FILE {
                rust::build_hooks(&job, reference)?
            } else {
                language.build(&job)?
            };
            built.map_err(|crash| {
                anyhow!(self.card.error_in(&code.file, crash.line.unwrap_or(1), crash.message))
            })
        })?;
        Ok(Program { built: Some(Built { toolchain, folder, _scratch: None }), ..program })
    }

    pub fn source_of(self, code: &Code) -> Result<(&'static dyn Language, Source)> {
        let language = lang::of_file(Path::new(&code.file))
            .map_err(|error| self.card.error_in(&code.file, 1, error.to_string()))?;
        Ok((language, Source { name: code.file.clone(), text: code.text.clone() }))
    }

    pub fn cause_of_crash(self, language: &dyn Language, crash: Crash) -> Cause {
        if crash.kind != CrashKind::Signature {
            return Cause::Crashed(crash);
        }
        let expected = (language.info().declaration)(&self.card.signature);
        Cause::WrongSignature { crash, expected }
    }

    fn unbuilt(
        self,
        language: &'static dyn Language,
        source: Source,
        wrapping: bool,
    ) -> Program<'a> {
        Program {
            context: self,
            language,
            source,
            wrapping,
            entry: 0,
            notes: Vec::new(),
            built: None,
        }
    }
}

impl Program<'_> {
    fn job<'job>(&'job self, toolchain: &'job Toolchain, folder: &'job Path) -> Job<'job> {
        let BuildContext { card, cache } = self.context;
        let (source, wrapping) = (&self.source, self.wrapping);
        Job {
            source,
            signature: &card.signature,
            folder,
            toolchain,
            cache,
            wrapping,
            is_temporary: false,
        }
    }

    /// `None` for code that is linked into drill.
    pub fn toolchain(&self) -> Option<&Toolchain> {
        self.built.as_ref().map(|built| &built.toolchain)
    }

    pub fn launch(&self) -> Result<Launch> {
        match &self.built {
            Some(built) => self.language.launch(&self.job(&built.toolchain, &built.folder)),
            None => linked::launch(&self.context.card.id),
        }
    }

    pub fn line_at(&self, addresses: &[i64]) -> Option<usize> {
        let built = self.built.as_ref()?;
        self.language.line_at(&self.job(&built.toolchain, &built.folder), addresses)
    }

    /// Fails if the harness's reply says that this machine cannot run the code.
    pub fn ensure_supported(&self, reply: &[Value]) -> Result<()> {
        let ([kind, detail, line], Some(built)) = (reply, &self.built) else { return Ok(()) };
        let job = self.job(&built.toolchain, &built.folder);
        let line = line.as_int().and_then(|line| line.try_into().ok());
        let lack = match (kind.as_str(), detail.as_str(), line) {
            (Some(lang::unsupported::REPLY_KIND), ..) => Lack::read(detail),
            (Some("runtime"), Some(message), Some(line)) => {
                self.language.lack_behind_crash(&job, message, line)
            }
            _ => None,
        };
        lack.map_or(Ok(()), |lack| Err(job.unsupported(lack, line)))
    }

    /// CPU time for one case.
    pub fn time_limit(&self) -> Duration {
        Duration::from_millis(self.context.card.time_limit_ms) * self.language.info().time_scale
    }
}
