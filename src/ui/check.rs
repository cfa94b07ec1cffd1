//! The result of a check.

use super::reminders::Reminders;
use super::steps::{FINISH_MOCK, SEE_QUEUE};
use super::style::{CAUTION, FAINT, STRONG, paint, plain};
use super::{Screen, Table, failure, growth, mock, reason, review, words};
use crate::deck::Card;
use crate::judge::{CaseReport, Cost, Judgement, Submission, Usage, Verdict};
use crate::store::Recorded;
use crate::trainer::{Grade, Mock, Moment, Progress};
use serde_json::{Value as Json, json};
use std::path::Path;

pub struct Report<'a> {
    pub card: &'a Card,
    pub also_fits: &'a [&'a Card],
    pub submission: &'a Submission,
    /// What follows `drill check` to judge this solution again.
    pub arguments: &'a str,
    pub seed: u64,
    pub judgement: &'a Judgement,
    /// `None` under `--practice`.
    pub recorded: Option<&'a Recorded>,
    /// Empty until the attempt closes.
    pub reminders: Reminders<'a>,
    pub progress: &'a Progress,
    pub next_card: Option<&'a Card>,
    pub now: Moment,
}

impl Report<'_> {
    pub fn json(&self) -> Json {
        let judgement = self.judgement;
        let usage = |usage: &Usage| json!({ "seconds": usage.time.as_secs_f64(), "extra_bytes": usage.extra_bytes });
        self.reminders.add_to(json!({
            "card": self.card.id,
            "also_fits": self.also_fits.iter().map(|card| card.id.as_str()).collect::<Json>(),
            "language": self.submission.language.name(),
            "seed": self.seed,
            "verdict": judgement.verdict,
            "cases": { "passed": judgement.passed, "total": judgement.total },
            "failure": judgement.failure.as_ref().map(|failure| failure::json(self.card, failure)),
            "review": review::json(self.recorded.and_then(|recorded| recorded.change.review())),
            "streak": self.progress.calendar.streak(self.now.day),
            "warnings": self.warnings().collect::<Json>(),
            "cost": judgement.cost.as_ref().map(|cost| json!({ "case": reason::of_size(&cost.size), "own": usage(&cost.own), "reference": cost.reference.as_ref().map(usage) })),
            "growth": judgement.growth.growth,
            "follow_up": self.follow_up(),
            "quality": self.recorded.and_then(|recorded| recorded.grade).map(Grade::quality),
            "mock": self.mock().map(|it| mock::clock_json(it, self.now)),
        }))
    }

    /// Whether the failing input is too large for the screen to show whole.
    pub fn summarises_input(&self) -> bool {
        let failure = self.judgement.failure.as_ref();
        failure.is_some_and(|it| !failure::case(&mut Screen::default(), self.card, it))
    }

    /// `saved_input` is the file that holds the whole of a summarised input.
    pub fn screen(&self, saved_input: Option<&Path>) -> Screen {
        let (judgement, mut screen) = (self.judgement, Screen::default());
        let facts = [
            format!("{}/{} cases", judgement.passed, judgement.total),
            format!("seed {}", self.seed),
        ];
        let facts = if judgement.verdict == Verdict::CompileError { &[][..] } else { &facts };
        failure::headline(&mut screen, &failure::verdict(judgement.verdict), self.card, facts);
        if let Some(failure) = &judgement.failure {
            self.failure(&mut screen, failure, saved_input);
        }
        if let Some(cost) = &judgement.cost {
            screen.blank().table(&self.cost(cost));
        }
        growth::picture(&mut screen, &judgement.growth);
        failure::other_cards(&mut screen, self.also_fits, &format!("check{}", self.arguments));
        for warning in self.warnings() {
            screen.blank().hanging(&paint(CAUTION, "Warning: "), plain(warning));
        }
        if let Some(text) = self.follow_up() {
            screen.blank().markdown_after(&paint(STRONG, "Follow-up: "), text);
        }
        self.reminders.write(&mut screen);
        screen.blank();
        match (self.recorded, judgement.verdict) {
            (None, _) => {
                screen.line(paint(FAINT, "Practice: nothing was recorded."));
            }
            (_, Verdict::CompileError) => {
                screen.line(paint(FAINT, "A compile error does not count against you."));
            }
            // The reason for the quality would give away the growth.
            (_, Verdict::Accepted)
                if self.progress.running_mock_with(&self.card.id, self.now).is_some() =>
            {
                screen.line(paint(FAINT, "The debrief will give its quality and growth."));
            }
            (Some(recorded), Verdict::Accepted) => {
                review::outcome(&mut screen, recorded, self.now.day)
            }
            (Some(recorded), _) if recorded.is_repeated => {
                screen.wrapped(paint(
                    CAUTION,
                    "This same code failed before, so it counts once. Is the file saved?",
                ));
            }
            _ => {}
        }
        if let Some(it) = self.mock() {
            screen.wrapped(format!("Mock interview: {}.", mock::time_left(it, self.now)));
        }
        self.next_steps(&mut screen);
        screen
    }

    /// The unfinished mock that this card is part of, unless it was left days ago.
    fn mock(&self) -> Option<&Mock> {
        let is_recent = |mock: &&Mock| (self.now.day - mock.day).num_days().abs() <= 1;
        self.progress
            .unfinished_mock()
            .filter(is_recent)
            .filter(|it| it.problem(&self.card.id).is_some())
    }

    fn warnings(&self) -> impl Iterator<Item = String> {
        self.judgement.warnings.iter().map(|warning| reason::of_warning(warning, self.submission))
    }

    fn follow_up(&self) -> Option<&str> {
        let is_raised = self.judgement.cost.as_ref().is_some_and(|cost| cost.raises_follow_up);
        self.card.follow_up.as_ref().filter(|_| is_raised).map(|follow_up| follow_up.text.as_str())
    }

    fn failure(&self, screen: &mut Screen, failure: &CaseReport, saved_input: Option<&Path>) {
        failure::message(screen, failure, self.submission);
        screen.blank();
        if failure.input.is_some() {
            screen.wrapped(match (&failure.case_name, &failure.shrunk_from) {
                (Some(name), None) => format!("It fails {}:", paint(STRONG, format!("\"{name}\""))),
                (Some(name), Some(_)) => format!(
                    "It fails {}, and this simpler input too:",
                    paint(STRONG, format!("\"{name}\""))
                ),
                (None, Some(size)) => {
                    format!(
                        "It fails this input, shrunk from a hidden case ({}):",
                        reason::of_size(size)
                    )
                }
                (None, None) => "It fails this hidden case:".to_owned(),
            });
        }
        failure::case(screen, self.card, failure);
        if let Some(path) = saved_input {
            screen.blank().wrapped(format!("The whole input is in {}", plain(path.display())));
        }
        failure::diagnosis(screen, self.card, failure);
    }

    fn cost(&self, cost: &Cost) -> Table {
        let counts_memory = cost.own.extra_bytes.is_some();
        let mut table = Table::with_header(&[
            &format!("on {}", reason::of_size(&cost.size)),
            "time",
            if counts_memory { "extra memory" } else { "" },
        ])
        .right_aligning(&[1, 2]);
        let mut row = |name: String, usage: &Usage| {
            let memory = usage.extra_bytes.filter(|_| counts_memory).map(bytes).unwrap_or_default();
            table.row([name, words::milliseconds(usage.time), memory]);
        };
        row("yours".to_owned(), &cost.own);
        if let Some(reference) = &cost.reference {
            let is_own_language = cost.reference_language == self.submission.language.info().title;
            row(
                if is_own_language {
                    "reference".to_owned()
                } else {
                    format!("reference, in {}", cost.reference_language)
                },
                reference,
            );
        }
        table
    }

    fn next_steps(&self, screen: &mut Screen) {
        let again = format!(
            "drill check{}{}",
            self.arguments,
            if self.recorded.is_none() { " --practice" } else { "" }
        );
        let again = (again.as_str(), "when you have fixed it");
        if let Some(it) = self.mock() {
            let open = self.progress.open_attempts().find(|attempt| attempt.mock == Some(it.id));
            match open.filter(|_| it.seconds_left(self.now) > 0) {
                None => screen.next(&[FINISH_MOCK]),
                Some(attempt) if attempt.card == self.card.id => screen.next(&[again, FINISH_MOCK]),
                Some(attempt) => screen
                    .next(&[(&format!("drill start {}", attempt.card), "open the next problem")]),
            };
            return;
        }
        match (self.judgement.verdict, self.next_card) {
            (Verdict::Accepted, Some(card)) => {
                screen.next(&[("drill start", &format!("{} is next", card.title))])
            }
            (Verdict::Accepted, None) => screen.next(&[SEE_QUEUE]),
            _ if self.judgement.verdict == Verdict::CompileError || self.recorded.is_none() => {
                screen.next(&[again])
            }
            _ => screen.next(&[again, ("drill hint", "get a hint")]),
        };
    }
}

fn bytes(count: u64) -> String {
    match count {
        ..1024 => format!("{count} B"),
        1024..1_048_576 => format!("{:.1} KiB", count as f64 / 1024.0),
        _ => format!("{:.1} MiB", count as f64 / 1_048_576.0),
    }
}
