//! Why a solution failed.

use crate::deck::{Dimension, Type};
use crate::kit::Value;
use crate::lang::{Crash, CrashKind};
use crate::sandbox::{Exit, Stop};
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

/// A cause, and what else was found out about it.
#[derive(Clone, Debug)]
pub struct Reason {
    pub cause: Cause,
    /// What messages call the file that failed.
    pub file: String,
    /// An integer overflow on the same input, which probably led to the cause.
    pub overflow: Option<Crash>,
    /// Set when the case passes on its own: what carries state between cases in this language.
    pub leaks_through: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    WrongAnswer,
    /// A string, number or boolean in a result that is made of another of these.
    WrongType {
        found: Value,
        expected: Type,
    },
    /// The harness's description of a result that is no value, such as a list with a cycle.
    Malformed(String),
    Crashed(Crash),
    /// With the declaration that was expected, as code.
    WrongSignature {
        crash: Crash,
        expected: String,
    },
    Exited(Exit),
    OutOfTime {
        limit: Duration,
    },
    /// Out of time on a large input, or after slowing down on smaller ones.
    TooSlow {
        limit: Duration,
        size: Vec<Dimension>,
    },
    /// The time for all cases together ran out.
    TooSlowInTotal {
        limit: Duration,
        size: Vec<Dimension>,
    },
    /// Out of time on a small input, with no slowing down before it.
    LikelyEndlessLoop {
        limit: Duration,
    },
    /// The same, but a number in the input is large, so its work may grow with that number.
    OutOfTimeOnLargeNumber {
        limit: Duration,
    },
    /// Of the function that the judge supplies.
    TooManyCalls {
        function: String,
        most: u32,
    },
    /// Time passed and it hardly computed.
    Idle,
    TooMuchMemory,
    TooMuchOutput,
    AnswerTooLarge,
}

/// Where a long answer first goes wrong.
#[derive(Debug, PartialEq)]
pub struct Difference {
    /// The indexes that lead there.
    pub path: Vec<usize>,
    pub mismatch: Mismatch,
}

#[derive(Debug, PartialEq)]
pub enum Mismatch {
    Value {
        expected: Value,
        actual: Value,
    },
    Length {
        expected: usize,
        actual: usize,
    },
    /// In a list whose order is free.
    Items {
        missing: Option<Value>,
        extra: Option<Value>,
    },
}

impl Reason {
    pub fn new(cause: Cause, file: &str) -> Reason {
        Reason { cause, file: file.to_owned(), overflow: None, leaks_through: None }
    }

    /// The line to blame.
    pub fn line(&self) -> Option<usize> {
        let own = match &self.cause {
            Cause::Crashed(crash) | Cause::WrongSignature { crash, .. } => crash.line,
            _ => None,
        };
        own.or_else(|| self.overflow.as_ref()?.line)
    }
}

impl Cause {
    /// `limit` is the CPU time that the process had.
    pub fn of_stop(stop: Stop, limit: Duration) -> Cause {
        match stop {
            Stop::Exited(exit) => Cause::Exited(exit),
            Stop::Cpu => Cause::OutOfTime { limit },
            Stop::Idle => Cause::Idle,
            Stop::Memory => Cause::TooMuchMemory,
            Stop::Output => Cause::TooMuchOutput,
            Stop::Oversized => Cause::AnswerTooLarge,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Cause::WrongAnswer | Cause::WrongType { .. } | Cause::Malformed(_) => {
                Verdict::WrongAnswer
            }
            Cause::Crashed(crash) | Cause::WrongSignature { crash, .. } => match crash.kind {
                CrashKind::Compile | CrashKind::Signature => Verdict::CompileError,
                CrashKind::Memory => Verdict::MemoryLimit,
                CrashKind::Runtime | CrashKind::Stack | CrashKind::Overflow => {
                    Verdict::RuntimeError
                }
            },
            Cause::Exited(_) => Verdict::RuntimeError,
            Cause::OutOfTime { .. }
            | Cause::TooSlow { .. }
            | Cause::TooSlowInTotal { .. }
            | Cause::LikelyEndlessLoop { .. }
            | Cause::OutOfTimeOnLargeNumber { .. }
            | Cause::TooManyCalls { .. }
            | Cause::Idle => Verdict::TimeLimit,
            Cause::TooMuchMemory => Verdict::MemoryLimit,
            Cause::TooMuchOutput | Cause::AnswerTooLarge => Verdict::OutputLimit,
        }
    }
}
