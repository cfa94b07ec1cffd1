//! A quiz: its questions, the reasons, and the score.

use super::steps::SEE_QUEUE;
use super::style::{BAD, CODE, FAINT, GOOD, STRONG, paint, plain};
use super::{Screen, output, value, words};
use crate::deck::Deck;
use crate::trainer::{MultipleChoice, Question, QuizAnswer, QuizCard};
use anyhow::Result;
use serde_json::{Value as Json, json};

pub struct QuizReport<'a> {
    pub deck: &'a Deck,
    pub cards: &'a [QuizCard<'a>],
    /// To the cards' questions in turn, as far as the user has got.
    pub answers: Vec<QuizAnswer>,
}

pub enum Reply<'a> {
    Choice(&'a str),
    DoNotKnow,
    Stop,
}

impl<'a> Reply<'a> {
    /// A choice goes by its number, its letter from `a`, or its text in the JSON.
    pub fn of(line: &str, asked: &MultipleChoice<'a>) -> Option<Reply<'a>> {
        let line = line.trim().to_lowercase();
        let mut choices = (1..).zip('a'..).zip(&asked.choices);
        let chosen = choices.find(|((number, letter), choice)| {
            [format!("{number}"), letter.to_string(), choice.to_lowercase()].contains(&line)
        });
        match line.as_str() {
            "?" => Some(Reply::DoNotKnow),
            "q" | "quit" => Some(Reply::Stop),
            _ => chosen.map(|(_, choice)| Reply::Choice(choice)),
        }
    }
}

pub fn prompt(asked: &MultipleChoice) -> Result<()> {
    let keys = paint(FAINT, format!("1-{}, ? or q:", asked.choices.len()));
    if output::is_interactive() { output::print_styled(&format!("{keys} ")) } else { Ok(()) }
}

pub fn warn_of_bad_reply(asked: &MultipleChoice) {
    let last = asked.choices.len();
    output::warning(&format!("answer with 1 to {last}, with ? if you do not know, or q to stop"));
}

/// On a terminal, waits so that the next statement does not push the reason off the screen.
pub fn wants_next_problem() -> bool {
    !output::is_interactive()
        || output::ask(&format!("\n{} ", paint(FAINT, "Enter for the next problem, or q:")))
            .is_some_and(|line| !line.eq_ignore_ascii_case("q"))
}

impl QuizReport<'_> {
    /// An unanswered question keeps its answer back.
    pub fn json(&self) -> Json {
        let mut answers = self.answers.iter();
        let card = |asked: &QuizCard| {
            let card = asked.card;
            let mut document =
                json!({ "card": card.id, "statement": card.statement(), "sizes": asked.sizes });
            for (key, question) in ["technique", "time"].into_iter().zip(&asked.questions) {
                let answer = answers.next();
                document[key] = json!({
                    "choices": question.choices,
                    "chosen": answer.map(|answer| &answer.chosen),
                    "right": answer.map(|answer| answer.right),
                    "answer": answer.map(|_| question.right),
                    "reason": answer.map(|_| question.reason),
                });
            }
            document
        };
        json!({
            "questions": self.cards.iter().map(card).collect::<Json>(),
            "answered": self.answers.len(),
            "right": self.right(),
        })
    }

    /// With no title, which may name the technique.
    pub fn statement(&self, index: usize) -> Result<Screen> {
        let (card, mut screen) = (self.cards[index].card, Screen::default());
        if index > 0 {
            screen.line("");
        }
        screen.line(paint(STRONG, format!("Problem {} of {}", index + 1, self.cards.len())));
        screen.blank().markdown(card.statement()).blank();
        // A class's example is long, and its statement lists the calls.
        if let Some(example) = card.examples().first().filter(|_| card.signature.class().is_none())
        {
            let (input, output) = card.expand(example)?;
            value::example(&mut screen, &card.signature, &input, output.as_ref());
            screen.blank();
        }
        for constraint in card.constraints() {
            screen.markdown_after("  - ", &constraint);
        }
        Ok(screen)
    }

    pub fn question(&self, card: &QuizCard, asked: &MultipleChoice) -> Screen {
        let mut screen = Screen::default();
        screen.line("").markdown(&match asked.question {
            Question::Technique => "**Which technique fits best?**".to_owned(),
            Question::Time => {
                format!("**Which of these is the best time possible?** ({})", card.sizes)
            }
        });
        for (number, choice) in (1..).zip(&asked.choices) {
            screen.hanging(&format!("  {}  ", paint(CODE, number)), plain(self.name(choice)));
        }
        screen
    }

    pub fn verdict(&self, asked: &MultipleChoice, answer: &QuizAnswer) -> Screen {
        let label = match answer {
            QuizAnswer { right: true, .. } => paint(GOOD, "Right:"),
            QuizAnswer { chosen: None, .. } => paint(STRONG, "It is:"),
            _ => paint(BAD, "No, it is:"),
        };
        let mut screen = Screen::default();
        screen.wrapped(format!("{label} {}", plain(self.name(asked.right)))).markdown(asked.reason);
        screen
    }

    pub fn summary(&self) -> Screen {
        let mut screen = Screen::default();
        screen.line("");
        if self.answers.is_empty() {
            screen.wrapped("No question was answered, so nothing was recorded.");
            screen.next(&[SEE_QUEUE]);
            return screen;
        }
        let answers = words::count(self.answers.len(), "answer");
        screen.wrapped(paint(STRONG, format!("{} of {answers} right.", self.right())));
        let mut to_learn = None;
        for (asked, answers) in self.cards.iter().zip(self.answers.chunks(Question::ALL.len())) {
            let missed = asked.questions.iter().zip(answers).filter(|(_, answer)| !answer.right);
            let missed: Vec<&MultipleChoice> = missed.map(|(question, _)| question).collect();
            let technique = missed.iter().find(|it| it.question == Question::Technique);
            to_learn = to_learn.or(technique.map(|question| question.right));
            let rights: Vec<&str> = missed.iter().map(|it| self.name(it.right)).collect();
            let title = &asked.card.title;
            match rights.is_empty() {
                true => screen.hanging(&paint(GOOD, "  ✓ "), plain(title)),
                false => screen
                    .hanging(&paint(BAD, "  ✗ "), plain(format!("{title}: {}", rights.join(", ")))),
            };
        }
        let again = ("drill quiz", "try more problems");
        match to_learn {
            Some(block) => {
                screen.next(&[(&format!("drill blocks {block}"), "learn to spot it"), again])
            }
            None => screen.next(&[again, SEE_QUEUE]),
        };
        screen
    }

    fn right(&self) -> usize {
        self.answers.iter().filter(|answer| answer.right).count()
    }

    fn name<'a>(&self, choice: &'a str) -> &'a str {
        self.deck.block(choice).map_or(choice, |block| &block.name)
    }
}
