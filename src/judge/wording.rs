//! What went wrong, in words.

use crate::deck::{Signature, value_to_json};
use crate::judge::program::{Outcome, Program};
use crate::judge::{CaseReport, Verdict};
use crate::kit::Value;
use crate::lang::{Crash, CrashKind, Language};
use crate::sandbox::{MEMORY_LIMIT, OUTPUT_LIMIT, Stop};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

/// The verdict on a case that was not answered rightly.
pub fn verdict(outcome: &Outcome) -> Verdict {
    match outcome {
        Outcome::Answer(..) => Verdict::WrongAnswer,
        Outcome::Crashed(crash) => match crash.kind {
            CrashKind::Compile | CrashKind::Signature => Verdict::CompileError,
            CrashKind::Memory => Verdict::MemoryLimit,
            CrashKind::Runtime | CrashKind::Stack | CrashKind::Overflow => Verdict::RuntimeError,
        },
        Outcome::Stopped(Stop::Exited(_)) => Verdict::RuntimeError,
        Outcome::Stopped(Stop::Cpu | Stop::Idle) => Verdict::TimeLimit,
        Outcome::Stopped(Stop::Memory) => Verdict::MemoryLimit,
        Outcome::Stopped(Stop::Output | Stop::Oversized) => Verdict::OutputLimit,
    }
}

/// The line to blame, and the message.
pub fn of_outcome(outcome: &Outcome, program: &Program) -> (Option<usize>, String) {
    let message = match outcome {
        Outcome::Crashed(crash) => {
            return (
                crash.line,
                of_crash(
                    crash,
                    program.language,
                    &program.source.name,
                    &program.context.card.signature,
                ),
            );
        }
        Outcome::Answer(Value::Malformed(what), _) => format!("The solution returned {what}."),
        Outcome::Answer(..) => CaseReport::MISMATCH.to_owned(),
        Outcome::Stopped(Stop::Exited(status)) => of_exit(*status),
        Outcome::Stopped(Stop::Cpu) => format!(
            "It did not finish within {:.1} s of CPU time.",
            program.time_limit().as_secs_f64()
        ),
        Outcome::Stopped(Stop::Idle) => {
            "It waits instead of computing: a sleep, a deadlock, or a read that never returns?"
                .to_owned()
        }
        Outcome::Stopped(Stop::Memory) => {
            format!("It used more than {} MiB of memory.", MEMORY_LIMIT >> 20)
        }
        Outcome::Stopped(Stop::Output) => {
            format!(
                "It printed too much (the limit is {} MiB a case, and the time to print it). Take out the prints, or look for an endless loop around one.",
                OUTPUT_LIMIT >> 20
            )
        }
        Outcome::Stopped(Stop::Oversized) => {
            "Its answer is far larger than any right one.".to_owned()
        }
    };
    (None, message)
}

pub fn of_crash(
    crash: &Crash,
    language: &dyn Language,
    file: &str,
    signature: &Signature,
) -> String {
    let place = place(file, crash.line);
    let detail =
        if crash.message.is_empty() { String::new() } else { format!(" ({})", crash.message) };
    match crash.kind {
        CrashKind::Compile => crash.message.clone(),
        CrashKind::Signature => {
            format!(
                "{place}: wrong signature: {}. Expected:\n\n{}",
                crash.message,
                (language.info().declaration)(signature).trim_end()
            )
        }
        CrashKind::Runtime => format!("{place}: {}", crash.message),
        CrashKind::Stack => {
            format!("{place}: stack overflow{detail}. Does every recursion reach its base case?")
        }
        CrashKind::Memory => {
            format!("{place}: out of memory{detail}. The limit is {} MiB.", MEMORY_LIMIT >> 20)
        }
        CrashKind::Overflow => format!("{place}: integer overflow{detail}"),
    }
}

fn place(file: &str, line: Option<usize>) -> String {
    line.map_or(file.to_owned(), |line| format!("{file}:{line}"))
}

fn of_exit(status: ExitStatus) -> String {
    let cause = match status.signal() {
        None => {
            return format!(
                "The solution exited with code {} instead of returning an answer.",
                status.code().unwrap_or(0)
            );
        }
        Some(libc::SIGSEGV | libc::SIGBUS) => "a bad memory access (segmentation fault)".to_owned(),
        Some(libc::SIGABRT) => "an abort".to_owned(),
        Some(libc::SIGFPE) => "an arithmetic error, such as a division by zero".to_owned(),
        Some(libc::SIGXFSZ) => "writing too large a file".to_owned(),
        Some(other) => format!("signal {other}"),
    };
    format!("The solution crashed: it was ended by {cause}.")
}

/// A value as JSON, cut short where it is long.
pub fn brief(value: &Value) -> String {
    crate::deck::brief(&value_to_json(value))
}
