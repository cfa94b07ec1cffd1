//! "Am I ready?"

use super::style::{BAD, CAUTION, FAINT, GOOD, STRONG, paint, plain};
use super::{Screen, Table, plan, words};
use crate::trainer::{
    Counts, Mock, Moment, NextStep, PLAN_MINUTES, QuizResults, Readiness, Situation,
};
use serde_json::{Value as Json, json};

const BAR_CELLS: usize = 12;
const MOCKS_SHOWN: usize = 4;
const MISSES_SHOWN: usize = 4;

pub struct ReadyReport<'a, 'b> {
    pub situation: Situation<'a, 'b>,
    pub readiness: Readiness<'a>,
    pub now: Moment,
}

impl ReadyReport<'_, '_> {
    pub fn json(&self) -> Json {
        let Readiness { overall, topics, quiz, .. } = &self.readiness;
        let with_counts = |mut document: Json, counts: &Counts| {
            document["total"] = json!(counts.total);
            document["solved"] = json!(counts.solved);
            document["known"] = json!(counts.known);
            document["lapsed"] = json!(counts.lapsed);
            document["first_try_rate"] = json!(counts.first_try_rate());
            document
        };
        let mock = |mock: &Mock| {
            let cards: Json = mock.problems.iter().map(|problem| problem.card.as_str()).collect();
            json!({ "date": mock.day, "minutes": mock.minutes(), "solved": mock.solved(), "cards": cards })
        };
        let topic =
            |(topic, counts): &(&str, Counts)| with_counts(json!({ "topic": name(topic) }), counts);
        let step = |(command, reason)| json!({ "command": command, "reason": reason });
        let document = json!({
            "list": self.situation.syllabus.list.as_ref().map(|list| &list.name),
            "missing": self.situation.syllabus.missing,
            "topics": topics.iter().map(topic).collect::<Json>(),
            "mocks": self.past_mocks().map(mock).collect::<Json>(),
            "quiz": {
                "technique": quiz.technique,
                "time": quiz.time,
                "missed": quiz.missed.iter().map(|card| card.id.as_str()).collect::<Json>(),
            },
            "next": self.steps().into_iter().map(step).collect::<Json>(),
        });
        let mut document = with_counts(document, overall);
        document["overdue"] = json!(overall.overdue);
        document
    }

    pub fn screen(&self) -> Screen {
        let (Situation { syllabus, today, .. }, mut screen) = (self.situation, Screen::default());
        let date = self.situation.plan().and_then(|plan| plan.date);
        let date = date.map(|date| format!("  ·  interview {}", words::when(date, today)));
        screen.wrapped(paint(STRONG, plan::title(syllabus)) + &date.unwrap_or_default()).blank();
        screen.table(&self.table()).blank();
        screen.wrapped(paint(FAINT, "█ solved   ▒ marked known   ✗ failed last time   · unseen"));
        screen.blank().wrapped(self.verdict());
        if let Some(warning) = plan::missing_cards(syllabus) {
            screen.wrapped(warning);
        }
        let result = |mock: &Mock| {
            format!(
                "{} of {} ({})",
                mock.solved(),
                mock.problems.len(),
                words::date(mock.day, today)
            )
        };
        let mocks: Vec<String> = self.past_mocks().take(MOCKS_SHOWN).map(result).collect();
        screen.wrapped(match mocks.is_empty() {
            true => "No mock interview yet.".to_owned(),
            false => format!("Solved in mocks: {}.", mocks.join(", ")),
        });
        screen.wrapped(self.quiz()).next_owned(&self.steps());
        screen
    }

    /// It names no technique, which would be a hint for the card's next review.
    fn quiz(&self) -> String {
        let QuizResults { technique, time, missed } = &self.readiness.quiz;
        if technique.asked == 0 {
            return "No quiz yet: `drill quiz` takes five minutes.".to_owned();
        }
        let score = format!(
            "Quiz: technique right for {} of {}, and time for {} of {}.",
            technique.right,
            words::count(technique.asked, "problem"),
            time.right,
            time.asked
        );
        match missed.is_empty() {
            true => score,
            false => format!("{score} Missed: {}.", plan::some_titles(missed, MISSES_SHOWN)),
        }
    }

    /// The latest first.
    fn past_mocks(&self) -> impl Iterator<Item = &Mock> {
        let mocks = self.situation.progress.mocks.iter().rev();
        mocks.filter(|mock| mock.is_finished || mock.seconds_left(self.now) == 0)
    }

    fn table(&self) -> Table {
        let header = ["Topic", "", "solved", "first try"];
        let mut table =
            Table::with_header(&header).right_aligning(&[2, 3]).clipping(0).dropping(&[3]);
        for (topic, counts) in &self.readiness.topics {
            let first_tries = (counts.judged_reviews > 0)
                .then(|| format!("{} of {}", counts.first_tries, counts.judged_reviews));
            let solved = format!("{}/{}", counts.solved, counts.total);
            table.row([plain(name(topic)), bar(counts), solved, first_tries.unwrap_or_default()]);
        }
        table
    }

    fn verdict(&self) -> String {
        let Readiness { overall, topics, .. } = &self.readiness;
        let unmet = topics.iter().filter(|(_, counts)| counts.unseen() == counts.total).count();
        let gaps = plan::gaps(overall, overall.unseen());
        let gaps: String = gaps.iter().map(|gap| format!(", {gap}")).collect();
        let mut sentence = match overall.lapsed + overall.unseen() {
            0 if overall.is_proven() && self.situation.syllabus.missing == 0 => {
                paint(GOOD, "Covered:")
            }
            0 => paint(CAUTION, "Not proven:"),
            _ => paint(CAUTION, "Not yet:"),
        };
        let late = (overall.overdue > 0).then(|| format!(" ({} late for review)", overall.overdue));
        let late = late.unwrap_or_default();
        sentence += &format!(" {} of {} solved{late}{gaps}.", overall.solved, overall.total);
        if unmet > 0 {
            sentence += &format!(" You have not met {}.", words::count(unmet, "topic"));
        }
        if overall.judged_reviews > 0 {
            let reviews = words::count(overall.judged_reviews, "review");
            sentence +=
                &format!(" Right at once and with no help: {} of {reviews}.", overall.first_tries);
        }
        sentence
    }

    fn steps(&self) -> Vec<(String, String)> {
        let start = |id: &str| format!("drill start {id}");
        let in_topic = |topic: &str| {
            format!(
                "drill start --topic {}",
                shlex::try_quote(&topic.to_lowercase()).unwrap_or_default()
            )
        };
        let step = |step: &NextStep| match *step {
            NextStep::FixPlan(Some(minutes)) if PLAN_MINUTES.contains(&minutes) => {
                (format!("drill plan --minutes {minutes}"), "fit the whole list")
            }
            NextStep::FixPlan(_) => ("drill plan".to_owned(), "see what will not fit"),
            NextStep::MakePlan => {
                ("drill plan --date 5w".to_owned(), "plan the days to your interview")
            }
            NextStep::Relearn(card) => (start(&card.id), "you failed it last time"),
            NextStep::MeetTopic(topic) => (in_topic(topic), "you have not met this topic"),
            NextStep::Mock => ("drill mock".to_owned(), "test yourself against the clock"),
            NextStep::Quiz => ("drill quiz".to_owned(), "try again what you missed"),
            NextStep::CoverTopic(topic) => (in_topic(topic), "this topic has unseen cards"),
            NextStep::SpotCheck(card) => (start(&card.id), "check that you still know it"),
            NextStep::Practise(card) => (start(&card.id), "it is one of your weakest"),
            NextStep::ReadSheet => ("drill sheet".to_owned(), "read your notes and mistakes"),
        };
        self.readiness
            .steps
            .iter()
            .map(step)
            .map(|(command, why)| (command, why.to_owned()))
            .collect()
    }
}

fn name(topic: &str) -> &str {
    if topic.is_empty() { "No topic" } else { topic }
}

/// Rounds down, so that it is full only when the topic is. A lapse always shows.
fn bar(counts: &Counts) -> String {
    let cells = |cards: usize| cards * BAR_CELLS / counts.total;
    let (solved, covered) = (cells(counts.solved), cells(counts.solved + counts.known));
    let seen = cells(counts.total - counts.unseen()).max(covered + usize::from(counts.lapsed > 0));
    paint(GOOD, "█".repeat(solved))
        + &"▒".repeat(covered - solved)
        + &paint(BAD, "✗".repeat(seen - covered))
        + &paint(FAINT, "·".repeat(BAR_CELLS - seen))
}
