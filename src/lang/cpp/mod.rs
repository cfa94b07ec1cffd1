//! C++. The solution is compiled between a precompiled prelude and a few lines of glue, and linked
//! to a harness built once.

mod compiler;
mod detach;
mod diagnostics;
mod glue;
mod keywords;
mod newer;
mod nodes;
mod rows;
mod shape;
mod starter;
mod supplied;

use super::outline::{BlockComments, Outline, Syntax};
use super::toolchain::output_of;
use super::{Crash, CrashKind, Job, Language, LanguageInfo, Probe};
use crate::sandbox::Launch;
use anyhow::Result;
use compiler::Compiler;
use shape::Shape;
use std::fs;
use std::path::Path;
use std::time::Duration;

/// What the compiler, and harness/checks.cpp, call the solution.
const SOLUTION_FILE: &str = "solution.cpp";
const GLUE_FILE: &str = "drill_glue.cpp";

pub struct Cpp;

static INFO: LanguageInfo = LanguageInfo {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    time_scale: 2,
    counts_memory: true,
    leaks_through: "a static or a global that keeps its value, or a write outside an array",
    skeleton: starter::skeleton,
    declaration: starter::declaration,
    scaffold: include_str!("scaffold.cpp"),
    syntax: Syntax {
        line_comment: "//",
        block_comments: BlockComments::Flat,
        quotes: &[("R\"(", ")\""), ("\"", "\"")],
        is_indented: false,
        definers: &["class", "struct"],
        defines_by_body: true,
        defines_by_assignment: false,
        has_types_after_colons: false,
    },
    probe: Probe {
        programs: &["g++", "clang++"],
        install: "GCC 11 or Clang 14, or newer",
        variables: &[],
        settings: &[],
        is_remembered: false,
        ask: compiler::ask,
    },
};

impl Language for Cpp {
    fn info(&self) -> &'static LanguageInfo {
        &INFO
    }

    fn build(&self, job: &Job) -> Result<Result<(), Crash>> {
        let Err(crash) = build_in_either_order(job)? else { return Ok(Ok(())) };
        let Some(lack) = newer::lack_behind(&crash.message, job) else { return Ok(Err(crash)) };
        // LeetCode uses Clang, which takes some code that GCC does not.
        let probe = Probe { programs: &["clang++"], ..INFO.probe };
        if let Ok(clang) = probe.resolve("C++", job.cache, Duration::ZERO)
            && clang.version != job.toolchain.version
            && let job = (Job { toolchain: &clang, ..*job })
            && let Ok(built) = build_in_either_order(&job)
            && !built.as_ref().is_err_and(|it| newer::lack_behind(&it.message, &job).is_some())
        {
            return Ok(built);
        }
        Err(job.unsupported(lack, crash.line))
    }

    fn launch(&self, job: &Job) -> Result<Launch> {
        let launch = Launch::new(job.folder.join(compiler::PROGRAM));
        Ok(if job.wrapping { launch.env("DRILL_WRAPS_INTEGERS", "1") } else { launch })
    }

    fn line_at(&self, job: &Job, addresses: &[i64]) -> Option<usize> {
        let program = job.folder.join(compiler::PROGRAM);
        let addresses: Vec<String> = addresses.iter().map(|at| format!("{at:#x}")).collect();
        let mut arguments = vec!["--inlines", "--basenames", "-e", program.to_str()?];
        arguments.extend(addresses.iter().map(String::as_str));
        // It comes with the linker. Where there is none, a crash has no line.
        let places = output_of(Path::new("addr2line"), &arguments).ok()?;
        places.lines().find_map(diagnostics::own_line)
    }

    fn overflow_advice(&self) -> &'static str {
        "It wraps here, but C++ leaves it undefined, and LeetCode stops at one."
    }
}

/// As written, or else with the file's own node classes first, where LeetCode has its own.
fn build_in_either_order(job: &Job) -> Result<Result<(), Crash>> {
    let built = build(job, &job.source.text)?;
    match built.is_err().then(|| detach::supplied_classes_first(job)).flatten() {
        Some(reordered) => build(job, &reordered),
        None => Ok(built),
    }
}

fn build(job: &Job, text: &str) -> Result<Result<(), Crash>> {
    let compiler = Compiler::prepare(job)?;
    // Only so that the compiler can quote its lines.
    fs::write(job.folder.join(SOLUTION_FILE), &job.source.text)?;
    let (supplied, text) = match job.signature.supplied() {
        Some(supplied) => supplied::supply(supplied, text),
        None => (String::new(), text.to_owned()),
    };
    let detached = detach::detach(&text);
    let active = compiler.active_code(&detached.text)?;
    let shape = Shape::read(&active);
    let nodes = nodes::missing_definitions(job.signature, &shape)
        + &rows::missing_definitions(job.signature, &shape);
    let glue = glue::write(job.signature, &shape, &detached.text);

    let compile = |opening: &str, glue: &str| {
        let text = &detached.text;
        let unit = format!("{opening}\n{nodes}{supplied}#line 1 {SOLUTION_FILE:?}\n{text}\n{glue}");
        compiler.compile(&unit, shape.may_switch_on_an_enum())
    };
    let attempt = |glue: &str| -> Result<Result<(), String>> {
        let compiled = compile("using namespace std;", glue)?;
        // A file that never asked for the whole namespace may have a `size` or `next` of its own.
        let may_clash = compiled.as_ref().is_err_and(|printed| printed.contains("ambiguous"));
        Ok(if may_clash && compile("", glue)?.is_ok() { Ok(()) } else { compiled })
    };
    let own_fault = |printed: &str| Ok(Err(diagnostics::describe(printed, job, &detached)));
    let mismatch = match glue {
        Ok(glue) => match attempt(&glue)? {
            Ok(()) => {
                return compiler.link()?.map_or_else(|it| own_fault(&it), |()| Ok(Ok(())));
            }
            Err(printed) if !diagnostics::starts_in_glue(&printed) => {
                return own_fault(&printed);
            }
            Err(printed) => diagnostics::mismatch(&printed, job),
        },
        Err(missing) => Crash::new(CrashKind::Signature, missing),
    };
    // An unclosed brace shows only in what follows it, so the file is tried with nothing after it.
    attempt("")?.map_or_else(|printed| own_fault(&printed), |()| Ok(Err(mismatch)))
}

fn outline(text: &str) -> Outline<'_> {
    Outline::read(text, &INFO.syntax)
}
