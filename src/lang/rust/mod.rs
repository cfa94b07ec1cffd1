//! Rust. The solution becomes a module of a tiny program, linked to a harness built once.

mod detach;
mod glue;
pub mod linked;
mod newer;
mod nodes;
mod rows;
mod rustc;
mod shape;
mod starter;
mod stubs;
mod supplied;
mod types;

use super::outline::{BlockComments, Syntax};
use super::{Crash, CrashKind, Job, Lack, Language, LanguageInfo, Probe};
use crate::sandbox::{Exit, Launch};
use anyhow::Result;
use shape::Shape;
use std::fs;
use std::path::PathBuf;

const SOLUTION_FILE: &str = "solution.rs";
pub const HOOKS_FILE: &str = "hooks.rs";
/// It also stands in for the crate `rand`.
const CRATE_ROOT: &str =
    "mod solution; use solution::*; extern crate self as rand; pub use drill_kit::rand::*;";
/// The parser recurses, so nesting that no person writes is refused before it gets there.
const MOST_NESTING: usize = 500;

pub struct Rust;

static INFO: LanguageInfo = LanguageInfo {
    name: "rust",
    title: "Rust",
    extensions: &["rs"],
    time_scale: 1,
    counts_memory: true,
    leaks_through: "a static or a thread-local that keeps its value",
    skeleton: starter::skeleton,
    declaration: starter::declaration,
    scaffold: include_str!("scaffold.rs"),
    syntax: Syntax {
        line_comment: "//",
        block_comments: BlockComments::Nested,
        quotes: &[("r##\"", "\"##"), ("r#\"", "\"#"), ("r\"", "\""), ("\"", "\"")],
        is_indented: false,
        definers: &["fn", "struct", "impl"],
        defines_by_body: false,
        defines_by_assignment: false,
        has_types_after_colons: false,
    },
    probe: Probe {
        programs: &["rustc"],
        install: "Rust 1.75 or newer from https://rustup.rs",
        variables: &["RUSTUP_TOOLCHAIN", "RUSTUP_HOME"],
        settings: &[".rustup/settings.toml"],
        is_remembered: true,
        ask: rustc::ask,
    },
};

impl Language for Rust {
    fn info(&self) -> &'static LanguageInfo {
        &INFO
    }

    fn takes_written_nodes(&self) -> bool {
        true
    }

    fn workspace_files(&self) -> Vec<(&'static str, String)> {
        vec![("Cargo.toml", starter::MANIFEST.to_owned())]
    }

    fn build(&self, job: &Job) -> Result<Result<(), Crash>> {
        // The parser skips a shebang, which would shift its offsets.
        let text = match job.source.text.strip_prefix("#!/") {
            Some(rest) => format!("// {rest}"),
            None => job.source.text.clone(),
        };
        if nesting(&text) > MOST_NESTING {
            return Ok(Err(Crash::new(
                CrashKind::Compile,
                format!("the code is nested more than {MOST_NESTING} deep"),
            )));
        }
        let prelude = glue::prelude(job.signature);
        let Ok(file) = syn::parse_file(&with_last_item(&text)) else {
            return syntax_error(job, &text, &prelude);
        };
        let text = with_last_item(&text);
        let shape = match Shape::read(&file, job.signature) {
            Ok(shape) => shape,
            Err(missing) => return Ok(Err(Crash::new(CrashKind::Signature, missing))),
        };
        let mut detached = detach::detach(
            &text,
            &file,
            job.signature,
            &include(rustc::GLUE_FILE),
            shape.entries[0].module_end,
        );
        if let Some(supplied) = job.signature.supplied() {
            let name = (self as &dyn Language).outline(&text).name_of(supplied);
            detached.text = stubs::forwarded(&detached.text, &name);
        }
        fs::write(job.folder.join(rustc::GLUE_FILE), glue::for_solution(job.signature, &shape))?;
        let built =
            build_module(job, &format!("{}\n{prelude}", detached.text), "solution", SOLUTION_FILE)?;
        Ok(built.map_err(|mut crash| {
            if crash.kind == CrashKind::Compile
                && let Some(remark) = detached.remark_on(&crash.message)
            {
                crash.message += &format!("\n\n{remark}");
            }
            crash
        }))
    }

    fn launch(&self, job: &Job) -> Result<Launch> {
        let launch = harness_launch(job.folder.join(rustc::PROGRAM));
        let Some(standard) = &job.toolchain.libraries else { return Ok(launch) };
        // The job's folder has the harness, where that is a shared library.
        let folders = std::env::join_paths([standard, job.folder]).unwrap_or(standard.into());
        Ok(launch.env("LD_LIBRARY_PATH", folders).env("DYLD_LIBRARY_PATH", standard))
    }

    fn lack_behind_crash(&self, job: &Job, message: &str, line: usize) -> Option<Lack> {
        newer::lack_behind_panic(message, line, &with_last_item(&job.source.text), job.toolchain)
    }

    fn explain_death(&self, exit: Exit, printed: &str) -> Option<Crash> {
        let last_words = printed.lines().rev().take(4).filter(|_| exit.is_crash());
        last_words.into_iter().find_map(|line| match line.find("memory allocation of") {
            Some(start) => Some(Crash::new(CrashKind::Memory, &line[start..])),
            None => {
                line.contains("has overflowed its stack").then(|| Crash::new(CrashKind::Stack, ""))
            }
        })
    }
}

/// Builds a card's hooks, which are the job's source, inside the card's Rust reference.
pub fn build_hooks(job: &Job, reference: &str) -> Result<Result<(), Crash>> {
    let hooks = &job.source.text;
    let glue = syn::parse_file(hooks).map(|file| glue::for_hooks(job.signature, &file));
    fs::write(job.folder.join(rustc::GLUE_FILE), glue.unwrap_or_default())?;
    fs::write(job.folder.join(HOOKS_FILE), hooks)?;
    let module = format!(
        "{reference}\n{}pub mod hooks {{ {} {} }}",
        glue::prelude(job.signature),
        include(HOOKS_FILE),
        include(rustc::GLUE_FILE)
    );
    build_module(job, &module, "solution::hooks", HOOKS_FILE)
}

/// LeetCode's template for a class ends in a doc comment, and Rust wants an item after one.
fn with_last_item(text: &str) -> String {
    format!("{text}\nconst _: () = ();")
}

fn harness_launch(program: PathBuf) -> Launch {
    // Or glibc would hand each large case's memory back, and fault it in again for the next.
    Launch::new(program).env("MALLOC_TOP_PAD_", "16777216")
}

fn include(file: &str) -> String {
    format!("include!({file:?});")
}

fn build_module(
    job: &Job,
    module: &str,
    entry_path: &str,
    own_file: &str,
) -> Result<Result<(), Crash>> {
    fs::write(job.folder.join(SOLUTION_FILE), module)?;
    let main = format!(
        "{CRATE_ROOT} fn main() {{ drill_kit::serve_solution({own_file:?}, {entry_path}::DrillEntry::call) }}"
    );
    fs::write(job.folder.join("main.rs"), main)?;
    rustc::build(job, own_file)
}

/// rustc words a syntax error better than the parser does, so it gets the file as it is.
fn syntax_error(job: &Job, text: &str, prelude: &str) -> Result<Result<(), Crash>> {
    // After an unclosed bracket, anything appended would be blamed.
    let is_balanced = text.parse::<proc_macro2::TokenStream>().is_ok();
    fs::write(
        job.folder.join(SOLUTION_FILE),
        if is_balanced { format!("{text}\n{prelude}") } else { text.to_owned() },
    )?;
    fs::write(job.folder.join("main.rs"), format!("{CRATE_ROOT} fn main() {{}}"))?;
    let unread = Crash::new(
        CrashKind::Compile,
        "this file uses syntax that is newer than this drill; update drill",
    );
    Ok(rustc::build(job, SOLUTION_FILE)?.and(Err(unread)))
}

/// The deepest that brackets and runs of prefix operators go.
fn nesting(text: &str) -> usize {
    let (mut brackets, mut run, mut deepest) = (0usize, 0, 0);
    for token in (&Rust as &dyn Language).outline(text).tokens {
        match token.text {
            "(" | "[" | "{" => brackets += 1,
            ")" | "]" | "}" => brackets = brackets.saturating_sub(1),
            _ => {}
        }
        run = if matches!(token.text, "!" | "-" | "&" | "*" | "|") { run + 1 } else { 0 };
        deepest = deepest.max(brackets + run);
    }
    deepest
}
