//! Two accepted solutions, compared.

use super::style::{BAD, FAINT, GOOD, STRONG, paint, plain};
use super::{Screen, words};
use crate::trainer::Day;
use serde_json::{Value as Json, json};
use similar::TextDiff;

pub struct AcceptedSolution {
    pub day: Day,
    pub language: String,
    pub code: String,
}

pub struct DiffReport<'a> {
    pub card: &'a str,
    pub title: &'a str,
    pub older: AcceptedSolution,
    pub newer: AcceptedSolution,
    pub today: Day,
}

impl DiffReport<'_> {
    pub fn json(&self) -> Json {
        let solution = |it: &AcceptedSolution| json!({ "date": it.day, "language": it.language, "code": it.code });
        json!({ "card": self.card, "older": solution(&self.older), "newer": solution(&self.newer), "diff": self.unified() })
    }

    pub fn screen(&self) -> Screen {
        let mut screen = Screen::default().paged();
        let named = |it: &AcceptedSolution| {
            plain(format!("{} ({})", words::date(it.day, self.today), it.language))
        };
        let title = paint(STRONG, self.title);
        screen
            .wrapped(format!("{title}  ·  from {} to {}", named(&self.older), named(&self.newer)))
            .blank();
        let diff = self.unified();
        if diff.is_empty() {
            screen.line("The two solutions are the same.");
        }
        for line in diff.lines() {
            screen.line(match line.chars().next() {
                Some('+') => paint(GOOD, line),
                Some('-') => paint(BAD, line),
                Some('@') => paint(FAINT, line),
                _ => plain(line),
            });
        }
        screen.next(&[(&format!("drill history {} --code", self.card), "read each of them whole")]);
        screen
    }

    fn unified(&self) -> String {
        let [older, newer] =
            [&self.older, &self.newer].map(|it| it.code.trim_end().to_owned() + "\n");
        TextDiff::from_lines(&older, &newer).unified_diff().to_string()
    }
}
