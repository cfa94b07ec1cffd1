//! Go. The solution becomes package `main` beside a few lines of glue. drill runs the compiler and
//! the linker itself, against packages that it has built once.

mod declarations;
mod detach;
mod diagnostics;
mod entry;
mod fatal_error;
mod glue;
mod imports;
mod names;
mod newer;
mod nodes;
mod packages;
mod starter;
mod supplied;
mod tools;

use super::outline::{BlockComments, Outline, Syntax};
use super::redefinitions::Definition;
use super::{Crash, CrashKind, Job, Language, LanguageInfo, Probe, spec};
use crate::kit::Value;
use crate::sandbox::{Exit, Launch, MEMORY_LIMIT};
use anyhow::{Result, anyhow};
use declarations::File;
use entry::Entry;
use packages::Packages;
use std::fs;
use tools::Tools;

/// What the compiler, and harness/failure.go, call the solution.
const SOLUTION_FILE: &str = "solution.go";
/// The solution's text, under a `package` line and imports of drill's making.
const UNIT_FILE: &str = "drill_unit.go";
const GLUE_FILE: &str = "drill_glue.go";

pub struct Go;

static INFO: LanguageInfo = LanguageInfo {
    name: "go",
    title: "Go",
    extensions: &["go"],
    time_scale: 3,
    // The runtime counts what was allocated, but not the most that was in use at once.
    counts_memory: false,
    leaks_through: "a package-level variable that keeps its value",
    skeleton: starter::skeleton,
    declaration: starter::declaration,
    scaffold: include_str!("scaffold.go"),
    syntax: Syntax {
        line_comment: "//",
        block_comments: BlockComments::Flat,
        quotes: &[("`", "`"), ("\"", "\""), ("'", "'")],
        is_indented: false,
        definers: &["func", "type", "var"],
        defines_by_body: false,
        defines_by_assignment: false,
        has_types_after_colons: false,
    },
    probe: Probe {
        programs: &["go"],
        install: "Go 1.22 or newer from https://go.dev/dl",
        variables: &["GOROOT", "GOTOOLCHAIN", "GOENV_VERSION", "ASDF_GOLANG_VERSION"],
        settings: &[".goenv/version", ".config/go/env"],
        is_remembered: true,
        ask: tools::ask,
    },
};

impl Language for Go {
    fn info(&self) -> &'static LanguageInfo {
        &INFO
    }

    fn workspace_files(&self) -> Vec<(&'static str, String)> {
        vec![("go.mod", starter::MODULE.to_owned())]
    }

    fn build(&self, job: &Job) -> Result<Result<(), Crash>> {
        let text = job.signature.supplied().map(|it| supplied::without_stub(it, &job.source.text));
        let file = read(text.as_ref().unwrap_or(&job.source.text));
        let tools = Tools::of(job.toolchain)?;
        let entry = Entry::find(&file, job.signature);
        let mut detached = detach::detach(&file, entry.as_ref().ok(), job.signature, &tools);
        let glue = glue::write(entry.as_ref().ok(), &read(&detached.text), job.signature);
        fs::write(job.folder.join(GLUE_FILE), glue)?;
        let paths = detached.imports.iter().map(|import| import.path.as_str());
        Packages::prepare(&tools, job.cache, paths)?.write_list(job.folder)?;

        // Only the compiler can tell `list.New` of the package from that of a variable.
        while let Err(printed) = {
            fs::write(job.folder.join(UNIT_FILE), detached.unit())?;
            tools.compile(&[UNIT_FILE, GLUE_FILE], job.folder)?
        } {
            if !detached.drop_unused_imports(&printed) {
                return diagnostics::describe(&printed, &detached, job).map(Err);
            }
        }
        if let Err(missing) = entry {
            return Ok(Err(Crash::new(CrashKind::Signature, missing)));
        }
        spec::write(job.signature, Value::Null, job.folder)?;
        let linked = tools.link(job.folder)?;
        linked.map(Ok).map_err(|printed| anyhow!("Go's linker failed: {}", printed.trim_end()))
    }

    fn launch(&self, job: &Job) -> Result<Launch> {
        Ok(Launch::new(job.folder.join(tools::PROGRAM))
            .arg(job.folder.join(spec::FILE))
            // Idle processors would spend CPU time looking for work.
            .env("GOMAXPROCS", "1")
            // Garbage is collected before it can count against the limit.
            .env("GOMEMLIMIT", (MEMORY_LIMIT / 4 * 3).to_string()))
    }

    fn explain_death(&self, exit: Exit, printed: &str) -> Option<Crash> {
        (exit == fatal_error::EXIT).then(|| fatal_error::explain(printed))?
    }

    fn start_of_death_report(&self, printed: &str) -> Option<usize> {
        fatal_error::start_of_report(printed)
    }

    fn definitions<'a>(&self, text: &'a str) -> Vec<Definition<'a>> {
        read(text).definitions()
    }
}

fn read(text: &str) -> File<'_> {
    File::read(text, Outline::read(text, &INFO.syntax))
}
