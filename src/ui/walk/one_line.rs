//! Stacks, queues, heaps, sets, maps and variables: a line each, with their names aligned.

use super::pen::{Drawing, Pen, noted};
use crate::kit::walk::{Kind, Picture};
use crate::ui::style::{self, FAINT, padded, paint, plain};

pub(super) fn suits(picture: &Picture) -> bool {
    use Kind::*;
    matches!(picture.kind, Stack | Queue | Heap | Set | Map | Items | Variables)
}

pub(super) fn draw(pictures: &[&Picture], pen: Pen) -> Drawing {
    let title = |picture: &Picture| paint(FAINT, &picture.title);
    let titled = pictures.iter().filter(|picture| picture.kind != Kind::Variables);
    let margin = titled.map(|picture| style::width(&title(picture)) + 2).max().unwrap_or(0);
    let lines = pictures.iter().flat_map(|picture| match picture.kind {
        Kind::Variables => flowed("", &variables(picture), "   ", pen.room),
        _ => flowed(&padded(&title(picture), margin), &items(picture, pen), " ", pen.room),
    });
    Drawing::whole(lines.collect())
}

fn variables(picture: &Picture) -> Vec<String> {
    let cells = picture.rows.iter().filter_map(|row| Some((&row.label, row.cells.first()?)));
    cells.map(|(name, cell)| paint(FAINT, format!("{name} = ")) + &plain(&cell.text)).collect()
}

fn items(picture: &Picture, pen: Pen) -> Vec<String> {
    let separator = if picture.kind == Kind::Map { ": " } else { ":" };
    let cells = picture.rows.iter().flat_map(|row| &row.cells);
    let mut items: Vec<String> = cells.map(|it| pen.marked(it, &noted(it, separator))).collect();
    let Some(last) = items.len().checked_sub(1) else { return vec![paint(FAINT, "(empty)")] };
    let (before, after) = match picture.kind {
        Kind::Stack => ("", " ← top"),
        Kind::Queue => ("front → ", ""),
        Kind::Heap => ("top → ", ""),
        Kind::Set | Kind::Map => ("{", "}"),
        _ => ("", ""),
    };
    items[..last].iter_mut().for_each(|item| item.push(','));
    items[0].insert_str(0, &paint(FAINT, before));
    items[last] += &paint(FAINT, after);
    items
}

/// Wraps between pieces, and never within one.
pub(super) fn flowed(lead: &str, pieces: &[String], separator: &str, room: usize) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), lead.to_owned());
    for (index, piece) in pieces.iter().enumerate() {
        if index > 0 && style::width(&line) + separator.len() + style::width(piece) > room {
            lines.push(std::mem::replace(&mut line, " ".repeat(style::width(lead))));
        } else if index > 0 {
            line += separator;
        }
        line += piece;
    }
    lines.push(line);
    lines
}
