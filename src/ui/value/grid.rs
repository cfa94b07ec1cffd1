//! Rectangular arrays, with their columns aligned.

use super::line::{bracketed, inline, range};
use super::{Drawing, TALLEST};
use crate::kit::Value;
use crate::ui::style::{clip, width as columns};

/// The rows and columns shown of a grid that is too large.
const CORNER: usize = 4;

/// Gives nothing for a list that is no grid, or that reads better as running text.
pub(super) fn draw(rows: &[Value], width: usize) -> Option<Drawing> {
    let across = rows.first()?.items().len();
    let is_cell = |cell: &Value| !matches!(cell, Value::List(_) | Value::Str(_));
    let is_grid =
        rows.iter().all(|row| row.items().len() == across && row.items().iter().all(is_cell));
    // Many short rows are edges or intervals, far more often than a board.
    if !is_grid || across == 0 || rows.len() == 1 || (across <= 2 && rows.len() > CORNER) {
        return None;
    }
    if rows.len() <= TALLEST
        && let Some(whole) = Drawing::fits(bracketed(aligned(rows, across, ""))?, width)
    {
        return Some(whole);
    }
    let mut corner = aligned(
        &rows[..rows.len().min(CORNER)],
        across.min(CORNER),
        if across > CORNER { ", …" } else { "" },
    );
    corner.extend((rows.len() > CORNER).then(|| "…".to_owned()));
    let mut lines = bracketed(corner)?;
    lines.push(format!("({} rows, {across} columns{})", rows.len(), range(rows)));
    Some(Drawing { lines: lines.iter().map(|line| clip(line, width)).collect(), is_whole: false })
}

fn aligned(rows: &[Value], across: usize, rest: &str) -> Vec<String> {
    let cells: Vec<Vec<String>> =
        rows.iter().map(|row| row.items()[..across].iter().map(inline).collect()).collect();
    let widths: Vec<usize> = (0..across)
        .map(|column| cells.iter().map(|row| columns(&row[column])).max().unwrap_or(0))
        .collect();
    let line = |row: &Vec<String>| {
        let padded: Vec<String> = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| " ".repeat(width - columns(cell)) + cell)
            .collect();
        format!("[{}{rest}]", padded.join(", "))
    };
    cells.iter().map(line).collect()
}
