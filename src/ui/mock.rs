//! A mock interview that is under way.

use super::card::Statement;
use super::steps::FINISH_MOCK;
use super::style::{BAD, CAUTION, FAINT, GOOD, STRONG, paint, plain};
use super::{Screen, words};
use crate::deck::Deck;
use crate::trainer::{Mock, MockProblem, Moment, Progress};
use serde_json::{Value as Json, json};
use std::path::PathBuf;

pub struct MockReport<'a> {
    pub deck: &'a Deck,
    pub mock: &'a Mock,
    /// One for each problem.
    pub files: Vec<Option<PathBuf>>,
    pub progress: &'a Progress,
    pub now: Moment,
    /// It has just begun, so its statements are shown.
    pub is_new: bool,
}

impl MockReport<'_> {
    pub fn json(&self) -> Json {
        let problem = |(problem, file): (&MockProblem, &Option<PathBuf>)| {
            let file = file.as_ref().map(|file| file.to_string_lossy());
            json!({ "card": problem.card, "file": file, "solved": problem.is_solved })
        };
        let mut document = clock_json(self.mock, self.now);
        document["cards"] = self.mock.problems.iter().zip(&self.files).map(problem).collect();
        document
    }

    pub fn screen(&self) -> Screen {
        let (mock, mut screen) = (self.mock, Screen::default());
        let cards = mock.problems.iter().filter_map(|problem| self.deck.get(&problem.card));
        for statement in cards.filter(|_| self.is_new).filter_map(|card| Statement::of(card).ok()) {
            statement.write(&mut screen, None);
            screen.blank();
        }
        screen
            .wrapped(format!(
                "{}  ·  {}",
                paint(STRONG, "Mock interview"),
                time_left(mock, self.now)
            ))
            .blank();
        for (problem, file) in mock.problems.iter().zip(&self.files) {
            let state = match (problem.seconds, problem.failures.len()) {
                (Some(seconds), _) if problem.is_solved => {
                    paint(GOOD, format!("solved in {}", words::duration(seconds)))
                }
                (Some(_), _) => paint(CAUTION, "accepted too late"),
                _ if mock.seconds_left(self.now) == 0 => paint(BAD, "not solved"),
                (None, 0) => paint(FAINT, "open"),
                (None, failures) => paint(CAUTION, words::count(failures, "failed check")),
            };
            screen.hanging("  ", format!("{}  {state}", plain(self.deck.title(&problem.card))));
            if let Some(file) = file.as_ref().filter(|_| problem.seconds.is_none()) {
                screen.line(format!("    {}", paint(FAINT, file.display())));
            }
        }
        if self.is_new {
            screen.blank().wrapped("There are no hints or diagnoses until the debrief. Think aloud, as you would on the day.");
        }
        match has_work_left(mock, self.progress, self.now) {
            true => screen.next(&[
                ("drill check", "judge the file that you saved last"),
                ("drill mock", "see the time left"),
                FINISH_MOCK,
            ]),
            false => screen.next(&[FINISH_MOCK]),
        };
        screen
    }
}

pub(super) fn has_work_left(mock: &Mock, progress: &Progress, now: Moment) -> bool {
    mock.seconds_left(now) > 0 && progress.open_attempts().any(|it| it.mock == Some(mock.id))
}

pub(super) fn clock_json(mock: &Mock, now: Moment) -> Json {
    json!({ "ends_at": mock.ends_at, "seconds_left": mock.seconds_left(now) })
}

/// "31 min left, until 09:45".
pub fn time_left(mock: &Mock, now: Moment) -> String {
    let end = mock.ends_at.with_timezone(now.at.offset()).format("%H:%M");
    match mock.seconds_left(now) {
        0 => paint(BAD, format!("the time ran out at {end}")),
        seconds => format!("{} left, until {end}", paint(STRONG, words::duration(seconds))),
    }
}
