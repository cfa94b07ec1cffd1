//! Arrays, bars, linked lists and tables: cells in columns, with what stands above and below them.

use super::pen::{Drawing, Focus, Lanes, Pen, cropped, pointers_at, pointers_outside};
use crate::kit::walk::{Kind, Link, Picture};
use crate::ui::style::{self, CODE, FAINT, padded, paint, right_aligned};
use std::ops::Range;

const TALLEST_BAR: i64 = 8;
/// Columns up to this wide are all made alike, which reads better.
const WIDEST_EVEN: usize = 6;

struct Layout<'a> {
    picture: &'a Picture,
    pen: Pen,
    /// Above each column; none for a plain linked list.
    headings: Vec<String>,
    widths: Vec<usize>,
    /// The width of the rows' labels.
    margin: usize,
    /// Between columns: a linked list's arrows go there.
    gap: usize,
}

/// A picture that is too wide goes on below, some columns at a time.
pub(super) fn draw(picture: &Picture, focus: Focus, pen: Pen) -> Drawing {
    let layout = Layout::new(picture, pen);
    let count = layout.widths.len();
    let mut lines = Vec::new();
    if count == 0 {
        lines.push(paint(FAINT, format!("{}  (empty)", picture.title)));
    } else if picture.kind == Kind::Table {
        lines.push(paint(FAINT, &picture.title));
    }
    let (mut start, mut parts) = (0, 0);
    while start < count {
        let fitting = (start + 1..=count).take_while(|&end| layout.left(start, end) <= pen.room);
        let end = fitting.last().unwrap_or(start + 1);
        lines.extend(layout.part(start..end, focus));
        (start, parts) = (end, parts + 1);
    }
    lines.extend(pointers_outside(picture, count).map(|it| " ".repeat(layout.margin + 1) + &it));
    Drawing { lines, fits: parts <= 1 }
}

impl<'a> Layout<'a> {
    fn new(picture: &'a Picture, pen: Pen) -> Layout<'a> {
        let count = picture.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_list = picture.kind == Kind::LinkedList;
        let headings = match picture.column_labels.is_empty() && !is_list {
            true => (0..count).map(|index| index.to_string()).collect(),
            false => picture.column_labels.clone(),
        };
        let headings: Vec<String> = headings.iter().map(|it| paint(FAINT, it) + " ").collect();
        let width = |column: usize| {
            let cells = picture.rows.iter().filter_map(|row| row.cells.get(column));
            let heading = headings.get(column).map_or(0, |it| style::width(it));
            cells.map(|cell| style::width(&pen.cell(cell))).fold(heading, usize::max)
        };
        let mut widths: Vec<usize> = (0..count).map(width).collect();
        let labels = picture.rows.iter().map(|row| style::width(&paint(FAINT, &row.label)));
        let margin = labels.max().unwrap_or(0) + 1;
        let widest = widths.iter().copied().max().unwrap_or(0);
        if !is_list && widest <= WIDEST_EVEN && margin + widest * count <= pen.room {
            widths.fill(widest);
        }
        Layout { picture, pen, headings, widths, margin, gap: usize::from(is_list) }
    }

    /// Where `column` begins, in a part that begins with `start`.
    fn left(&self, start: usize, column: usize) -> usize {
        self.margin + self.widths[start..column].iter().map(|it| it + self.gap).sum::<usize>()
    }

    /// Where the last character of its text stands.
    fn anchor(&self, start: usize, column: usize) -> usize {
        self.left(start, column) + self.widths[column].saturating_sub(2)
    }

    fn line(&self, label: &str, part: &Range<usize>, piece: impl Fn(usize) -> String) -> String {
        let pieces = part.clone().map(|at| right_aligned(&piece(at), self.widths[at] + self.gap));
        padded(&paint(FAINT, label), self.margin) + &pieces.collect::<String>()
    }

    fn part(&self, part: Range<usize>, focus: Focus) -> Vec<String> {
        let Layout { picture, pen, .. } = *self;
        let blank = " ".repeat(self.gap);
        let mut lines = Vec::new();
        if picture.kind == Kind::Bars {
            lines.extend(self.bars(&part));
        }
        if !self.headings.is_empty() {
            let heading = |at: usize| self.headings.get(at).cloned().unwrap_or_default() + &blank;
            lines.push(self.line("", &part, heading));
        }
        lines.splice(0..0, self.arcs(&part));
        let rows = picture.rows.iter().enumerate().map(|(index, row)| {
            let after = |at| if index == 0 && self.gap > 0 { self.arrow(at) } else { &blank };
            let cell = |at| row.cells.get(at).map_or(String::new(), |it| pen.cell(it) + after(at));
            self.line(&row.label, &part, cell)
        });
        let matters = |row| (0..self.widths.len()).any(|at| focus.is_on(picture, row, at));
        lines.extend(cropped(rows.collect(), matters));
        lines.extend(self.window(&part));
        lines.extend(self.pointers(&part));
        lines
    }

    /// Between this node and the next one drawn.
    fn arrow(&self, column: usize) -> &'static str {
        let leads = |from, to| {
            self.picture.links.iter().any(|it| is_inline(it) && (it.from, it.to) == (from, to))
        };
        match (leads(column, column + 1), leads(column + 1, column)) {
            (true, true) => "⇄",
            (true, false) => "→",
            (false, true) => "←",
            (false, false) => " ",
        }
    }

    /// The links that cannot stand between two neighbours. Each ends in an arrowhead over its target.
    fn arcs(&self, part: &Range<usize>) -> Vec<String> {
        let mut links: Vec<&Link> = self.picture.links.iter().filter(|it| !is_inline(it)).collect();
        links.sort_by_key(|link| link.from.min(link.to));
        let mut lanes = Lanes::default();
        for link in links {
            let (low, high) = (link.from.min(link.to), link.from.max(link.to));
            if high >= self.widths.len() || high < part.start || low >= part.end {
                continue;
            }
            let end = |at, corner| match (part.contains(&at), at == link.to) {
                (false, _) => '─',
                (true, true) => '↓',
                (true, false) => corner,
            };
            let left = if low < part.start { self.margin } else { self.anchor(part.start, low) };
            let right = match high < part.end {
                true => self.anchor(part.start, high),
                false => self.left(part.start, part.end) - 1,
            };
            let middle = "─".repeat(right.saturating_sub(left + 1));
            let arc = format!("{}{middle}{}", end(low, '┌'), end(high, '┐'));
            lanes.put(left, if low == high { "↺" } else { &arc });
        }
        lanes.0.into_iter().rev().collect()
    }

    fn bars(&self, part: &Range<usize>) -> Vec<String> {
        let cells = &self.picture.rows[0].cells;
        let top = cells.iter().filter_map(|it| it.span).map(|(bar, fill)| bar.max(fill)).max();
        let top = top.unwrap_or(0).max(0);
        let height = top.min(TALLEST_BAR);
        let line = |level: i64| {
            let reaches = |value: i64| {
                i128::from(value) * i128::from(height) > i128::from(level) * i128::from(top)
            };
            self.line("", part, |at| match cells.get(at).and_then(|cell| cell.span) {
                Some((bar, _)) if reaches(bar) => "██ ".to_owned(),
                Some((_, fill)) if reaches(fill) => paint(CODE, "░░ "),
                _ => String::new(),
            })
        };
        (0..height).rev().map(line).collect()
    }

    fn window(&self, part: &Range<usize>) -> Option<String> {
        let (first, last) = self.picture.window?;
        let (from, to) = (first.max(part.start), last.min(part.end - 1));
        if from > to {
            return None;
        }
        let (left, right) = (self.left(part.start, from), self.left(part.start, to + 1) - self.gap);
        let open = if from == first { '└' } else { '─' };
        let close = if to == last { '┘' } else { '─' };
        let middle = "─".repeat((right - left).saturating_sub(2));
        Some(" ".repeat(left) + &paint(CODE, format!("{open}{middle}{close}")))
    }

    /// A name stands after its arrow, or before it where the next pointer or the edge is too near.
    fn pointers(&self, part: &Range<usize>) -> Vec<String> {
        let mut lanes = Lanes::default();
        let named = |at| Some((self.anchor(part.start, at), pointers_at(self.picture, at)?));
        let mut pointers = part.clone().filter_map(named).peekable();
        while let Some((anchor, names)) = pointers.next() {
            let length = style::width(&names);
            let limit = pointers.peek().map_or(self.pen.room, |(next, _)| next - 1);
            match anchor.checked_sub(length).filter(|_| anchor + length >= limit) {
                Some(start) => lanes.put(start, &paint(CODE, format!("{names}↑"))),
                None => lanes.put(anchor, &paint(CODE, format!("↑{names}"))),
            }
        }
        lanes.0
    }
}

fn is_inline(link: &Link) -> bool {
    link.label == "next" && link.from.abs_diff(link.to) == 1
}
