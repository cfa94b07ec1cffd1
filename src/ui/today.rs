//! The day's queue. It names no topic and no block, which would give the technique away.

use super::style::{CAUTION, FAINT, GOOD, STRONG, paint, plain};
use super::{Screen, Table, words};
use crate::deck::{Card, Deck};
use crate::trainer::{Attempt, Moment, Offer, Progress, Queue, Schedule};
use serde_json::{Value as Json, json};

/// The next step where no other suggests itself.
pub const SEE_QUEUE: (&str, &str) = ("drill today", "see the queue");

pub struct TodayReport<'a> {
    pub deck: &'a Deck,
    pub queue: &'a Queue<'a>,
    pub progress: &'a Progress,
    pub now: Moment,
    pub with_backlog: bool,
}

impl TodayReport<'_> {
    pub fn json(&self) -> Json {
        let entry = |card: &Card| json!({ "card": card.id, "title": card.title, "difficulty": card.difficulty, "target_minutes": card.target_minutes });
        let due = self.queue.due.iter().chain(self.backlog_shown()).map(|(card, schedule)| {
            let mut entry = entry(card);
            entry["due"] = json!(schedule.due());
            entry
        });
        json!({
            "date": self.now.day,
            "streak": self.progress.streak(self.now.day),
            "due": due.collect::<Json>(),
            "new": self.queue.new.iter().map(|card| entry(card)).collect::<Json>(),
            "backlog": self.queue.backlog.len(),
            "minutes": self.queue.minutes(),
            "finished": self.queue.finished,
            "open": self.open().map(|(card, _)| entry(card)).collect::<Json>(),
            "next_due": self.queue.next_due.map(|(day, _)| day),
            "practice": self.queue.practice.map(|(card, _)| entry(card)),
        })
    }

    pub fn screen(&self) -> Screen {
        let mut screen = Screen::default();
        screen
            .wrapped(format!(
                "{}  ·  {}",
                paint(STRONG, self.now.day.format("%A %-d %B")),
                self.streak()
            ))
            .blank();
        screen.table(&self.table()).blank();
        for sentence in self.summary() {
            screen.wrapped(sentence);
        }
        self.next_step(&mut screen);
        screen
    }

    fn backlog_shown(&self) -> &[(&Card, Schedule)] {
        if self.with_backlog { &self.queue.backlog } else { &[] }
    }

    fn open(&self) -> impl Iterator<Item = (&Card, &Attempt)> {
        self.progress
            .open_attempts(self.now.day)
            .filter_map(|attempt| Some((self.deck.get(&attempt.card)?, attempt)))
    }

    fn streak(&self) -> String {
        match self.progress.streak(self.now.day) {
            0 if self.progress.longest_streak() == 0 => "no streak yet".to_owned(),
            0 => "a check today starts a new streak".to_owned(),
            days if self.progress.has_counted(self.now.day) => {
                paint(GOOD, format!("{days}-day streak"))
            }
            days => format!("{days}-day streak, waiting for today's check"),
        }
    }

    fn table(&self) -> Table {
        let today = self.now.day;
        let lateness = |schedule: &Schedule| match (today - schedule.due()).num_days() {
            0 => String::new(),
            days => format!("{} late", words::count(days as usize, "day")),
        };
        let mut rows: Vec<(String, &Card, String)> = Vec::new();
        rows.extend(
            self.queue
                .due
                .iter()
                .map(|(card, schedule)| (paint(CAUTION, "due"), *card, lateness(schedule))),
        );
        rows.extend(self.queue.new.iter().map(|card| (paint(GOOD, "new"), *card, String::new())));
        rows.extend(
            self.backlog_shown()
                .iter()
                .map(|(card, schedule)| (paint(FAINT, "backlog"), *card, lateness(schedule))),
        );
        for (card, attempt) in self.open() {
            let note =
                attempt.seconds_until(self.now.at).map_or("in progress".to_owned(), |seconds| {
                    format!("open for {}", words::duration(seconds))
                });
            match rows.iter_mut().find(|(_, listed, _)| listed.id == card.id) {
                Some((_, _, listed_note)) => *listed_note = note,
                None => rows.push((paint(FAINT, "extra"), card, note)),
            }
        }
        let mut table = Table::default().right_aligning(&[3]).clipping(1);
        for (label, card, note) in rows {
            table.row([
                label,
                plain(&card.title),
                paint(FAINT, card.difficulty),
                format!("{} min", card.target_minutes),
                note,
            ]);
        }
        table
    }

    fn summary(&self) -> Vec<String> {
        let queue = self.queue;
        let mut sentences = vec![match (queue.cards().count(), queue.finished) {
            (0, 0) => "Nothing is queued today.".to_owned(),
            (0, finished) => format!(
                "{} {} finished.",
                paint(GOOD, "Done for today:"),
                words::count(finished, "card")
            ),
            (left, 0) => format!(
                "{}, about {}.",
                words::count(left, "card"),
                words::duration(queue.minutes() * 60)
            ),
            (left, finished) => format!(
                "{finished} finished, {left} to go: about {}.",
                words::duration(queue.minutes() * 60)
            ),
        }];
        if !queue.backlog.is_empty() {
            sentences.push(format!(
                "Backlog: {}. New cards wait until it is cleared.",
                words::count(queue.backlog.len(), "more due card")
            ));
        } else if let Some((day, cards)) = queue.next_due.filter(|_| queue.cards().next().is_none())
        {
            sentences.push(format!(
                "Next due: {} {}.",
                words::count(cards, "card"),
                words::when(day, self.now.day)
            ));
        }
        sentences
    }

    fn next_step(&self, screen: &mut Screen) {
        let start = |card: &Card| format!("drill start {}", card.id);
        let mut steps: Vec<(String, String)> = Vec::new();
        if let Some((card, attempt)) = self.open().next() {
            steps.push(if attempt.has_file() {
                ("drill check".to_owned(), format!("judge {}", card.title))
            } else {
                (start(card), "carry on".to_owned())
            });
        } else if let Some(card) = self.queue.cards().next() {
            steps.push(("drill start".to_owned(), format!("begin {}", card.title)));
        } else if let Some((card, _)) = self.queue.backlog.first() {
            steps.push((start(card), "get ahead on the backlog".to_owned()));
        }
        if !self.queue.backlog.is_empty() && !self.with_backlog {
            steps.push(("drill today --all".to_owned(), "list the backlog".to_owned()));
        }
        steps.extend(self.queue.practice.map(|(card, offer)| match offer {
            Offer::RemedialDrill => {
                (start(card), "practise the step that you got wrong".to_owned())
            }
            Offer::Weakest => (start(card), "practise your weakest card".to_owned()),
        }));
        if steps.is_empty() {
            steps.push(("drill list".to_owned(), "pick a card yourself".to_owned()));
        }
        screen.next(
            &steps
                .iter()
                .map(|(command, purpose)| (command.as_str(), purpose.as_str()))
                .collect::<Vec<_>>(),
        );
    }
}
