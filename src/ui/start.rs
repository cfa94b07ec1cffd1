//! An attempt as it opens.

use super::card::Statement;
use super::style::{FAINT, paint, plain};
use super::{Screen, list, mock, words};
use crate::deck::Card;
use crate::trainer::{Moment, Progress};
use serde_json::{Value as Json, json};
use std::path::Path;

pub struct StartReport<'a> {
    pub card: &'a Card,
    pub statement: Statement<'a>,
    pub language: &'a str,
    /// A link card has none.
    pub file: Option<&'a Path>,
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
            "file": self.file.map(Path::to_string_lossy),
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
        screen.blank();
        if let Some(file) = self.file {
            let verb = if self.reopened { "Reopened" } else { "Write in" };
            screen.line(format!("{verb} {}", plain(file.display())));
        }
        if let Some(kept) = self.kept.and_then(|kept| kept.strip_prefix(self.file?.parent()?).ok())
        {
            screen.wrapped(paint(
                FAINT,
                format!("Your last solution moved to {} in that folder.", kept.display()),
            ));
        }
        let attempt = self.progress.open_attempt(&self.card.id);
        let timer = match attempt.and_then(|attempt| attempt.seconds_until(self.now.at)) {
            Some(seconds @ 1..) => format!("The timer is at {}", words::duration(seconds)),
            _ => "The timer is running".to_owned(),
        };
        screen.wrapped(format!("{timer}; the target is {} min.", self.card.target_minutes));
        if self.is_practice() {
            screen.wrapped("This is practice: the card is not due, so its schedule will stay.");
        }
        let (run, check) =
            (("drill run", "try the examples"), ("drill check", "judge your solution"));
        if let Some(it) = self.progress.running_mock_with(&self.card.id, self.now) {
            screen
                .wrapped(format!("Mock interview: {}.", mock::time_left(it, self.now)))
                .next(&[run, check]);
        } else if let Some(block) = &self.card.drill_for {
            screen.next(&[run, check, (&format!("drill blocks {block}"), "read how it works")]);
        } else if self.card.has_tests() {
            screen.next(&[run, check, ("drill hint", "get a hint")]);
        } else {
            screen.next(&[(&format!("drill done {} 0..5", self.card.id), "say how it went")]);
        }
        screen
    }

    fn is_practice(&self) -> bool {
        let day = self.progress.day_of_attempt(&self.card.id, self.now.day);
        !self.progress.is_new_or_due(&self.card.id, day)
    }
}
