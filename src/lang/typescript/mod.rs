//! TypeScript. Node strips the types, keeping every line, and JavaScript's harness runs the rest.

mod lowering;
mod nodes;
mod starter;

use super::javascript::{self, JavaScript};
use super::outline::Syntax;
use super::toolchain::output_of;
use super::{Crash, Job, Language, LanguageInfo, Probe, Toolchain};
use crate::sandbox::{Exit, Launch};
use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;

const SOLUTION_FILE: &str = "solution.ts";
/// What harness/typescript.js tries when Node refuses the file as it was written.
const LOWERED_FILE: &str = "solution.ts.lowered";

pub struct TypeScript;

static INFO: LanguageInfo = LanguageInfo {
    name: "typescript",
    title: "TypeScript",
    extensions: &["ts", "mts", "cts"],
    leaks_through: "a global or a static field that keeps its value",
    skeleton: starter::skeleton,
    declaration: starter::declaration,
    scaffold: include_str!("scaffold.ts"),
    syntax: Syntax {
        definers: &["function", "class", "const", "let", "var"],
        has_types_after_colons: true,
        ..javascript::INFO.syntax
    },
    probe: Probe {
        install: "Node.js 22.13 or newer from https://nodejs.org",
        ask,
        ..javascript::INFO.probe
    },
    ..javascript::INFO
};

/// The version alone does not tell: some Linux distributions build Node without its stripper.
fn ask(found: &Path) -> Result<Toolchain> {
    const CAN_STRIP: &str =
        "!!(require('node:module').stripTypeScriptTypes && process.versions.amaro)";
    let node = (javascript::INFO.probe.ask)(found)?;
    ensure!(
        output_of(&node.program, &["-p", CAN_STRIP])? == "true",
        "{} cannot strip TypeScript's types",
        node.version
    );
    Ok(node)
}

impl Language for TypeScript {
    fn info(&self) -> &'static LanguageInfo {
        &INFO
    }

    fn workspace_files(&self) -> Vec<(&'static str, String)> {
        vec![
            ("tsconfig.json", include_str!("workspace/tsconfig.json").to_owned()),
            ("preloaded.d.ts", include_str!("workspace/preloaded.d.ts").to_owned()),
        ]
    }

    fn runs_as(&self) -> Option<&'static dyn Language> {
        Some(&JavaScript)
    }

    fn is_only_declarations(&self, file: &Path) -> bool {
        Path::new(file.file_stem().unwrap_or_default()).extension().is_some_and(|it| it == "d")
    }

    fn build(&self, job: &Job) -> Result<Result<(), Crash>> {
        fs::write(job.folder.join(LOWERED_FILE), lowering::lower(&job.source.text))?;
        javascript::write(job, SOLUTION_FILE).map(Ok)
    }

    fn launch(&self, job: &Job) -> Result<Launch> {
        javascript::launch(job, SOLUTION_FILE)
    }

    fn explain_death(&self, exit: Exit, printed: &str) -> Option<Crash> {
        JavaScript.explain_death(exit, printed)
    }
}
