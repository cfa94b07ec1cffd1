//! How a mock interview went.

use super::style::{BAD, CAUTION, FAINT, GOOD, STRONG, paint, plain};
use super::{Screen, growth, output, reminders, review, words};
use crate::deck::{Card, Deck};
use crate::trainer::{Day, Mock, MockProblem, Progress, Review, Verdict};
use serde_json::{Value as Json, json};
use std::collections::{BTreeMap, HashMap};

pub struct Debrief<'a> {
    pub deck: &'a Deck,
    pub mock: Mock,
    /// After the mock's lapses.
    pub progress: Progress,
    /// By card: the time complexity that the user gave for their solution.
    pub stated: HashMap<&'a str, String>,
    pub notes: BTreeMap<String, String>,
    pub today: Day,
}

/// As an interviewer would. Gives nothing off a terminal, or for an empty answer.
pub fn ask_complexity(card: &Card) -> Option<String> {
    let question =
        format!("{}\nWhat is your solution's time complexity? ", paint(STRONG, &card.title));
    let answer = output::ask(&question)?;
    Screen::default().line("").print().ok()?;
    Some(answer).filter(|answer| !answer.is_empty())
}

impl Debrief<'_> {
    pub fn json(&self) -> Json {
        let problem = |problem: &MockProblem| {
            let card = self.deck.get(&problem.card);
            let failure = |(verdict, pitfall): &(Verdict, Option<String>)| json!({ "verdict": verdict, "pitfall": pitfall, "diagnosis": diagnosis(card, pitfall) });
            json!({
                "card": problem.card,
                "verdict": problem.verdict,
                "seconds": problem.seconds,
                "solved": problem.is_solved,
                "target_minutes": card.map(|card| card.target_minutes),
                "failed_checks": problem.failures.iter().map(failure).collect::<Json>(),
                "growth": problem.growth,
                "review": review::json(self.review(problem)),
                "note": self.notes.get(&problem.card),
            })
        };
        json!({ "solved": self.mock.solved(), "cards": self.mock.problems.iter().map(problem).collect::<Json>() })
    }

    pub fn screen(&self) -> Screen {
        let (mock, mut screen) = (&self.mock, Screen::default());
        let (solved, problems) = (mock.solved(), mock.problems.len());
        let score = paint(
            if solved == problems { GOOD } else { CAUTION },
            format!("{solved} of {problems} solved"),
        );
        screen.wrapped(format!(
            "{}  ·  {score}  ·  {} min allowed",
            paint(STRONG, "Mock interview"),
            mock.minutes()
        ));
        mock.problems.iter().for_each(|problem| self.problem(&mut screen, problem));
        let unsolved = mock.problems.iter().find(|problem| !problem.is_solved);
        let explain = unsolved.map(|problem| format!("drill explain {}", problem.card));
        let mut steps =
            Vec::from_iter(explain.as_deref().map(|command| (command, "read its lesson")));
        steps.push(("drill ready", "see where you stand"));
        screen.next(&steps);
        screen
    }

    /// `None` where the attempt was practice.
    fn review(&self, problem: &MockProblem) -> Option<Review> {
        self.progress
            .review(&problem.card)
            .filter(|review| review.schedule.reviewed == self.mock.day)
    }

    fn problem(&self, screen: &mut Screen, problem: &MockProblem) {
        let card = self.deck.get(&problem.card);
        let mark = if problem.is_solved { paint(GOOD, "✓") } else { paint(BAD, "✗") };
        let topic = card.map(|card| card.topic.as_str()).filter(|topic| !topic.is_empty());
        let topic = topic.map(|topic| paint(FAINT, format!("  ·  {topic}"))).unwrap_or_default();
        screen
            .blank()
            .hanging(&format!("{mark} "), paint(STRONG, self.deck.title(&problem.card)) + &topic);
        let target = card.map(|card| format!("; the target is {} min", card.target_minutes));
        let outcome = match (problem.seconds.map(words::duration), problem.verdict) {
            (Some(time), _) if problem.is_solved => format!("Solved in {time}"),
            (Some(time), _) => format!("Accepted after {time}, when the time was up"),
            (None, Some(Verdict::Accepted)) if problem.is_solved => "Solved".to_owned(),
            (None, Some(_)) => "Not solved".to_owned(),
            (None, None) => "Not solved, and never checked".to_owned(),
        };
        screen.hanging("  ", format!("{outcome}{}.", target.unwrap_or_default()));
        for (number, (verdict, pitfall)) in (1..).zip(&problem.failures) {
            let verdict = verdict.name().replace('_', " ");
            let text = format!("{verdict}. {}", diagnosis(card, pitfall).unwrap_or_default());
            screen.markdown_after(&paint(CAUTION, format!("  Failed check {number}: ")), &text);
        }
        if let Some(best) = card.and_then(|card| card.complexity.as_ref()) {
            let stated = self.stated.get(problem.card.as_str());
            let stated =
                stated.map(|answer| format!("You said {}. ", plain(answer))).unwrap_or_default();
            let reference =
                plain(format!("The reference: time {}; space {}.", best.time, best.space));
            screen.hanging("  ", stated + &reference);
        }
        if let Some(growth) = problem.growth {
            let text = format!("Measured growth: {}.", growth::phrase(growth));
            screen.hanging("  ", if growth.slower { paint(CAUTION, text) } else { text });
        }
        if let Some(Review { quality, schedule, .. }) = self.review(problem) {
            let quality = review::quality(quality, format!("Quality {quality}"));
            screen.hanging(
                "  ",
                format!("{quality}. {}", review::comes_back(schedule.due(), self.today)),
            );
        }
        if let Some(note) = self.notes.get(&problem.card) {
            reminders::note(screen, note);
        }
    }
}

fn diagnosis<'a>(card: Option<&'a Card>, pitfall: &Option<String>) -> Option<&'a str> {
    Some(&card?.pitfall(pitfall.as_ref()?)?.diagnosis)
}
