//! An attempt as it opens.

use super::card::Statement;
use super::style::{FAINT, paint, plain};
use super::{Screen, list, words};
use crate::deck::Card;
use crate::trainer::{Moment, Progress};
use serde_json::{Value as Json, json};
use std::path::Path;

pub struct StartReport<'a> {
    pub card: &'a Card,
    pub statement: Statement<'a>,
    pub language: &'a str,
    pub file: &'a Path,
    pub reopened: bool,
    /// Where an earlier attempt's solution went.
    pub kept: Option<&'a Path>,
    pub progress: &'a Progress,
    pub now: Moment,
}

impl StartReport<'_> {
    pub fn json(&self) -> Json {
        json!({
            "card": self.card.id,
            "file": self.file.to_string_lossy(),
            "language": self.language,
            "reopened": self.reopened,
            "earlier": self.kept.map(Path::to_string_lossy),
            "practice": self.is_practice(),
        })
    }

    pub fn screen(&self) -> Screen {
        let mut screen = Screen::default();
        self.statement
            .write(&mut screen, Some(list::state(self.card, self.progress, self.now.day)));
        screen.blank().line(format!(
            "{} {}",
            if self.reopened { "Reopened" } else { "Write in" },
            plain(self.file.display())
        ));
        if let Some(kept) = self.kept.and_then(|kept| kept.strip_prefix(self.file.parent()?).ok()) {
            screen.wrapped(paint(
                FAINT,
                format!("Your last solution moved to {} in that folder.", kept.display()),
            ));
        }
        let attempt = self.progress.open_attempt(&self.card.id, self.now.day);
        let timer = match attempt.and_then(|attempt| attempt.seconds_until(self.now.at)) {
            Some(seconds @ 1..) => format!("The timer is at {}", words::duration(seconds)),
            _ => "The timer is running".to_owned(),
        };
        screen.wrapped(format!("{timer}; the target is {} min.", self.card.target_minutes));
        if self.is_practice() {
            screen.wrapped("This is practice: the card is not due, so its schedule will stay.");
        }
        screen.next(&[
            ("drill run", "try the examples"),
            ("drill check", "judge your solution"),
            ("drill hint", "get a hint"),
        ]);
        screen
    }

    fn is_practice(&self) -> bool {
        !self.progress.is_new_or_due(&self.card.id, self.now.day)
    }
}
