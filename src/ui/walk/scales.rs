//! Rows that share a scale: intervals on a number line, and the bits of numbers.

use super::pen::{Drawing, Pen, pointers_at};
use crate::kit::walk::{Mark, Picture};
use crate::ui::style::{self, CAUTION, CODE, FAINT, GOOD, padded, paint, plain};

const LONGEST_LINE: usize = 40;
const MOST_COLUMNS_A_UNIT: usize = 3;

fn margin(picture: &Picture) -> usize {
    picture.rows.iter().map(|row| style::width(&plain(&row.label)) + 1).max().unwrap_or(0)
}

/// To scale where that fits. Otherwise the ends only keep their order, which still shows each overlap.
pub(super) fn intervals(picture: &Picture, pen: Pen) -> Drawing {
    let cells = || picture.rows.iter().flat_map(|row| &row.cells);
    let mut ends: Vec<i64> = cells().filter_map(|it| it.span).flat_map(<[i64; 2]>::from).collect();
    ends.sort_unstable();
    ends.dedup();
    let names = cells().map(|cell| style::width(&pen.spaced(cell, &cell.text))).max().unwrap_or(0);
    let margin = margin(picture);
    let room = pen.room.saturating_sub(margin + names + 2).min(LONGEST_LINE);
    let least = ends.first().copied().unwrap_or(0);
    let is_to_scale = ends.last().is_some_and(|most| most.abs_diff(least) <= room as u64);
    let units = |end: i64| match is_to_scale {
        true => end.abs_diff(least) as usize,
        false => ends.partition_point(|&other| other < end),
    };
    let length = ends.last().map_or(1, |&most| units(most).max(1));
    let column = |end: i64| units(end) * (room / length).clamp(1, MOST_COLUMNS_A_UNIT);

    let mut lines = Vec::new();
    for (index, row) in picture.rows.iter().enumerate() {
        let mut label = padded(&paint(FAINT, &row.label), margin);
        if row.cells.is_empty() {
            lines.push(format!("{label} {}", paint(FAINT, "(empty)")));
        }
        for (place, cell) in row.cells.iter().enumerate() {
            let (start, end) =
                cell.span.map_or((0, 0), |(start, end)| (column(start), column(end)));
            let bar = match end.checked_sub(start + 1) {
                Some(inside) => format!("├{}┤", "─".repeat(inside)),
                None => "│".to_owned(),
            };
            let colour = match cell.mark {
                Some(Mark::Current) => CAUTION,
                Some(Mark::Read) => CODE,
                Some(Mark::Chosen) => GOOD,
                Some(Mark::Done) => FAINT,
                None => Default::default(),
            };
            let name = padded(&pen.spaced(cell, &cell.text), names + 1 + start);
            let pointers = pointers_at(picture, place).filter(|_| index == 0);
            let pointers = pointers.map(|it| paint(CODE, format!(" ← {it}"))).unwrap_or_default();
            let label = std::mem::replace(&mut label, " ".repeat(margin));
            lines.push(format!(
                "{label}{name}{}{pointers} {}",
                paint(colour, bar),
                plain(&cell.note)
            ));
        }
    }
    Drawing::whole(lines)
}

/// In groups of four, with `^` under each marked bit. In a narrow pane the bits go under their name.
pub(super) fn bits(picture: &Picture, pen: Pen) -> Drawing {
    let count = picture.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let margin = margin(picture) + 1;
    let is_roomy = margin + count + count / 4 <= pen.room;
    let mut lines = Vec::new();
    for row in &picture.rows {
        let (mut digits, mut carets) = (String::new(), String::new());
        for bit in (0..count).rev() {
            let cell = row.cells.get(bit);
            let is_marked = cell.is_some_and(|cell| cell.mark.is_some());
            let text = cell.map_or(" ", |cell| &cell.text);
            let space = if is_roomy && bit % 4 == 0 { " " } else { "" };
            digits += &(if is_marked { paint(CAUTION.bold(), text) } else { plain(text) } + space);
            carets += &format!("{}{space}", if is_marked { '^' } else { ' ' });
        }
        let label = padded(&paint(FAINT, &row.label), margin);
        let number = paint(FAINT, format!("= {}", row.cells.first().map_or("", |it| &it.note)));
        let line = format!("{label}{digits} {number}");
        match (is_roomy, style::width(&line) <= pen.room) {
            (true, true) => lines.push(line),
            (true, false) => lines.push(label + &digits),
            (false, _) => lines.extend([label + &number, digits]),
        }
        if carets.contains('^') {
            let indent = " ".repeat(if is_roomy { margin } else { 0 });
            lines.push(indent + &paint(CAUTION, carets.trim_end()));
        }
    }
    Drawing { lines, fits: is_roomy }
}
