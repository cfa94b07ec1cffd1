//! What all pictures share: how a cell and its mark look, and which cells matter in a step.

use crate::kit::walk::{Cell, Kind, Mark, Picture, Step};
use crate::ui::Screen;
use crate::ui::style::{self, CAUTION, CODE, FAINT, GOOD, paint, plain};

/// A picture that is drawn again is cut down to what matters once it has more rows than this.
pub(super) const MOST_ROWS_REPEATED: usize = 6;

pub(super) struct Drawing {
    pub lines: Vec<String>,
    /// False if it had to be broken up or cut for want of room.
    pub fits: bool,
}

impl Drawing {
    pub fn whole(lines: Vec<String>) -> Drawing {
        Drawing { lines, fits: true }
    }

    pub fn broken(lines: Vec<String>) -> Drawing {
        Drawing { lines, fits: false }
    }
}

/// Marks are signs around a cell, so that they show without colour.
#[derive(Clone, Copy)]
pub(super) struct Marks {
    /// Brackets cannot be marks where cells hold brackets of their own.
    avoids_brackets: bool,
}

impl Marks {
    pub fn of(steps: &[Step]) -> Marks {
        Marks { avoids_brackets: cells(steps).any(|cell| cell.text.contains(['[', ']', '(', ')'])) }
    }

    pub fn around(self, mark: Mark, text: &str) -> String {
        let (style, open, close) = match (mark, self.avoids_brackets) {
            (Mark::Current, false) => (CAUTION.bold(), '[', ']'),
            (Mark::Current, true) => (CAUTION.bold(), '»', '«'),
            (Mark::Read, false) => (CODE, '(', ')'),
            (Mark::Read, true) => (CODE, '‹', '›'),
            (Mark::Chosen, _) => (GOOD, '*', '*'),
            (Mark::Done, _) => (FAINT, '~', '~'),
        };
        paint(style, format!("{open}{text}{close}"))
    }

    /// Names the marks that `steps` use.
    pub fn write_legend(self, screen: &mut Screen, steps: &[Step]) {
        let used =
            Mark::ALL.into_iter().filter(|&mark| cells(steps).any(|it| it.mark == Some(mark)));
        let entries: Vec<String> = used.map(|mark| self.around(mark, name(mark))).collect();
        if !entries.is_empty() {
            screen.hanging(&format!("  {}  ", paint(FAINT, "marks   ")), entries.join("  "));
        }
    }
}

pub(super) fn name(mark: Mark) -> &'static str {
    match mark {
        Mark::Current => "current",
        Mark::Read => "read",
        Mark::Chosen => "chosen",
        Mark::Done => "done",
    }
}

/// Bits are too close together for these marks.
fn cells(steps: &[Step]) -> impl Iterator<Item = &Cell> {
    let pictures = steps.iter().flat_map(|step| &step.pictures).filter(|it| it.kind != Kind::Bits);
    pictures.flat_map(|picture| &picture.rows).flat_map(|row| &row.cells)
}

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub marks: Marks,
    /// The columns that a picture may take.
    pub room: usize,
}

impl Pen {
    /// `text` in the cell's mark.
    pub fn marked(self, cell: &Cell, text: &str) -> String {
        cell.mark.map_or_else(|| plain(text), |mark| self.marks.around(mark, text))
    }

    /// As wide with a mark as without, so that nothing moves between steps.
    pub fn spaced(self, cell: &Cell, text: &str) -> String {
        if cell.mark.is_some() { self.marked(cell, text) } else { format!(" {} ", plain(text)) }
    }

    /// A cell with its note.
    pub fn cell(self, cell: &Cell) -> String {
        self.spaced(cell, &noted(cell, ":"))
    }
}

pub(super) fn noted(cell: &Cell, separator: &str) -> String {
    match cell.note.is_empty() {
        true => cell.text.clone(),
        false => format!("{}{separator}{}", cell.text, cell.note),
    }
}

/// The names of the pointers at one place.
pub(super) fn pointers_at(picture: &Picture, place: usize) -> Option<String> {
    let here = picture.pointers.iter().filter(|(_, at)| *at == Some(place));
    let names: Vec<&str> = here.map(|(name, _)| name.as_str()).collect();
    (!names.is_empty()).then(|| names.join(","))
}

/// The pointers that lead to none of `count` places, in words.
pub(super) fn pointers_outside(picture: &Picture, count: usize) -> Option<String> {
    let described = picture.pointers.iter().filter_map(|(name, at)| match at {
        None => Some(format!("{name} = null")),
        Some(at) => (*at >= count).then(|| format!("{name} = {}", *at as isize)),
    });
    let described: Vec<String> = described.collect();
    (!described.is_empty()).then(|| paint(CODE, described.join(", ")))
}

/// Holds the picture as the reader last saw it, where this drawing may leave out what is the same.
#[derive(Clone, Copy)]
pub(super) struct Focus<'a>(pub Option<&'a Picture>);

impl Focus<'_> {
    /// Whether the step works on this cell, or has changed it.
    pub fn is_on(self, picture: &Picture, row: usize, column: usize) -> bool {
        let Some(before) = self.0 else { return true };
        let Some(cell) = picture.rows[row].cells.get(column) else { return false };
        let old = before.rows.get(row).and_then(|row| row.cells.get(column));
        matches!(cell.mark, Some(Mark::Current | Mark::Read))
            || old.is_none_or(|old| {
                (&old.text, &old.note) != (&cell.text, &cell.note)
                    || (cell.mark == Some(Mark::Chosen) && old.mark != cell.mark)
            })
    }
}

/// The lines that matter, with one line of dots for each run of the others. All of them where they
/// are few, or none matters.
pub(super) fn cropped(lines: Vec<String>, matters: impl Fn(usize) -> bool) -> Vec<String> {
    if lines.len() <= MOST_ROWS_REPEATED || !(0..lines.len()).any(&matters) {
        return lines;
    }
    let kept = lines.into_iter().enumerate().filter_map(|(index, line)| match matters(index) {
        true => Some(line),
        false => (index == 0 || matters(index - 1)).then(|| paint(FAINT, "⋮")),
    });
    kept.collect()
}

/// Lines on which pieces of text stand at given columns. A piece goes on the first line with room.
#[derive(Default)]
pub(super) struct Lanes(pub Vec<String>);

impl Lanes {
    /// Pieces must come from left to right.
    pub fn put(&mut self, column: usize, styled: &str) {
        let free = self.0.iter().position(|line| style::width(line) < column);
        let lane = free.unwrap_or_else(|| {
            self.0.push(String::new());
            self.0.len() - 1
        });
        self.0[lane] = style::padded(&self.0[lane], column) + styled;
    }
}
