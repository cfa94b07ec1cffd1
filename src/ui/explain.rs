//! A card's lesson.

use super::reminders::Reminders;
use super::shelves::shelves;
use super::steps::SEE_QUEUE;
use super::style::{self, FAINT, GOOD, STRONG, paint, plain};
use super::{Screen, output, value, walk};
use crate::deck::{Card, Code, Deck, Signature, input_to_json, value_to_json};
use crate::judge::{Lesson, MistakeExample, Walkthrough};
use crate::kit::walk::Step;
use crate::kit::{Panel, Value};
use crate::lang::Language;
use anyhow::Result;
use serde_json::{Value as Json, json};

pub struct Explanation<'a> {
    pub deck: &'a Deck,
    pub card: &'a Card,
    pub lesson: Lesson<'a>,
    pub reference: Option<(&'static dyn Language, &'a Code)>,
}

impl Explanation<'_> {
    pub fn json(&self) -> Json {
        let Explanation { card, lesson, .. } = self;
        let mistake = |mistake: &MistakeExample| {
            json!({
                "pitfall": mistake.pitfall.id,
                "input": input_to_json(&card.signature, &mistake.input),
                "expected": value_to_json(&mistake.right),
                "actual": value_to_json(&mistake.wrong),
            })
        };
        json!({
            "card": card.id,
            "lesson": card.lesson(),
            "complexity": card.complexity,
            "input": input_to_json(&card.signature, &lesson.input),
            "answer": value_to_json(&lesson.answer),
            "walkthrough": match &lesson.walkthrough {
                Walkthrough::Missing => Json::Null,
                Walkthrough::TooLarge => json!({ "too_large": true, "steps": [], "answer": null }),
                Walkthrough::Walked { steps, answer } => {
                    json!({ "too_large": false, "steps": walk::json(steps), "answer": value_to_json(answer) })
                }
            },
            "trace": lesson.panels.iter().map(|panel| json!({ "title": panel.title, "rows": panel.rows, "marked": panel.marked })).collect::<Json>(),
            "mistakes": lesson.mistakes.iter().map(mistake).collect::<Json>(),
            "edge_cases": self.edge_cases(),
            "blocks": card.blocks,
            "related": card.related,
            "reference": self.reference.map(|(language, code)| json!({ "language": language.name(), "code": code.text })),
        })
    }

    pub fn write(&self, screen: &mut Screen, reminders: &Reminders) {
        let Explanation { card, lesson, deck, .. } = self;
        let complexity = card
            .complexity
            .as_ref()
            .map(|cost| format!("  ·  time {}  ·  space {}", cost.time, cost.space));
        screen
            .blank()
            .wrapped(paint(STRONG, &card.title) + &paint(FAINT, complexity.unwrap_or_default()));
        screen.blank().markdown(card.lesson()).heading("Walkthrough");
        self.write_walkthrough(screen, true);
        for mistake in &lesson.mistakes {
            screen
                .heading(format!("Where \"{}\" goes wrong", mistake.pitfall.id.replace('-', " ")));
            value::example(screen, &card.signature, &mistake.input, Some(&mistake.right));
            value::result(screen, "it gives", &card.signature, &mistake.wrong);
        }
        let blocks: Vec<&str> = card.blocks.iter().map(String::as_str).collect();
        let related = card
            .related
            .iter()
            .filter_map(|id| deck.get(id))
            .map(|other| other.id.as_str())
            .collect();
        screen.blank();
        for (label, items, separator) in [
            ("Edge cases", self.edge_cases(), "; "),
            ("Blocks", blocks, ", "),
            ("Related", related, ", "),
        ] {
            let (label, text) =
                (paint(STRONG, format!("{label:12}")), plain(items.join(separator)));
            if text
                .split(' ')
                .any(|word| style::width(&label) + style::width(word) > screen.width())
            {
                screen.line(label).hanging("  ", text);
            } else if !items.is_empty() {
                screen.hanging(&label, text);
            }
        }
        reminders.write(screen);
        if let Some((language, code)) = self.reference {
            screen
                .heading(format!("Reference, in {}", language.info().title))
                .source(&code.text, language.name());
        }
        // With the longest ids, this command would not fit on a line.
        let short_name = card.number.map_or(card.id.clone(), |number| number.to_string());
        let (start, step) =
            (format!("drill start {}", card.id), format!("drill explain {short_name} --step"));
        let mut next = vec![(start.as_str(), "write it from memory")];
        if matches!(lesson.walkthrough, Walkthrough::Walked { .. }) {
            next.push((&step, "go through it key by key"));
        }
        next.push(SEE_QUEUE);
        screen.next(&next);
    }

    /// Moves through the walkthrough key by key. Off a terminal, it prints every step.
    pub fn step_through(&self) -> Result<()> {
        let (card, mut screen) = (self.card, Screen::default());
        match &self.lesson.walkthrough {
            Walkthrough::Walked { steps, answer } if output::is_interactive() => {
                let input = |screen: &mut Screen| self.write_input(screen);
                let answer = |screen: &mut Screen| self.write_answer(screen, answer);
                walk::step_through(&card.title, steps, &input, &answer)?;
            }
            _ => self.write_walkthrough(screen.heading(&card.title), false),
        }
        let (start, explain) =
            (format!("drill start {}", card.id), format!("drill explain {}", card.id));
        screen.next(&[(&start, "write it from memory"), (&explain, "read the lesson")]).print()
    }

    fn write_walkthrough(&self, screen: &mut Screen, may_fold: bool) {
        let Explanation { card, lesson, .. } = self;
        match &lesson.walkthrough {
            Walkthrough::Walked { steps, answer } => {
                self.write_steps(screen, steps, answer, may_fold)
            }
            Walkthrough::Missing if panels(screen, &lesson.panels) => {
                self.write_answer(screen, &lesson.answer)
            }
            other => {
                value::example(screen, &card.signature, &lesson.input, Some(&lesson.answer));
                if matches!(other, Walkthrough::TooLarge) {
                    let note =
                        "This input is too large to walk through. Try a smaller one with --input.";
                    screen.blank().hanging("  ", note);
                }
            }
        }
    }

    fn write_steps(&self, screen: &mut Screen, steps: &[Step], answer: &Value, may_fold: bool) {
        self.write_input(screen);
        walk::write(screen, steps, may_fold);
        self.write_answer(screen, answer);
    }

    /// A class's calls are the steps themselves, and come again with the answer.
    fn write_input(&self, screen: &mut Screen) {
        if !matches!(self.card.signature, Signature::Design(_)) {
            value::example(screen, &self.card.signature, &self.lesson.input, None);
        }
    }

    fn write_answer(&self, screen: &mut Screen, answer: &Value) {
        match &self.card.signature {
            design @ Signature::Design(_) => {
                value::example(screen, design, &self.lesson.input, Some(answer))
            }
            signature => value::result(screen, "answer", signature, answer),
        };
    }

    fn edge_cases(&self) -> Vec<&str> {
        self.card.edge_cases().iter().filter_map(|stated| stated.name.as_deref()).collect()
    }
}

/// Side by side as far as they fit. False, with nothing written, when there are none or one is too wide.
fn panels(screen: &mut Screen, panels: &[Panel]) -> bool {
    let drawn: Vec<Vec<String>> = panels.iter().map(panel).collect();
    let room = screen.width() - 2;
    if drawn.is_empty() || drawn.iter().any(|lines| style::widest(lines) > room) {
        return false;
    }
    for shelf in shelves(drawn, room) {
        shelf.iter().fold(&mut *screen, |screen, line| screen.line(format!("  {line}"))).blank();
    }
    true
}

/// Marked cells are in brackets, so that they show without colour.
fn panel(panel: &Panel) -> Vec<String> {
    let column_width = |column: usize| {
        panel
            .rows
            .iter()
            .filter_map(|row| row.get(column))
            .map(|cell| style::width(&plain(cell)))
            .max()
            .unwrap_or(0)
    };
    let row = |(row, cells): (usize, &Vec<String>)| {
        let cell = |(column, text): (usize, &String)| {
            let text = format!("{:>1$}", plain(text), column_width(column));
            if panel.marked.contains(&(row, column)) {
                paint(GOOD, format!("[{text}]"))
            } else {
                format!(" {text} ")
            }
        };
        cells.iter().enumerate().map(cell).collect()
    };
    [paint(FAINT, &panel.title)].into_iter().chain(panel.rows.iter().enumerate().map(row)).collect()
}
