//! What the judge found, in words.

use super::words::count;
use crate::deck::{self, CardError, Dimension, Leaf, Type, value_to_json};
use crate::judge::{
    BrokenToolchain, CardFault, CaseReport, Cause, Difference, Mismatch, Reason, Step, Submission,
    Warning,
};
use crate::kit::{Call, FromValue, Value};
use crate::lang::{Crash, CrashKind, Lack, Unsupported};
use crate::sandbox::{Exit, MEMORY_LIMIT, OUTPUT_LIMIT};
use std::time::Duration;

pub fn message(reason: &Reason) -> String {
    let mut message = of_cause(&reason.cause, &reason.file);
    if let Some(suspects) = reason.leaks_through {
        message += &format!(
            "\nThis case passes when it runs alone, so state is leaking between cases. Look for {suspects}."
        );
    }
    if let Some(overflow) = &reason.overflow {
        message += &format!("\nLikely cause: {}.", of_crash(overflow, &reason.file));
    }
    message
}

pub fn of_warning(warning: &Warning, submission: &Submission) -> String {
    match warning {
        Warning::FromHarness(note) => note.clone(),
        Warning::StepFailed(step, error) => {
            let step = match step {
                Step::Search => "search beyond the listed cases",
                Step::Shrink => "look for a smaller input",
                Step::Diagnose => "look for the mistake",
                Step::Measure => "measure time and memory",
                Step::Growth => "measure growth",
            };
            format!("The verdict stands, but drill could not {step}: {}", of_error(error))
        }
        Warning::Overflow(overflow) => format!(
            "{}. {}",
            of_crash(overflow, &submission.source.name),
            submission.language.overflow_advice()
        ),
    }
}

/// Any error that ends a command, with its causes.
pub fn of_error(error: &anyhow::Error) -> String {
    if let Some(unsupported) = error.downcast_ref() {
        return of_unsupported(unsupported);
    }
    if let Some(BrokenToolchain { reason, printed, .. }) = error.downcast_ref() {
        let whole = format!("{error}. A tiny right solution fails: {}\n{printed}", message(reason));
        return whole.trim_end().to_owned();
    }
    match error.downcast_ref() {
        Some(fault) => of_fault(fault).to_string(),
        None => format!("{error:#}"),
    }
}

fn of_unsupported(Unsupported { lack, file, line, toolchain }: &Unsupported) -> String {
    let place = line.map_or(file.clone(), |line| format!("{file}:{line}"));
    let cause = match lack {
        Lack::Version { feature, needed } => format!(
            "{feature} needs {needed} or newer, and this is {toolchain}. Put a newer version on your PATH, or do without it"
        ),
        Lack::Package { name, install_command } => format!(
            "{name} is not installed. Install it with `{install_command}`, or do without it"
        ),
        Lack::Syntax { complaint } => format!("{toolchain} says: {complaint}. Do without it"),
        Lack::Library { name, instead } => {
            format!("LeetCode preloads {name}, but drill does not have it. Use {instead}")
        }
        Lack::RecursionDepth { needed } => format!(
            "{toolchain} has a low, fixed limit on recursion through built-in functions, and the solution reached it. Use {needed}, or a loop"
        ),
    };
    format!("{place}: {cause}. This does not count as a failed check")
}

/// The fault's error, with its sentence finished.
pub fn of_fault(fault: &CardFault) -> CardError {
    let mut error = fault.error.clone();
    if let Some(reason) = &fault.reason {
        error.cause += &format!(": {}", message(reason));
    }
    error
}

pub fn of_difference(difference: &Difference) -> String {
    let path: String = difference.path.iter().map(|index| format!("[{index}]")).collect();
    let place = if path.is_empty() { String::new() } else { format!(" in {path}") };
    let brief = |value: &Value| deck::brief(&value_to_json(value));
    match &difference.mismatch {
        Mismatch::Value { expected, actual } => {
            format!(
                "first difference at {path}: expected {}, got {}",
                brief(expected),
                brief(actual)
            )
        }
        Mismatch::Length { expected, actual } => {
            format!("the length{place} should be {expected}, and is {actual}")
        }
        Mismatch::Items { missing, extra } => {
            let parts = [("missing", missing), ("extra", extra)].into_iter();
            let said = parts.filter_map(|(label, item)| {
                Some(format!("{label}{place}: {}", brief(item.as_ref()?)))
            });
            said.collect::<Vec<_>>().join("; ")
        }
    }
}

/// The first of a class's calls that has a wrong result. The constructor is call 1.
pub fn of_wrong_call(failure: &CaseReport) -> Option<String> {
    let &index = failure.difference.as_ref()?.path.first()?;
    let Call { name, .. } = Call::from_value(failure.input.as_ref()?[0].items().get(index)?);
    let [expected, actual] = [&failure.expected, &failure.actual]
        .map(|results| Some(deck::brief(&value_to_json(results.as_ref()?.items().get(index)?))));
    let number = index + 1;
    Some(format!("first wrong at call {number}, {name}: expected {}, got {}", expected?, actual?))
}

/// Such as "18 x 20", "n = 45" or "100000 items".
pub fn of_size(size: &[Dimension]) -> String {
    let part = |dimension: &Dimension| match dimension {
        Dimension::Calls(calls) => count(*calls, "call"),
        Dimension::Grid { rows, columns } => format!("{rows} x {columns}"),
        Dimension::Characters(characters) => count(*characters, "character"),
        Dimension::Items(items) => count(*items, "item"),
        Dimension::Nodes(nodes) => count(*nodes, "node"),
        Dimension::Scalar { name, value } => format!("{name} = {}", value_to_json(value)),
    };
    size.iter().map(part).collect::<Vec<_>>().join(" and ")
}

fn of_cause(cause: &Cause, file: &str) -> String {
    let out_of_time = |limit: &Duration| {
        format!("It did not finish within {:.1} s of CPU time.", limit.as_secs_f64())
    };
    match cause {
        Cause::WrongAnswer => "The answer is not the expected one.".to_owned(),
        Cause::WrongType { found, expected } => of_wrong_type(found, expected),
        Cause::Malformed(what) => format!("The solution returned {what}."),
        Cause::Crashed(crash) => of_crash(crash, file),
        Cause::WrongSignature { crash, expected } => {
            format!("{}. Expected:\n\n{}", of_crash(crash, file), expected.trim_end())
        }
        Cause::Exited(exit) => of_exit(*exit),
        Cause::OutOfTime { limit } => out_of_time(limit),
        Cause::TooSlow { limit, size } => {
            format!(
                "Right so far, but too slow from size {}. {}",
                of_size(size),
                out_of_time(limit)
            )
        }
        Cause::TooSlowInTotal { limit, size } => format!(
            "Right so far, but too slow: the {:.1} s of CPU time for all cases together ran out at size {}.",
            limit.as_secs_f64(),
            of_size(size)
        ),
        Cause::LikelyEndlessLoop { limit } => {
            format!("{} On so small an input, that suggests an endless loop.", out_of_time(limit))
        }
        Cause::OutOfTimeOnLargeNumber { limit } => format!(
            "{} The input is short, but has a large number. Does the work grow with that number, or does a loop never end on it?",
            out_of_time(limit)
        ),
        Cause::TooManyCalls { function, most } => format!(
            "`{function}` was called too often: more than {most} times in one case. Does the solution ask about too many values, or does a loop never end?"
        ),
        Cause::Idle => {
            "It waits instead of computing: a sleep, a deadlock, or a read that never returns?"
                .to_owned()
        }
        Cause::TooMuchMemory => format!("It used more than {} MiB of memory.", MEMORY_LIMIT >> 20),
        Cause::TooMuchOutput => format!(
            "It printed too much (the limit is {} MiB a case, and the time to print it). Take out the prints, or look for an endless loop around one.",
            OUTPUT_LIMIT >> 20
        ),
        Cause::AnswerTooLarge => "Its answer is far larger than any right one.".to_owned(),
    }
}

fn of_wrong_type(found: &Value, expected: &Type) -> String {
    let kind = match found {
        Value::Bool(_) => "boolean",
        Value::Int(_) | Value::Float(_) => "number",
        _ => "string",
    };
    let wanted = match expected.leaf() {
        Leaf::Integer => "an integer",
        Leaf::Float => "a number",
        Leaf::Bool => "a boolean",
        Leaf::Char => "a string",
    };
    format!(
        "The answer has the {kind} {} where {wanted} belongs: the result's type is {expected}. Convert it to {wanted} first.",
        deck::brief(&value_to_json(found))
    )
}

fn of_crash(crash: &Crash, file: &str) -> String {
    let place = crash.line.map_or(file.to_owned(), |line| format!("{file}:{line}"));
    let detail =
        if crash.message.is_empty() { String::new() } else { format!(" ({})", crash.message) };
    match crash.kind {
        CrashKind::Compile => crash.message.clone(),
        CrashKind::Signature => format!("{place}: wrong signature: {}", crash.message),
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

fn of_exit(exit: Exit) -> String {
    let cause = match exit {
        Exit::Code(code) => {
            return format!("The solution exited with code {code} instead of returning an answer.");
        }
        Exit::BadMemoryAccess => "a bad memory access (segmentation fault)",
        Exit::Abort => "an abort",
        Exit::ArithmeticError => "an arithmetic error, such as a division by zero",
        Exit::FileTooLarge => "writing too large a file",
        Exit::OtherSignal(number) => &format!("signal {number}"),
    };
    format!("The solution crashed: it was ended by {cause}.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_names_its_place_or_its_items() {
        let words =
            |path: &[usize], mismatch| of_difference(&Difference { path: path.into(), mismatch });
        let (zero, one) = (Value::Int(0), Value::Int(1));
        assert_eq!(
            words(&[1, 4], Mismatch::Value { expected: zero.clone(), actual: one.clone() }),
            "first difference at [1][4]: expected 0, got 1"
        );
        assert_eq!(
            words(&[2], Mismatch::Length { expected: 3, actual: 5 }),
            "the length in [2] should be 3, and is 5"
        );
        assert_eq!(
            words(&[], Mismatch::Items { missing: Some(zero), extra: Some(one) }),
            "missing: 0; extra: 1"
        );
    }
}
