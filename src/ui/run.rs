//! The result of running the examples, or one input.

use super::style::{BAD, FAINT, GOOD, STRONG, paint};
use super::{Screen, failure};
use crate::deck::Card;
use crate::judge::{CaseReport, RunResults, Submission, Verdict};
use serde_json::{Value as Json, json};
use std::io::{IsTerminal, stdout};

pub struct Report<'a> {
    pub card: &'a Card,
    pub also_fits: &'a [&'a Card],
    pub submission: &'a Submission,
    /// What follows a command to mean this solution again.
    pub arguments: &'a str,
    pub results: &'a RunResults,
}

impl Report<'_> {
    pub fn json(&self) -> Json {
        let result = |report: &CaseReport| {
            let mut document = failure::json(self.card, report);
            document["verdict"] = json!(report.verdict());
            document
        };
        json!({
            "card": self.card.id,
            "also_fits": self.also_fits.iter().map(|card| card.id.as_str()).collect::<Json>(),
            "language": self.submission.language.name(),
            "verdict": self.results.verdict,
            "results": self.results.reports.iter().map(result).collect::<Json>(),
        })
    }

    pub fn screen(&self, with_next_step: bool) -> Screen {
        let mut screen = Screen::default();
        let is_right = self.results.verdict == Verdict::Accepted;
        let outcome = if is_right {
            paint(GOOD, "✓ Right so far")
        } else {
            failure::verdict(self.results.verdict)
        };
        failure::headline(&mut screen, &outcome, self.card, &[]);
        for report in &self.results.reports {
            if report.input.is_some() {
                let mark = if report.verdict() == Verdict::Accepted {
                    paint(GOOD, "✓")
                } else {
                    paint(BAD, "✗")
                };
                screen.blank().line(format!(
                    "{mark} {}",
                    paint(STRONG, report.case_name.as_deref().unwrap_or("Your input"))
                ));
            }
            failure::case(&mut screen, self.card, report);
            failure::message(&mut screen, report, self.submission);
        }
        if !is_right {
            failure::other_cards(&mut screen, self.also_fits, &format!("run{}", self.arguments));
        }
        if with_next_step {
            let (command, purpose) = if is_right {
                ("check", "judge it against the hidden tests")
            } else {
                ("run", "when you have fixed it")
            };
            screen.next(&[(&format!("drill {command}{}", self.arguments), purpose)]);
        }
        screen
    }
}

pub fn watching(file: &str) -> Screen {
    let mut screen = Screen::default();
    screen.line("").wrapped(paint(
        FAINT,
        format!("Watching {file}. Save to run again, Enter to check, Ctrl-C to stop."),
    ));
    screen
}

/// Makes room for the next run, on a terminal.
pub fn clear() {
    if stdout().is_terminal() {
        let _ = super::stream(|out| out.write_all(b"\x1b[2J\x1b[H"));
    }
}
