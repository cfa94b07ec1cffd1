//! Past attempts.

use super::reminders::Reminders;
use super::steps::SEE_QUEUE;
use super::style::{BAD, FAINT, GOOD, STRONG, paint, plain};
use super::{Screen, Table, growth, review, words};
use crate::deck::Deck;
use crate::lang;
use crate::trainer::{Attempt, Check, Day, Ending, EventId, Verdict};
use serde_json::{Value as Json, json};
use std::collections::HashMap;

const MOST_MARKS: usize = 6;

pub struct HistoryReport<'a> {
    pub deck: &'a Deck,
    /// The one card that was asked for.
    pub card: Option<&'a str>,
    pub attempts: Vec<Attempt>,
    /// How many attempts there are, shown or not.
    pub total: usize,
    /// The source of each check, where that was asked for.
    pub code: Option<HashMap<EventId, String>>,
    /// Those of the one card.
    pub reminders: Reminders<'a>,
    pub today: Day,
}

impl HistoryReport<'_> {
    pub fn json(&self) -> Json {
        let check = |(event, check): &(EventId, Check)| {
            let mut entry = json!({
                "verdict": check.verdict,
                "language": check.language,
                "seed": check.seed,
                "cases": { "passed": check.passed, "total": check.total },
                "pitfall": check.pitfall,
                "repeated": check.repeated,
                "growth": check.growth,
            });
            if let Some(code) = &self.code {
                entry["code"] = json!(code.get(event));
            }
            entry
        };
        let attempt = |attempt: &Attempt| {
            let entry = json!({
                "card": attempt.card,
                "date": attempt.day,
                "opened": attempt.opened,
                "ending": attempt.ending,
                "seconds": attempt.seconds,
                "hints": attempt.hints,
                "checks": attempt.checks.iter().map(check).collect::<Json>(),
                "review": review::json(attempt.review),
                "undone": attempt.undone,
                "quality": attempt.quality.filter(|_| attempt.ending != Ending::Open),
                "mock": attempt.mock.is_some(),
            });
            if self.card.is_some() { self.reminders.add_to(entry) } else { entry }
        };
        self.attempts.iter().map(attempt).collect()
    }

    pub fn screen(&self) -> Screen {
        let mut screen = Screen::default().paged();
        let command = |verb: &str| {
            self.card.map_or(format!("drill {verb}"), |card| format!("drill {verb} {card}"))
        };
        let Some(latest) = self.attempts.first() else {
            self.reminders.write(screen.line("No attempt yet."));
            screen.next(&[(&command("start"), "make the first")]);
            return screen;
        };
        if self.card.is_some() || self.code.is_some() {
            screen.heading(self.deck.title(&latest.card));
            self.in_detail(&mut screen);
            self.reminders.write(&mut screen);
        } else {
            screen
                .table(&self.table())
                .blank()
                .wrapped(paint(FAINT, "Checks: ✓ accepted, ✗ failed, ! did not compile."));
        }
        let (see_all, see_code) = (
            format!("{} -n {}", command("history"), self.total),
            format!("drill history {} --code", latest.card),
        );
        let mut steps = Vec::new();
        steps.extend(self.code.is_none().then_some((see_code.as_str(), "read your code")));
        steps.extend(
            (self.total > self.attempts.len()).then_some((see_all.as_str(), "see every attempt")),
        );
        screen.next(if steps.is_empty() { &[SEE_QUEUE] } else { &steps });
        screen
    }

    fn table(&self) -> Table {
        let mut table = Table::with_header(&["Day", "Card", "Checks", "Time", "Hints", "Result"])
            .right_aligning(&[3, 4])
            .clipping(1)
            .dropping(&[4, 3, 2]);
        let mut day_above = None;
        for attempt in &self.attempts {
            let is_same_day = day_above.replace(attempt.day) == Some(attempt.day);
            table.row([
                if is_same_day { String::new() } else { words::date(attempt.day, self.today) },
                plain(self.deck.title(&attempt.card)),
                marks(attempt),
                attempt.seconds.map(words::duration).unwrap_or_default(),
                if attempt.hints == 0 { String::new() } else { attempt.hints.to_string() },
                result(attempt),
            ]);
        }
        table
    }

    fn in_detail(&self, screen: &mut Screen) {
        let mut card_above = self.attempts.first().map(|attempt| &attempt.card);
        for attempt in &self.attempts {
            if card_above.replace(&attempt.card) != Some(&attempt.card) {
                screen.heading(self.deck.title(&attempt.card));
            }
            let mut facts = vec![
                paint(
                    STRONG,
                    format!(
                        "{} {}",
                        words::date(attempt.day, self.today),
                        attempt.opened.format("%H:%M")
                    ),
                ),
                result(attempt),
            ];
            facts.extend(attempt.seconds.map(words::duration));
            facts.extend((attempt.hints > 0).then(|| words::count(attempt.hints, "hint")));
            facts.extend((attempt.ending == Ending::GaveUp).then(|| "gave up".to_owned()));
            facts.extend(attempt.mock.map(|_| "in a mock".to_owned()));
            screen.blank().wrapped(facts.join("  ·  "));
            for (event, check) in &attempt.checks {
                let cases = if check.total == 0 {
                    String::new()
                } else {
                    format!(", {}/{} cases", check.passed, check.total)
                };
                let pitfall = check
                    .pitfall
                    .as_ref()
                    .map(|pitfall| format!(", {pitfall}"))
                    .unwrap_or_default();
                let growth = check.growth.map(|it| format!(", growth {}", growth::phrase(it)));
                let growth = growth.unwrap_or_default();
                let details = paint(FAINT, format!("{}{cases}{pitfall}{growth}", check.language));
                screen.hanging(
                    &format!("  {} ", mark(check.verdict)),
                    format!("{}  {details}", check.verdict.name().replace('_', " ")),
                );
                if let Some(code) = self.code.as_ref().and_then(|code| code.get(event)) {
                    screen.blank().source(lang::without_notes(code), &check.language).blank();
                }
            }
        }
    }
}

fn mark(verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted => paint(GOOD, "✓"),
        Verdict::CompileError => paint(FAINT, "!"),
        _ => paint(BAD, "✗"),
    }
}

fn marks(attempt: &Attempt) -> String {
    let skipped = attempt.checks.len().saturating_sub(MOST_MARKS);
    let shown: String =
        attempt.checks[skipped..].iter().map(|(_, check)| mark(check.verdict)).collect();
    if skipped == 0 { shown } else { format!("…{shown}") }
}

fn result(attempt: &Attempt) -> String {
    match (attempt.review, attempt.ending) {
        (Some(review), _) => review::quality(review.quality, format!("quality {}", review.quality)),
        _ if attempt.undone => paint(FAINT, "undone"),
        (None, Ending::Open) => "open".to_owned(),
        (None, Ending::DayEnded) if attempt.failures() == 0 => paint(FAINT, "left"),
        (None, _) => paint(
            FAINT,
            attempt
                .quality
                .map_or("practice".to_owned(), |quality| format!("practice ({quality})")),
        ),
    }
}
