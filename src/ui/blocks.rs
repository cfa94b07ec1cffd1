//! Building blocks: their pages and their strength.

use super::steps::SEE_QUEUE;
use super::style::{CAUTION, FAINT, GOOD, STRONG, paint, plain};
use super::{Screen, Table, list};
use crate::lang::Language;
use crate::trainer::{BlockStrength, Day, Level, Progress};
use anstyle::Style;
use serde_json::{Value as Json, json};

const BAR_CELLS: u32 = 10;

/// The reference of a block's drill.
pub enum Template {
    Shown { language: &'static dyn Language, code: String },
    HiddenByAttempt,
    HiddenByMock,
    Missing,
}

pub fn json(strength: &BlockStrength, template: &Template) -> Json {
    let block = strength.block;
    let (language, code) = match template {
        Template::Shown { language, code } => (Some(language.name()), Some(code)),
        _ => (None, None),
    };
    json!({
        "block": block.id,
        "title": block.title,
        "name": block.name,
        "note": block.note,
        "cues": block.cues,
        "idea": block.idea,
        "cost": block.cost,
        "slips": block.slips,
        "template": code,
        "template_language": language,
        "strength": strength.percent,
        "level": strength.level(),
        "reviewed": strength.reviewed,
        "cards": strength.cards.iter().map(|card| card.id.as_str()).collect::<Json>(),
        "drill": strength.drill().map(|card| &card.id),
    })
}

pub fn overview(strengths: &[BlockStrength]) -> Screen {
    let mut screen = Screen::default();
    screen.table(&table(strengths)).blank();
    if strengths.iter().all(|strength| strength.level() == Level::Unseen) {
        screen.wrapped("A block gains strength as you review the cards that use it.");
    }
    match strengths.first() {
        Some(weakest) => {
            screen.next(&[(&format!("drill blocks {}", weakest.block.id), "learn it")])
        }
        None => screen.next(&[SEE_QUEUE]),
    };
    screen
}

pub fn detail(
    strength: &BlockStrength,
    template: &Template,
    progress: &Progress,
    today: Day,
) -> Screen {
    let (block, mut screen) = (strength.block, Screen::default().paged());
    let bullets = |screen: &mut Screen, items: &[String]| {
        items.iter().for_each(|item| _ = screen.markdown_after("  - ", item));
    };
    screen.wrapped(format!("{}  {}", paint(STRONG, &block.name), gauge(strength)));
    screen.blank().markdown(&block.note);
    bullets(screen.heading("How to spot it"), &block.cues);
    screen.heading("The idea").markdown(&block.idea).heading("Cost").markdown(&block.cost);
    bullets(screen.heading("Usual slips"), &block.slips);
    match (template, strength.drill()) {
        (Template::Shown { language, code }, Some(drill)) => {
            screen.heading(format!("Template, in {}", language.info().title));
            screen.wrapped(paint(FAINT, "It solves this block's drill:"));
            screen.markdown_after("  ", drill.statement()).blank().source(code, language.name());
        }
        (Template::HiddenByAttempt, Some(drill)) => {
            screen.heading("Template").markdown(&format!(
                "It is the answer to the drill that you have open, so it is hidden. \
                 `drill explain {}` shows it, and caps the quality at 2.",
                drill.id
            ));
        }
        (Template::HiddenByMock, _) => {
            screen.heading("Template").wrapped("It is hidden while your mock interview runs.");
        }
        _ => {}
    }
    let step = match (strength.drill(), strength.cards.first()) {
        _ if matches!(template, Template::HiddenByMock) => {
            ("drill mock".to_owned(), "see the time left")
        }
        (Some(drill), _) => (format!("drill start {}", drill.id), "write it from memory"),
        (None, Some(card)) => (format!("drill start {}", card.id), "put it to use"),
        (None, None) => ("drill blocks".to_owned(), "see the others"),
    };
    if !strength.cards.is_empty() {
        screen.heading("Used by").table(&list::table(&strength.cards, progress, today, false));
    }
    screen.next(&[(&step.0, step.1)]);
    screen
}

pub(super) fn table(strengths: &[BlockStrength]) -> Table {
    let mut table = Table::default().right_aligning(&[2]).clipping(0).dropping(&[3, 2]);
    for strength in strengths {
        let drill =
            if strength.drill().is_some() { paint(FAINT, "has a drill") } else { String::new() };
        table.row([
            plain(&strength.block.id),
            gauge(strength),
            format!("{}/{} cards", strength.reviewed, strength.cards.len()),
            drill,
        ]);
    }
    table
}

fn gauge(strength: &BlockStrength) -> String {
    let (style, word) = match strength.level() {
        Level::Unseen => (FAINT, "unseen"),
        Level::Weak => (CAUTION, "weak"),
        Level::Growing => (Style::new(), "growing"),
        Level::Strong => (GOOD, "strong"),
    };
    let full = (strength.percent.unwrap_or(0) * BAR_CELLS / 100) as usize;
    format!(
        "{}{} {}",
        paint(style, "█".repeat(full)),
        paint(FAINT, "·".repeat(BAR_CELLS as usize - full)),
        paint(style, word)
    )
}
