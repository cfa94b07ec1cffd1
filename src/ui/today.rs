//! The day's queue. It names no problem's topic or block, which would give the technique away.

use super::steps::FINISH_MOCK;
use super::style::{CAUTION, FAINT, GOOD, STRONG, paint, plain};
use super::{Screen, Table, mock, plan, words};
use crate::deck::Card;
use crate::trainer::{Attempt, Day, Forecast, Moment, Offer, Queue, Situation, Task, TaskKind};
use serde_json::{Value as Json, json};

pub struct TodayReport<'a, 'b> {
    pub situation: Situation<'a, 'b>,
    pub queue: Queue<'a>,
    pub forecast: Option<Forecast<'a>>,
    /// The date of a plan that has ended since the user last looked.
    pub ended_plan: Option<Day>,
    pub now: Moment,
    pub with_backlog: bool,
}

impl TodayReport<'_, '_> {
    pub fn json(&self) -> Json {
        let (queue, progress) = (&self.queue, self.situation.progress);
        let entry = |card: &Card| json!({ "card": card.id, "title": card.title, "difficulty": card.difficulty, "target_minutes": card.target_minutes });
        let (mut due, mut new, mut extra) = (Vec::new(), Vec::new(), Vec::new());
        for task in queue.tasks.iter().chain(self.backlog_shown()) {
            let mut entry = entry(task.card);
            entry["minutes"] = json!(task.minutes);
            match task.kind {
                TaskKind::New => new.push(entry),
                TaskKind::Practice => extra.push(entry),
                TaskKind::Review(day) | TaskKind::SpotCheck(day) => {
                    entry["due"] = json!(day);
                    entry["spot_check"] = json!(task.kind == TaskKind::SpotCheck(day));
                    due.push(entry);
                }
            }
        }
        json!({
            "date": self.now.day,
            "streak": progress.calendar.streak(self.now.day),
            "due": due,
            "new": new,
            "extra": extra,
            "backlog": queue.backlog.len(),
            "minutes": queue.minutes(),
            "finished": queue.finished,
            "open": self.open().map(|(card, _)| entry(card)).collect::<Json>(),
            "next_due": queue.next_due.map(|(day, _)| day),
            "practice": queue.practice.map(|(card, _)| entry(card)),
            "warm_ups": queue.warm_ups.iter().copied().map(entry).collect::<Json>(),
            "plan": self.situation.plan().map(|_| plan::json(self.situation, self.forecast.as_ref())),
            "plan_ended": self.ended_plan,
            "rest_day": queue.is_rest_day,
            "mock": progress.running_mock(self.now).map(|it| mock::clock_json(it, self.now)),
            "mock_suggested": progress.is_mock_suggested(self.now.day),
        })
    }

    pub fn screen(&self) -> Screen {
        let mut screen = Screen::default();
        let mut facts = vec![paint(STRONG, self.now.day.format("%A %-d %B")), self.streak()];
        facts.extend(self.days_left().map(|days| match days {
            0 => paint(STRONG, "interview today"),
            1 => "interview tomorrow".to_owned(),
            _ => format!("{days} days to go"),
        }));
        screen.wrapped(facts.join("  ·  ")).blank();
        if let Some(date) = self.ended_plan {
            let date = words::date(date, self.now.day);
            screen
                .wrapped(format!(
                    "Your plan for {date} has ended. The queue is back to your daily limits."
                ))
                .blank();
        }
        screen.table(&self.table()).blank();
        for sentence in self.summary() {
            screen.wrapped(sentence);
        }
        screen.next_owned(&self.steps());
        screen
    }

    fn days_left(&self) -> Option<i64> {
        self.situation.plan()?.days_left(self.now.day)
    }

    fn backlog_shown(&self) -> &[Task<'_>] {
        if self.with_backlog { &self.queue.backlog } else { &[] }
    }

    fn open(&self) -> impl Iterator<Item = (&Card, &Attempt)> {
        let Situation { deck, progress, .. } = self.situation;
        progress.open_attempts().filter_map(|attempt| Some((deck.get(&attempt.card)?, attempt)))
    }

    fn streak(&self) -> String {
        let calendar = &self.situation.progress.calendar;
        match calendar.streak(self.now.day) {
            0 if calendar.longest_streak() == 0 => "no streak yet".to_owned(),
            0 => "a check today starts a new streak".to_owned(),
            days if calendar.has_counted(self.now.day) => paint(GOOD, format!("{days}-day streak")),
            days if self.queue.is_rest_day || self.days_left().is_some() => {
                format!("{days}-day streak")
            }
            days => format!("{days}-day streak, waiting for today's check"),
        }
    }

    fn table(&self) -> Table {
        let lateness = |task: &Task| match task.kind {
            TaskKind::Review(due) if due < self.now.day => {
                format!("{} late", words::count((self.now.day - due).num_days() as usize, "day"))
            }
            TaskKind::SpotCheck(_) => "spot check".to_owned(),
            _ => String::new(),
        };
        let label = |task: &Task| match task.kind {
            TaskKind::Review(_) => paint(CAUTION, "due"),
            TaskKind::New => paint(GOOD, "new"),
            TaskKind::SpotCheck(_) => "known".to_owned(),
            TaskKind::Practice => "practice".to_owned(),
        };
        let queued = self.queue.tasks.iter().map(|task| (label(task), task));
        let backlog = self.backlog_shown().iter().map(|task| (paint(FAINT, "backlog"), task));
        let mut rows: Vec<(String, &Card, u32, String)> = queued
            .chain(backlog)
            .map(|(label, task)| (label, task.card, task.minutes, lateness(task)))
            .collect();
        for (card, attempt) in self.open() {
            let note =
                attempt.seconds_until(self.now.at).map_or("in progress".to_owned(), |seconds| {
                    format!("open for {}", words::duration(seconds))
                });
            let label = if attempt.mock.is_some() { "mock" } else { "extra" };
            match rows.iter_mut().find(|(_, listed, ..)| listed.id == card.id) {
                Some((.., listed_note)) => *listed_note = note,
                None => rows.push((paint(FAINT, label), card, card.target_minutes, note)),
            }
        }
        let mut table = Table::default().right_aligning(&[3]).clipping(1).dropping(&[2, 4]);
        for (label, card, minutes, note) in rows {
            table.row([
                label,
                plain(&card.title),
                paint(FAINT, card.difficulty),
                format!("{minutes} min"),
                note,
            ]);
        }
        table
    }

    fn summary(&self) -> Vec<String> {
        let (queue, today) = (&self.queue, self.now.day);
        let time = words::duration(queue.minutes() * 60);
        let mut sentences = vec![match (queue.tasks.len(), queue.finished) {
            _ if queue.is_rest_day => "A rest day. Your streak is safe.".to_owned(),
            (0, 0) if self.forecast.is_some() => paint(GOOD, "Done for today."),
            (0, 0) => "Nothing is queued today.".to_owned(),
            (0, finished) => {
                format!(
                    "{} {} finished.",
                    paint(GOOD, "Done for today:"),
                    words::count(finished, "card")
                )
            }
            (left, 0) => format!("{}, about {time}.", words::count(left, "card")),
            (left, finished) => format!("{finished} finished, {left} to go: about {time}."),
        }];
        let backlog = words::count(queue.backlog.len(), "more due card");
        match (queue.backlog.is_empty(), &self.forecast) {
            (false, Some(_)) if self.days_left() == Some(0) => {}
            (false, Some(_)) => sentences.push(format!("{backlog} did not fit today.")),
            (false, None) => {
                sentences.push(format!("Backlog: {backlog}. New cards wait until it is cleared."))
            }
            (true, _) => sentences.extend(
                queue.next_due.filter(|_| queue.tasks.is_empty() && !queue.is_rest_day).map(
                    |(day, cards)| {
                        format!(
                            "Next due: {} {}.",
                            words::count(cards, "card"),
                            words::when(day, today)
                        )
                    },
                ),
            ),
        }
        let final_days = self.situation.plan().and_then(|plan| plan.final_days_from());
        match &self.forecast {
            Some(_) if self.days_left() == Some(0) => {
                sentences.push("One card is enough to warm up. Good luck!".to_owned())
            }
            Some(forecast) if final_days.is_some_and(|from| from <= today) => {
                sentences.push(format!(
                    "The last days are for your weakest cards. You have seen {} of {}.",
                    forecast.seen, forecast.total
                ))
            }
            Some(forecast) => sentences.push(plan::outlook(self.situation, forecast)),
            None => {}
        }
        if self.days_left().is_some_and(|days| days > 0) {
            sentences.extend(plan::missing_cards(self.situation.syllabus));
        }
        let running = self.situation.progress.running_mock(self.now);
        sentences.extend(
            running.map(|it| format!("Mock interview: {}.", mock::time_left(it, self.now))),
        );
        sentences
    }

    fn steps(&self) -> Vec<(String, String)> {
        let (queue, progress) = (&self.queue, self.situation.progress);
        let start = |card: &Card| format!("drill start {}", card.id);
        let mut steps: Vec<(String, String)> = Vec::new();
        let mut add =
            |command: &str, purpose: &str| steps.push((command.to_owned(), purpose.to_owned()));
        let unfinished_mock =
            progress.unfinished_mock().filter(|it| (self.now.day - it.day).num_days() <= 1);
        match (unfinished_mock, self.open().next()) {
            (Some(it), _) if mock::has_work_left(it, progress, self.now) => {
                add("drill mock", "see its problems")
            }
            (Some(_), _) => add(FINISH_MOCK.0, FINISH_MOCK.1),
            (_, Some((card, _))) if !card.has_tests() => {
                add(&format!("drill done {} 0..5", card.id), "rate it")
            }
            (_, Some((card, attempt))) if attempt.has_file() => {
                add("drill check", &format!("judge {}", card.title))
            }
            (_, Some((card, _))) => add(&start(card), "carry on"),
            _ => match (
                queue.cards().next(),
                queue.next_new.filter(|_| self.forecast.is_some()),
                queue.backlog.first(),
            ) {
                (Some(card), ..) => add("drill start", &format!("begin {}", card.title)),
                (_, Some(card), _) => add(&start(card), "get ahead of the plan"),
                (.., Some(task)) => add(&start(task.card), "get ahead on the backlog"),
                _ => {}
            },
        }
        let new_drill = queue.tasks.first().filter(|task| task.kind == TaskKind::New);
        if let Some(block) = new_drill.and_then(|task| task.card.drill_for.as_ref()) {
            add(&format!("drill blocks {block}"), "learn the technique first");
        }
        for drill in &queue.warm_ups {
            add(&start(drill), &format!("warm up first, in {} min", drill.target_minutes));
        }
        if progress.events == 0 {
            add("drill adopt FOLDER", "judge your old solutions, and skip what you know");
            add("drill plan --date 5w", "plan the days to your interview");
        }
        let is_last_day = self.days_left().is_some_and(|days| days <= 1);
        if is_last_day {
            add("drill sheet", "read your notes and mistakes");
        } else if queue.next_new.is_some()
            && self.forecast.as_ref().is_some_and(|it| !it.is_on_track())
        {
            add("drill plan", "see what it takes to get on track");
        }
        if progress.is_mock_suggested(self.now.day) && !is_last_day {
            add("drill mock", "take this week's mock interview");
        }
        if !queue.backlog.is_empty() && !self.with_backlog && self.forecast.is_none() {
            add("drill today --all", "list the backlog");
        }
        match queue.practice.filter(|(card, _)| queue.cards().all(|queued| queued.id != card.id)) {
            Some((card, Offer::RemedialDrill)) => {
                add(&start(card), "practise the step that you got wrong")
            }
            Some((card, Offer::Weakest)) => add(&start(card), "practise your weakest card"),
            None => {}
        }
        if steps.is_empty() && self.forecast.is_some() {
            steps.push(("drill ready".to_owned(), "see where you stand".to_owned()));
        } else if steps.is_empty() {
            steps.push(("drill list".to_owned(), "pick a card yourself".to_owned()));
        }
        steps
    }
}
