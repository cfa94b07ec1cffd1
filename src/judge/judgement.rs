//! What the judge found.

use super::explain::pattern::Pattern;
use super::reason::{Difference, Reason, Verdict};
use crate::deck::{Dimension, GrowthClass};
use crate::kit::Value;
use crate::lang::Crash;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// How far to go beyond the verdict. Each level does all that the one before it does.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Depth {
    /// Name the mistake behind a failure.
    Diagnose,
    /// Shrink the failing input.
    Shrink,
    /// Measure the growth of a pass.
    Growth,
    /// Measure the cost of a pass.
    Measure,
}

#[derive(Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    /// The cases passed before the first failure.
    pub passed: usize,
    pub total: usize,
    pub failure: Option<CaseReport>,
    pub warnings: Vec<Warning>,
    pub cost: Option<Cost>,
    pub growth: GrowthReport,
}

/// Worth knowing, whatever the verdict.
#[derive(Debug)]
pub enum Warning {
    /// What the harness said of the file as it loaded.
    FromHarness(String),
    /// An integer overflow that was not blamed for a failure.
    Overflow(Crash),
    StepFailed(Step, anyhow::Error),
}

/// Work that adds to a verdict, and cannot change it.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    Search,
    Shrink,
    Diagnose,
    Measure,
    Growth,
}

/// What happened on one input, whether it passed or failed.
#[derive(Debug, Default)]
pub struct CaseReport {
    /// `None` when it passed.
    pub reason: Option<Reason>,
    /// `None` when the solution failed before any case.
    pub input: Option<Vec<Value>>,
    pub expected: Option<Value>,
    pub actual: Option<Value>,
    pub difference: Option<Difference>,
    /// What the solution printed on this input.
    pub printed: String,
    /// The example or edge case that failed first.
    pub case_name: Option<String>,
    /// The size of the case that failed first, or of the named one, when `input` is a simpler one.
    pub shrunk_from: Option<Vec<Dimension>>,
    /// The id of the card's pitfall that the answers match.
    pub pitfall: Option<String>,
    /// What the wrong answers have in common, when they match no pitfall.
    pub pattern: Option<Pattern>,
    /// Whether the input fails on its own, and a later hidden set might lack it.
    pub is_counterexample: bool,
}

impl CaseReport {
    pub fn verdict(&self) -> Verdict {
        self.reason.as_ref().map_or(Verdict::Accepted, |reason| reason.cause.verdict())
    }

    /// The line to blame, in the solution's own file.
    pub fn line(&self) -> Option<usize> {
        self.reason.as_ref()?.line()
    }
}

/// An accepted solution beside the reference, on the largest fixed case.
#[derive(Debug)]
pub struct Cost {
    pub size: Vec<Dimension>,
    pub own: Usage,
    pub reference: Option<Usage>,
    pub reference_language: &'static str,
    pub raises_follow_up: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Usage {
    /// The CPU time of the call alone.
    pub time: Duration,
    pub extra_bytes: Option<u64>,
}

/// How an accepted solution's time grows. A check's event keeps this.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Growth {
    pub measured: GrowthClass,
    pub expected: GrowthClass,
    pub slower: bool,
}

#[derive(Debug, Default)]
pub struct GrowthReport {
    /// `None` when drill is not sure.
    pub growth: Option<Growth>,
    pub ladders: Vec<Ladder>,
}

impl GrowthReport {
    pub fn slower(&self) -> Option<Growth> {
        self.growth.filter(|growth| growth.slower)
    }
}

/// A solution's times on the card's hard shape, at sizes that double.
#[derive(Debug)]
pub struct Ladder {
    pub rungs: Vec<Rung>,
    /// Whether a class was timed. Its calls grow in number with n, and its growth is that of one.
    pub is_per_call: bool,
}

#[derive(Debug)]
pub struct Rung {
    pub n: usize,
    pub size: Vec<Dimension>,
    pub time: Duration,
}
