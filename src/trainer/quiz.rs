//! Answers to quiz questions. They move no schedule and count for no streak.

use super::Day;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Technique,
    Time,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuizAnswer {
    pub question: Question,
    /// Nothing when the user did not know.
    pub chosen: Option<String>,
    pub right: bool,
}

/// What the answers say of one card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct QuizRecord {
    pub asked_on: Day,
    /// By [`Question`]: whether the latest answer was right.
    latest: [Option<bool>; 2],
}

impl Question {
    pub const ALL: [Question; 2] = [Question::Technique, Question::Time];
}

impl QuizRecord {
    pub(super) fn take(&mut self, answer: &QuizAnswer, day: Day) {
        self.asked_on = day;
        self.latest[answer.question as usize] = Some(answer.right);
    }

    pub fn was_right(self, question: Question) -> Option<bool> {
        self.latest[question as usize]
    }

    /// A miss stands until that question is answered rightly.
    pub fn is_missed(self) -> bool {
        self.latest.contains(&Some(false))
    }

    /// Whether it brings forward the review after the one on this day.
    pub(super) fn is_missed_since(self, reviewed: Day) -> bool {
        self.is_missed() && self.asked_on >= reviewed
    }
}
