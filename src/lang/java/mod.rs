//! Java. The solution is compiled alone, and a harness built once calls it by reflection.

mod jdk;
mod nodes;
mod starter;

use super::outline::{BlockComments, Syntax};
use super::{Crash, CrashKind, Job, Language, LanguageInfo, Probe, spec};
use crate::kit::Value;
use crate::sandbox::{self, Exit, Launch, MEMORY_LIMIT};
use anyhow::{Context, Result, anyhow};
use std::fs;

/// The harness knows the solution's stack frames by this name.
const SOLUTION_FILE: &str = "solution.java";
const CLASS_LIST: &str = "classes.txt";
const ERRORS_FILE: &str = "errors.txt";

/// 100,000 calls deep, with room for a lambda and a library call at each level.
const STACK_BYTES: u64 = 64 << 20;
/// Where new objects start. It comes on top of the limit, so that one array may fill the rest.
const NURSERY_BYTES: u64 = 64 << 20;
const JVM_BYTES: u64 = 192 << 20;

pub struct Java;

static INFO: LanguageInfo = LanguageInfo {
    name: "java",
    title: "Java",
    extensions: &["java"],
    time_scale: 3,
    counts_memory: false,
    leaks_through: "a static field that keeps its value",
    skeleton: starter::skeleton,
    declaration: starter::declaration,
    scaffold: include_str!("scaffold.java"),
    syntax: Syntax {
        line_comment: "//",
        block_comments: BlockComments::Flat,
        quotes: &[("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")],
        is_indented: false,
        definers: &["class", "interface", "enum", "record"],
        defines_by_body: true,
        defines_by_assignment: false,
    },
    probe: Probe {
        programs: &["javac"],
        install: "a JDK, version 17 or newer",
        variables: &["JAVA_HOME", "JENV_VERSION", "ASDF_JAVA_VERSION"],
        settings: &[".jenv/version"],
        is_remembered: true,
        ask: jdk::ask,
    },
};

impl Language for Java {
    fn info(&self) -> &'static LanguageInfo {
        &INFO
    }

    fn build(&self, job: &Job) -> Result<Result<(), Crash>> {
        fs::write(job.folder.join(SOLUTION_FILE), &job.source.text)?;
        spec::write(job.signature, Value::Null, job.folder)?;
        let compile = jdk::compiler(job.toolchain)
            .args(["-Xss16m", "-cp"])
            .arg(jdk::harness(job)?)
            .args(["drill.harness.Compile", CLASS_LIST, ERRORS_FILE, &job.source.name]);
        sandbox::compile(&compile, job.folder)?
            .map_err(|printed| anyhow!("javac could not finish: {printed}"))?;
        let Ok(errors) = fs::read_to_string(job.folder.join(ERRORS_FILE)) else {
            return Ok(Ok(()));
        };
        let (line, message) = errors.split_once('\n').unwrap_or_default();
        let crash = Crash::new(CrashKind::Compile, message.trim_end());
        Ok(Err(Crash { line: line.parse().ok(), ..crash }))
    }

    fn launch(&self, job: &Job) -> Result<Launch> {
        let class_path = std::env::join_paths([&jdk::harness(job)?, job.folder])
            .context("Java cannot use a temporary folder with a `:` in its path; set TMPDIR")?;
        let heap = MEMORY_LIMIT + NURSERY_BYTES;
        Ok(jdk::java(job.toolchain)
            .args([format!("-Xms{heap}"), format!("-Xmx{heap}"), format!("-Xmn{NURSERY_BYTES}")])
            .arg(format!("-Xss{STACK_BYTES}"))
            .args(["-Dfile.encoding=UTF-8", "-Djava.io.tmpdir=.", "-cp"])
            .arg(class_path)
            .arg("drill.harness.Serve")
            .args([job.folder.join(spec::FILE), job.folder.join(CLASS_LIST)])
            .arg(&job.source.name)
            .with_runtime_memory(NURSERY_BYTES + STACK_BYTES + JVM_BYTES))
    }

    fn explain_death(&self, _exit: Exit, printed: &str) -> Option<Crash> {
        // With the heap full of the solution's static data, the harness itself can run out.
        let mut last_words = printed.lines().rev().take(8);
        last_words
            .any(|line| {
                line.starts_with("Exception") && line.contains("java.lang.OutOfMemoryError")
            })
            .then(|| Crash::new(CrashKind::Memory, ""))
    }
}
