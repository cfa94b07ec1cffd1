//! A card's lesson.

use super::reminders::Reminders;
use super::steps::SEE_QUEUE;
use super::style::{self, FAINT, GOOD, STRONG, paint, plain};
use super::{Screen, value};
use crate::deck::{Card, Code, Deck, input_to_json, value_to_json};
use crate::judge::{Lesson, MistakeExample};
use crate::kit::Panel;
use crate::lang::Language;
use serde_json::{Value as Json, json};

const PANEL_GAP: usize = 4;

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
            "lesson": card.lesson,
            "complexity": card.complexity,
            "input": input_to_json(&card.signature, &lesson.input),
            "answer": value_to_json(&lesson.answer),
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
        screen.blank().markdown(&card.lesson).heading("Worked through");
        if panels(screen, &lesson.panels) {
            value::result(screen, "answer", &card.signature, &lesson.answer);
        } else {
            value::example(screen, &card.signature, &lesson.input, Some(&lesson.answer));
        }
        for mistake in &lesson.mistakes {
            screen
                .heading(format!("Where \"{}\" goes wrong", mistake.pitfall.id.replace('-', " ")));
            value::example(screen, &card.signature, &mistake.input, Some(&mistake.right));
            value::result(screen, "it gives", &card.signature, &mistake.wrong);
        }
        if let Some((language, code)) = self.reference {
            screen
                .heading(format!("Reference, in {}", language.info().title))
                .source(&code.text, language.name());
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
            if !items.is_empty() {
                screen.hanging(&paint(STRONG, format!("{label:12}")), plain(items.join(separator)));
            }
        }
        reminders.write(screen);
        screen.next(&[(&format!("drill start {}", card.id), "write it from memory"), SEE_QUEUE]);
    }

    fn edge_cases(&self) -> Vec<&str> {
        self.card.edge_cases().iter().filter_map(|stated| stated.name.as_deref()).collect()
    }
}

/// Side by side as far as they fit. False, with nothing written, when there are none or one is too wide.
fn panels(screen: &mut Screen, panels: &[Panel]) -> bool {
    let width = |lines: &[String]| lines.iter().map(|line| style::width(line)).max().unwrap_or(0);
    let drawn: Vec<Vec<String>> = panels.iter().map(panel).collect();
    let room = screen.width() - 2;
    if drawn.is_empty() || drawn.iter().any(|lines| width(lines) > room) {
        return false;
    }
    let mut shelves: Vec<Vec<String>> = Vec::new();
    for lines in drawn {
        match shelves.last_mut().filter(|shelf| width(shelf) + PANEL_GAP + width(&lines) <= room) {
            None => shelves.push(lines),
            Some(shelf) => {
                let margin = width(shelf) + PANEL_GAP;
                shelf.resize(shelf.len().max(lines.len()), String::new());
                for (left, right) in shelf.iter_mut().zip(lines) {
                    *left += &(" ".repeat(margin - style::width(left)) + &right);
                }
            }
        }
    }
    for shelf in shelves {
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
