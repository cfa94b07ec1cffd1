//! Reads what Go's runtime prints as it ends a program, for the failures that `recover` cannot see:
//! a stack overflow, a refused allocation, a deadlock, and a panic in `init` or another goroutine.

use super::SOLUTION_FILE;
use crate::lang::{Crash, CrashKind};
use crate::sandbox::Exit;

pub const EXIT: Exit = Exit::Code(2);

const OPENINGS: [&str; 4] =
    ["runtime: goroutine stack exceeds", "runtime: out of memory", "fatal error: ", "panic: "];

pub fn start_of_report(printed: &str) -> Option<usize> {
    OPENINGS.iter().filter_map(|opening| printed.find(opening)).min()
}

pub fn explain(printed: &str) -> Option<Crash> {
    let Some(start) = start_of_report(printed) else {
        // The solution printed so much that only the end of a long report is left.
        let message = "Go stopped it with a fatal error, most likely a stack overflow. Take out \
                       the prints to see the place.";
        return printed.contains("runtime.goexit").then(|| Crash::new(CrashKind::Runtime, message));
    };
    let report = &printed[start..];
    let first = report.lines().next()?;
    let crash = if first.contains("stack exceeds") {
        Crash::new(CrashKind::Stack, "")
    } else if first.contains("out of memory") || first.contains("cannot allocate memory") {
        Crash::new(CrashKind::Memory, "")
    } else {
        Crash::new(CrashKind::Runtime, first)
    };
    let line = report
        .split(SOLUTION_FILE)
        .skip(1)
        .find_map(|rest| rest.strip_prefix(':')?.split_whitespace().next()?.parse().ok());
    Some(Crash { line, ..crash })
}
