//! JavaScript. Nothing is built: the harness loads the solution and reads the signature as data.

pub(super) mod nodes;
mod starter;

use super::outline::{BlockComments, Syntax};
use super::toolchain::{output_of, version_numbers};
use super::{Crash, CrashKind, Job, Language, LanguageInfo, Probe, Toolchain, spec};
use crate::sandbox::{Exit, Launch, MEMORY_LIMIT};
use anyhow::{Result, anyhow, ensure};
use include_dir::{Dir, include_dir};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

const SOLUTION_FILE: &str = "solution.js";
static HARNESS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/lang/javascript/harness");

/// Node itself, the young generation and the stack, none of which the heap's limit counts.
const RUNTIME_MEMORY: u64 = 256 << 20;
/// 100,000 calls deep, with room for a callback and a wrapper at each level.
const STACK: u64 = 128 << 20;
/// Native code goes on below the point where V8 stops JavaScript.
const STACK_MARGIN: u64 = 1 << 20;

pub struct JavaScript;

pub(super) static INFO: LanguageInfo = LanguageInfo {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    time_scale: 5,
    counts_memory: false,
    leaks_through: "a global or an undeclared variable that keeps its value",
    skeleton: starter::skeleton,
    declaration: starter::declaration,
    scaffold: include_str!("scaffold.js"),
    syntax: Syntax {
        line_comment: "//",
        block_comments: BlockComments::Flat,
        quotes: &[("`", "`"), ("\"", "\""), ("'", "'")],
        is_indented: false,
        definers: &["function", "class"],
        defines_by_body: true,
        defines_by_assignment: true,
        has_types_after_colons: false,
    },
    probe: Probe {
        programs: &["node", "nodejs"],
        install: "Node.js 20 or newer from https://nodejs.org",
        variables: &["NODENV_VERSION", "ASDF_NODEJS_VERSION"],
        settings: &[".nodenv/version", ".volta/tools/user/platform.json"],
        is_remembered: true,
        ask,
    },
};

fn ask(found: &Path) -> Result<Toolchain> {
    let answer = output_of(found, &["-p", "process.versions.node + ' ' + process.execPath"])?;
    let (version, program) =
        answer.split_once(' ').ok_or_else(|| anyhow!("it does not say where it is"))?;
    ensure!(version_numbers(version) >= vec![20], "Node.js {version} is too old");
    Ok(Toolchain {
        program: program.into(),
        version: format!("Node.js {version}"),
        libraries: None,
    })
}

/// Where lodash and the like may be installed: around the solution, on `NODE_PATH`, and globally,
/// which is beside a folder of programs.
fn package_folders(job: &Job) -> OsString {
    let listed = |name| Vec::from_iter(env::split_paths(&env::var_os(name).unwrap_or_default()));
    let solution = std::path::absolute(&job.source.name).unwrap_or_default();
    let local = solution.ancestors().skip(1).map(|folder| folder.join("node_modules"));
    let programs = job.toolchain.program.parent().map(Path::to_owned).into_iter();
    let global = programs.chain(listed("PATH")).map(|folder| folder.join("../lib/node_modules"));
    let folders = local.chain(listed("NODE_PATH")).chain(global);
    let can_be_listed = |folder: &PathBuf| folder.is_dir() && env::join_paths([folder]).is_ok();
    env::join_paths(folders.filter(can_be_listed)).unwrap_or_default()
}

/// The harness tells TypeScript by the extension of `file`.
pub(super) fn write(job: &Job, file: &str) -> Result<()> {
    fs::write(job.folder.join(file), &job.source.text)?;
    spec::write(job.signature, nodes::supplied(job.signature), job.folder)
}

pub(super) fn launch(job: &Job, file: &str) -> Result<Launch> {
    let harness = job.cache.unpacked("javascript-harness", (), &HARNESS, |_| Ok(()))?;
    let node = Launch::new(&job.toolchain.program)
        .args(["--no-warnings", &format!("--max-old-space-size={}", MEMORY_LIMIT >> 20)])
        // Compiling the whole harness into one function costs more than the search's calls do.
        .with_arg_for_short_calls("--no-turbo-inlining")
        .env("NODE_PATH", package_folders(job))
        .with_runtime_memory(RUNTIME_MEMORY);
    // A worker thread can have any stack, but it doubles the time that Node takes to start.
    let serving = match node.clone().with_stack(STACK + STACK_MARGIN) {
        Some(node) => node.arg(format!("--stack-size={}", STACK >> 10)),
        None => node.arg(harness.join("on_worker.js")).arg((STACK >> 20).to_string()),
    };
    Ok(serving.args([
        harness.join("serve.js"),
        job.folder.join(file),
        job.folder.join(spec::FILE),
        job.source.name.clone().into(),
    ]))
}

impl Language for JavaScript {
    fn info(&self) -> &'static LanguageInfo {
        &INFO
    }

    fn build(&self, job: &Job) -> Result<Result<(), Crash>> {
        write(job, SOLUTION_FILE).map(Ok)
    }

    fn launch(&self, job: &Job) -> Result<Launch> {
        launch(job, SOLUTION_FILE)
    }

    fn explain_death(&self, exit: Exit, printed: &str) -> Option<Crash> {
        // Node aborts when the heap is full. V8 traps when one array outgrows its largest size.
        let is_out_of_memory =
            exit == Exit::Abort || (exit.is_crash() && printed.contains("Fatal JavaScript"));
        is_out_of_memory.then(|| Crash::new(CrashKind::Memory, ""))
    }
}
