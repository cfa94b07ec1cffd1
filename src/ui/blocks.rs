//! Building blocks and their strength.

use super::steps::SEE_QUEUE;
use super::style::{CAUTION, FAINT, GOOD, STRONG, paint, plain};
use super::{Screen, Table, list};
use crate::trainer::{BlockStrength, Day, Level, Progress};
use anstyle::Style;
use serde_json::{Value as Json, json};

const BAR_CELLS: u32 = 10;

pub fn json(strength: &BlockStrength) -> Json {
    json!({
        "block": strength.block.id,
        "title": strength.block.title,
        "note": strength.block.note,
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
            screen.next(&[(&format!("drill blocks {}", weakest.block.id), "read its note")])
        }
        None => screen.next(&[SEE_QUEUE]),
    };
    screen
}

pub fn detail(strength: &BlockStrength, progress: &Progress, today: Day) -> Screen {
    let mut screen = Screen::default();
    screen
        .wrapped(format!("{}  {}", paint(STRONG, &strength.block.title), gauge(strength)))
        .blank()
        .markdown(&strength.block.note);
    let step = match (strength.drill(), strength.cards.first()) {
        (Some(drill), _) => (format!("drill start {}", drill.id), "practise it on its own"),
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
