//! Java. The solution is compiled alone, and a harness built once calls it by reflection.

mod jdk;
mod nodes;
mod starter;
mod supplied;

use super::outline::{BlockComments, Outline, Syntax};
use super::{Crash, CrashKind, Job, Lack, Language, LanguageInfo, Probe, spec};
use crate::kit::Value;
use crate::sandbox::{self, Exit, Launch, MEMORY_LIMIT};
use anyhow::{Context, Result, anyhow};
use std::fs;

/// The harness knows the solution's stack frames by this name.
const SOLUTION_FILE: &str = "solution.java";
const CLASS_LIST: &str = "classes.txt";
const ERRORS_FILE: &str = "errors.txt";
const NEWER_FEATURE_FILE: &str = "newer-feature.txt";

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
        has_types_after_colons: false,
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
        let mut text = in_a_class(job);
        if let Some(supplied) = job.signature.supplied() {
            text = supplied::with_stubs_forwarded(supplied, &text);
        }
        fs::write(job.folder.join(SOLUTION_FILE), text)?;
        spec::write(job.signature, Value::Null, job.folder)?;
        let harness = jdk::harness(job)?;
        let compile = jdk::compiler(job.toolchain)
            .arg(jdk::shared_javac_classes(job)?)
            .args(["-Xss16m", "-cp"])
            .arg(harness)
            .args(["drill.harness.Compile", CLASS_LIST, ERRORS_FILE, NEWER_FEATURE_FILE])
            .arg(&job.source.name);
        sandbox::compile(&compile, job.folder)?
            .map_err(|printed| anyhow!("javac could not finish: {printed}"))?;
        if let Some((line, feature)) = take_report(job, NEWER_FEATURE_FILE)? {
            return Err(job.unsupported(Lack::version(feature, "Java 21"), line));
        }
        Ok(match take_report(job, ERRORS_FILE)? {
            Some((line, message)) => Err(Crash { kind: CrashKind::Compile, message, line }),
            None => Ok(()),
        })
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

/// The line number and the text in a file that the compiler may have left. The file is removed,
/// because the folder may see another build.
fn take_report(job: &Job, file: &str) -> Result<Option<(Option<usize>, String)>> {
    let Ok(report) = fs::read_to_string(job.folder.join(file)) else { return Ok(None) };
    fs::remove_file(job.folder.join(file))?;
    let (line, text) = report.split_once('\n').unwrap_or_default();
    Ok(Some((line.parse().ok(), text.trim_end().to_owned())))
}

/// The solution, with a class around it if its entry is a method that has none.
fn in_a_class(job: &Job) -> String {
    let (text, names) = (&job.source.text, job.signature.functions()[0].names());
    let outline = Outline::read(text, &INFO.syntax);
    let is_bare =
        outline.definitions().any(|it| it.depth == 0 && names.iter().any(|name| name == it.text));
    if !is_bare {
        return text.clone();
    }
    let statements = outline.tokens.split_inclusive(|token| token.text == ";");
    let imports = statements.take_while(|it| matches!(it[0].text, "package" | "import"));
    let (head, members) =
        text.split_at(imports.flatten().last().map_or(0, |it| it.offset + it.text.len()));
    format!("{head}{} {{ {members}\n}}", starter::class_header(job.signature))
}
