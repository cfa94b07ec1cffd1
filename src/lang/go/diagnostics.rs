//! Turns what the compiler printed into errors at the solution's lines.

use super::detach::Detached;
use super::{GLUE_FILE, SOLUTION_FILE, newer};
use crate::lang::{Crash, CrashKind, Job};
use anyhow::Result;

const MOST_ERRORS_SHOWN: usize = 3;
const LONGEST_QUOTED_LINE: usize = 200;

struct Diagnostic<'a> {
    line: usize,
    /// In bytes, from 1.
    column: usize,
    /// The compiler indents the lines after the first.
    message: Vec<&'a str>,
}

/// The error is for code that this machine cannot build.
pub fn describe(printed: &str, detached: &Detached, job: &Job) -> Result<Crash> {
    let lines: Vec<&str> = job.source.text.trim_end().lines().collect();
    let mut errors = own_errors(printed);
    // What follows a syntax error is mostly its echo.
    if errors.first().is_some_and(|first| first.message[0].starts_with("syntax error")) {
        errors.truncate(1);
    }
    // An unclosed brace is reported past the end.
    errors.iter_mut().for_each(|error| error.line = error.line.min(lines.len()).max(1));
    let code_of = |error: &Diagnostic| lines.get(error.line - 1).copied().unwrap_or_default();
    for error in &errors {
        let code = code_of(error).get(error.column - 1..).unwrap_or_default();
        let lack = newer::lack_behind(error.message[0], code, &detached.dropped, job.toolchain);
        if let Some(lack) = lack {
            return Err(job.unsupported(lack, Some(error.line)));
        }
    }
    let Some(first) = errors.first() else {
        return Ok(match printed.contains(GLUE_FILE) {
            true => Crash::new(CrashKind::Signature, "drill cannot call it as it is declared"),
            false => Crash::new(CrashKind::Compile, printed.trim_end()),
        });
    };
    let show = |error: &Diagnostic| {
        let (file, Diagnostic { line, column, .. }) = (&job.source.name, error);
        let message = error.message.join("\n").replace(SOLUTION_FILE, file).replace('\t', "    ");
        format!("{file}:{line}:{column}: {message}{}", quote(code_of(error), *column))
    };
    let mut shown: Vec<String> = errors.iter().take(MOST_ERRORS_SHOWN).map(show).collect();
    if errors.len() > MOST_ERRORS_SHOWN {
        shown.push("... and more".to_owned());
    }
    let has_undefined = errors.iter().any(|error| error.message[0].starts_with("undefined: "));
    let dropped = detached.dropped.iter().map(|import| import.path.as_str());
    let paths = Vec::from_iter(dropped.filter(|&path| path != "testing")).join("`, `");
    if has_undefined && !paths.is_empty() {
        shown.push(format!("\nOnly the standard library is available, so `{paths}` was left out."));
    }
    Ok(Crash { kind: CrashKind::Compile, message: shown.join("\n"), line: Some(first.line) })
}

fn own_errors(printed: &str) -> Vec<Diagnostic<'_>> {
    let (mut errors, mut lines) = (Vec::new(), printed.lines().peekable());
    while let Some(first) = lines.next() {
        let more = std::iter::from_fn(|| lines.next_if(|line| line.starts_with('\t')));
        let more: Vec<&str> = more.collect();
        let read = || {
            let place = first.trim_start_matches("./").strip_prefix(SOLUTION_FILE)?;
            let (place, message) = place.strip_prefix(':')?.split_once(": ")?;
            let (line, column) = place.split_once(':').unwrap_or((place, "1"));
            let (line, column) = (line.parse().ok()?, column.parse::<usize>().ok()?.max(1));
            Some(Diagnostic { line, column, message: [vec![message], more].concat() })
        };
        errors.extend(read());
    }
    errors
}

/// The line over a caret, which Go's own messages lack.
fn quote(code: &str, column: usize) -> String {
    let before = code.get(..column - 1).filter(|_| code.len() <= LONGEST_QUOTED_LINE);
    let Some(before) = before else { return String::new() };
    let (code, before) = (code.replace('\t', "    "), before.replace('\t', "    "));
    format!("\n{code}\n{}^", " ".repeat(before.chars().count()))
}
