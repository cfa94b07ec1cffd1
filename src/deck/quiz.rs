//! What `drill quiz` asks about a card. Its author states the wrong choices, since one drawn
//! blindly might be another good way to solve it.

use serde::Deserialize;

/// A question shows this many beside the right one.
pub const WRONG_CHOICES: usize = 3;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuizKey {
    /// Its choices are ids of blocks.
    pub technique: Choices,
    /// What the letters in the times stand for.
    pub sizes: String,
    pub time: Choices,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choices {
    pub right: String,
    pub wrong: Vec<String>,
    pub reason: String,
}

impl Choices {
    pub fn all(&self) -> impl Iterator<Item = &String> {
        self.wrong.iter().chain([&self.right])
    }
}
