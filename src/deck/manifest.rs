//! What card.toml may hold.

use super::growth::GrowthKey;
use super::{Class, Function, Pitfall, QuizKey};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub(super) format: u32,
    pub title: String,
    pub number: Option<u32>,
    #[serde(default)]
    pub topic: String,
    pub difficulty: Difficulty,
    pub target_minutes: u32,
    /// This card's place among those that open the deck.
    pub opening: Option<u32>,
    /// Which edition of the deck brought it, from 0. A name that cards share stays with the oldest.
    #[serde(default)]
    pub edition: u32,
    #[serde(default)]
    pub requires: Vec<String>,
    #[serde(default)]
    pub related: Vec<String>,
    #[serde(default)]
    pub blocks: Vec<String>,
    /// The block of which this card is the five-minute drill.
    pub drill_for: Option<String>,
    pub(super) statement: String,
    /// Promises about the input that the parameters cannot declare.
    #[serde(default)]
    pub assumes: Vec<String>,
    #[serde(default)]
    pub(super) hints: Vec<String>,
    #[serde(default)]
    pub(super) lesson: String,
    /// The input that `explain` works through, where the first example is a poor one.
    pub(super) teach_on: Option<toml::Table>,
    pub complexity: Option<Complexity>,
    pub follow_up: Option<FollowUp>,
    pub(super) quiz: Option<QuizKey>,
    #[serde(default)]
    pub compare: Comparison,
    /// CPU time for one case, before a language's own scale.
    #[serde(default = "default_time_limit")]
    pub time_limit_ms: u64,
    /// The largest input that the brute force is asked to solve.
    #[serde(default = "default_brute_size")]
    pub brute_up_to: usize,
    pub(super) function: Option<Function>,
    pub(super) class: Option<Class>,
    pub(super) growth: Option<GrowthKey>,
    pub(super) examples: Vec<WrittenCase>,
    #[serde(default)]
    pub(super) edge_cases: Vec<WrittenCase>,
    #[serde(default)]
    pub(super) pitfalls: Vec<Pitfall>,
}

/// The bulk of a manifest, which most commands need of one card at most.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Details {
    pub(super) statement: String,
    pub(super) hints: Vec<String>,
    pub(super) lesson: String,
    pub(super) quiz: Option<QuizKey>,
    pub(super) growth: Option<GrowthKey>,
    pub(super) examples: Vec<WrittenCase>,
    pub(super) edge_cases: Vec<WrittenCase>,
    pub(super) pitfalls: Vec<Pitfall>,
}

fn default_time_limit() -> u64 {
    500
}

fn default_brute_size() -> usize {
    20
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl fmt::Display for Difficulty {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
        })
    }
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Complexity {
    pub time: String,
    pub space: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FollowUp {
    pub text: String,
    pub when: FollowUpCondition,
}

/// When an accepted solution is asked the follow-up.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FollowUpCondition {
    MoreMemory,
    MoreTime,
    Always,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Comparison {
    #[default]
    Exact,
    /// Order is free at these levels; 1 is the outer list.
    AnyOrder(Vec<usize>),
    /// The card's `is_right` hook decides.
    Checker,
}

/// An example or a named edge case, as written. It may unfold into something large.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenCase {
    pub name: Option<String>,
    pub(super) input: toml::Table,
    pub(super) output: Option<toml::Value>,
    pub note: Option<String>,
}
