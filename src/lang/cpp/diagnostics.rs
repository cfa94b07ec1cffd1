//! Cuts what a compiler printed down to what is about the solution.

use super::detach::Detached;
use super::{SOLUTION_FILE, outline};
use crate::lang::{Crash, CrashKind, Job};

const MOST_ERRORS_SHOWN: usize = 3;
/// A template's full name can fill a screen.
const MOST_LINE_LENGTH: usize = 300;

/// The line in a text that starts `solution.cpp:LINE`.
pub fn own_line(place: &str) -> Option<usize> {
    let rest = place.strip_prefix(SOLUTION_FILE)?.strip_prefix(':')?;
    let digits = rest.split(|letter: char| !letter.is_ascii_digit()).next()?;
    digits.parse().ok().filter(|&line| line > 0)
}

/// Whether the first error lies outside the solution. A compiler that crashed has named none.
pub fn starts_in_glue(printed: &str) -> bool {
    printed.lines().find(|line| is_error(line)).is_some_and(|line| own_line(line).is_none())
}

pub fn describe(printed: &str, job: &Job, detached: &Detached) -> Crash {
    let errors = errors(printed);
    let shown: Vec<&str> = match errors.is_empty() {
        true => printed.lines().take(20).collect(),
        false => errors.iter().take(MOST_ERRORS_SHOWN).flatten().copied().collect(),
    };
    let mut lines: Vec<String> = shown.iter().map(|line| for_reading(line, job)).collect();
    if errors.len() > MOST_ERRORS_SHOWN {
        lines.push("... and more".to_owned());
    }
    lines.extend(advice(detached));
    let line = shown.into_iter().find_map(|line| own_line(without_folder(line)));
    Crash { kind: CrashKind::Compile, message: lines.join("\n"), line }
}

/// For a file that compiles alone, but not with the glue.
pub fn mismatch(printed: &str, job: &Job) -> Crash {
    let text = &job.source.text;
    let tokens = outline(text).tokens;
    let has = |word: &str| tokens.iter().any(|token| token.text == word);
    // Clang does not say why the call fails.
    let message = match printed.contains("is private") || (has("class") && !has("public")) {
        true => "drill cannot call it, as it is private; put `public:` above it",
        false => "drill cannot call it: a parameter or the result has another type",
    };
    let names = job.signature.entry_names();
    let entry = tokens.iter().find(|it| names.iter().any(|name| name == it.text));
    let line = entry.map(|token| 1 + text[..token.offset].matches('\n').count());
    Crash { line, ..Crash::new(CrashKind::Signature, message) }
}

/// The lines of each error. One inside a library template comes after the line that led there.
fn errors(printed: &str) -> Vec<Vec<&str>> {
    let lines: Vec<&str> = printed.lines().collect();
    let is_link_error = |line: &str| line.contains("undefined reference");
    let is_origin = |line: &&&str| {
        own_line(line).is_some()
            && (line.contains("required from") || line.contains("requested here"))
    };
    let starts = (0..lines.len()).filter(|&at| is_error(lines[at]) || is_link_error(lines[at]));
    let error = |at: usize| {
        if own_line(lines[at]).is_some() {
            // GCC sets the quoted code in a margin; Clang before 17 prints it bare, over a caret.
            let quoted = lines[at + 1..].iter().take(3);
            let caret = quoted.take_while(|it| own_line(it).is_none()).position(|it| is_caret(it));
            return lines[at..=at + caret.map_or(0, |index| index + 1)].to_vec();
        }
        // GCC names the origin before the error, and Clang after it.
        let after = lines[at + 1..].iter().take_while(|it| !is_error(it));
        let noted = after.filter(|it| it.contains("note:")).find(is_origin);
        let origin = noted.or_else(|| lines[..at].iter().rfind(is_origin));
        origin.into_iter().copied().chain([lines[at]]).collect()
    };
    starts.map(error).collect()
}

fn is_error(line: &str) -> bool {
    let is_summary = line.starts_with("collect2") || line.starts_with("clang");
    (line.contains(": error: ") || line.contains(": fatal error: "))
        && !line.starts_with(' ')
        && !is_summary
}

fn is_caret(line: &str) -> bool {
    line.contains('^') && line.chars().all(|mark| " \t|~^".contains(mark))
}

/// The linker gives a place with the folder that it was built in.
fn without_folder(line: &str) -> &str {
    line.find(&format!("/{SOLUTION_FILE}:")).map_or(line, |slash| &line[slash + 1..])
}

fn for_reading(line: &str, job: &Job) -> String {
    let line = without_folder(line);
    let line = match line.strip_prefix(SOLUTION_FILE) {
        Some(rest) => format!("{}{rest}", job.source.name),
        None => line.to_owned(),
    };
    let line = line.replace("std::__cxx11::basic_string<char>", "std::string");
    match line.char_indices().nth(MOST_LINE_LENGTH) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line,
    }
}

fn advice(detached: &Detached) -> Option<String> {
    let headers = detached.headers.join("`, `");
    (!headers.is_empty())
        .then(|| format!("\nOnly the standard library is available, so `{headers}` was left out."))
}
