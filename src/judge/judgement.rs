//! What the judge found.

use crate::kit::Value;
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

/// How far to go beyond the verdict.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// Shrink a failure, and measure a pass.
    Everything,
    Diagnosis,
}

#[derive(Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    /// The cases passed before the first failure.
    pub passed: usize,
    pub total: usize,
    pub failure: Option<CaseReport>,
    /// Worth knowing, whatever the verdict.
    pub warnings: Vec<String>,
    pub cost: Option<Cost>,
}

/// What happened on one input, whether it passed or failed.
#[derive(Debug, Default)]
pub struct CaseReport {
    pub message: String,
    /// In the solution's own file.
    pub line: Option<usize>,
    /// `None` when the solution failed before any case.
    pub input: Option<Vec<Value>>,
    pub expected: Option<Value>,
    pub actual: Option<Value>,
    /// Where a long answer first goes wrong.
    pub difference: Option<String>,
    /// What the solution printed on this input.
    pub printed: String,
    /// The example or edge case that failed first.
    pub case_name: Option<String>,
    /// The size, in words, of the input that failed first, when `input` was shrunk from it.
    pub shrunk_from: Option<String>,
    /// The id of the card's pitfall that the answers match.
    pub pitfall: Option<String>,
    /// Whether the input fails on its own, and a later hidden set might lack it.
    pub is_counterexample: bool,
}

impl CaseReport {
    /// The whole message of a wrong answer about which there is nothing more to say.
    pub const MISMATCH: &str = "The answer is not the expected one.";
}

/// An accepted solution beside the reference, on the largest fixed case.
#[derive(Debug)]
pub struct Cost {
    /// The case's size in words.
    pub case: String,
    pub own: Usage,
    pub reference: Option<Usage>,
    pub reference_language: &'static str,
    pub raises_follow_up: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Usage {
    pub time: Duration,
    pub extra_bytes: Option<u64>,
}
