//! Walkthroughs: printed whole, shown a step at a time, or as JSON.

mod columns;
mod graph;
mod json;
mod one_line;
mod pen;
mod scales;
mod stepper;
#[cfg(test)]
mod tests;
mod trees;

pub use json::json;
pub use stepper::step_through;

use super::Screen;
use super::shelves::shelves;
use super::style::{self, FAINT, STRONG, paint, widest};
use crate::kit::walk::{Kind, Picture, Step};
use pen::{Drawing, Focus, Marks, Pen};

/// Within both of these a walkthrough is printed whole.
const MOST_STEPS: usize = 24;
const MOST_LINES: usize = 260;
/// The steps that are kept before and after a fold, while they take no more than the lines above.
const KEPT: (usize, usize) = (10, 3);
const TALLEST_PICTURE: usize = 40;
/// Steps are numbered in this many columns, and their pictures stand as far in.
const INDENT: usize = 4;

/// Prints the steps, but not a picture that is as it last was. With `may_fold`, a long walkthrough
/// loses its middle.
pub fn write(screen: &mut Screen, steps: &[Step], may_fold: bool) {
    let marks = Marks::of(steps);
    let width = screen.width();
    let lines = |start: usize, index: usize| printed(steps, start, index, marks, width).lines;
    marks.write_legend(screen, steps);
    let mut blocks: Vec<Vec<String>> = (0..steps.len()).map(|index| lines(0, index)).collect();
    if may_fold && is_long(&blocks) {
        let tallest = blocks.iter().map(Vec::len).max().unwrap_or(1);
        let kept = |most: usize| (MOST_LINES / 2 / tallest).clamp(1, most);
        let (head, tail) = (kept(KEPT.0), steps.len().saturating_sub(kept(KEPT.1)));
        if head + 1 < tail {
            let note =
                format!("… steps {} to {tail} are left out; `--step` shows them all.", head + 1);
            blocks.truncate(head);
            blocks.push(Screen::with_width(width).hanging("    ", paint(FAINT, note)).lines());
            blocks.extend((tail..steps.len()).map(|index| lines(tail, index)));
        }
    }
    for block in blocks {
        block.iter().fold(screen.blank(), |screen, line| screen.line(line));
    }
    screen.blank();
}

/// What keeps `steps` from being printed whole and unbroken at 80 columns.
pub fn layout_flaw(steps: &[Step]) -> Option<String> {
    const WIDTH: usize = 80;
    let marks = Marks::of(steps);
    let drawn = (0..steps.len()).map(|index| printed(steps, 0, index, marks, WIDTH));
    let (blocks, fits): (Vec<_>, Vec<_>) = drawn.map(|step| (step.lines, step.fits)).unzip();
    if let Some(index) = fits.iter().position(|fits| !fits) {
        return Some(format!(
            "a picture of step {} does not fit {WIDTH} columns; shorten its text, or choose a smaller input with `teach_on`",
            index + 1
        ));
    }
    is_long(&blocks).then(|| {
        format!(
            "it takes {} steps and {} lines, and the limits are {MOST_STEPS} and {MOST_LINES}; join steps, or choose a smaller input with `teach_on`",
            steps.len(),
            blocks.iter().map(Vec::len).sum::<usize>()
        )
    })
}

fn is_long(blocks: &[Vec<String>]) -> bool {
    blocks.len() > MOST_STEPS || blocks.iter().map(Vec::len).sum::<usize>() > MOST_LINES
}

/// The step at `index`, for a reader who has seen those from `start` on.
fn printed<'a>(
    steps: &'a [Step],
    start: usize,
    index: usize,
    marks: Marks,
    width: usize,
) -> Drawing {
    let compared = steps[index].pictures.iter().map(|picture| {
        let is_same = |other: &&Picture| other.kind == picture.kind && other.title == picture.title;
        let last_in =
            |steps: &'a [Step]| steps.iter().rev().flat_map(|it| &it.pictures).find(is_same);
        let (before, later) = (last_in(&steps[start..index]), last_in(&steps[index + 1..]));
        (picture, Focus(later.and(before)), before != Some(picture))
    });
    // The small ones are read together, so one change brings them all back.
    let has_new_line =
        compared.clone().any(|(picture, _, is_new)| is_new && one_line::suits(picture));
    let changed: Vec<_> = compared
        .filter(|(picture, _, is_new)| *is_new || (has_new_line && one_line::suits(picture)))
        .map(|(picture, focus, _)| (picture, focus))
        .collect();
    let mut drawing = pictures(&changed, Pen { marks, room: width - INDENT }, true);
    drawing.lines.splice(0..0, sentence(index, &steps[index], width));
    drawing
}

fn sentence(index: usize, step: &Step, width: usize) -> Vec<String> {
    let number = paint(STRONG, format!("{:>2}. ", index + 1));
    Screen::with_width(width).hanging(&number, style::plain(&step.sentence)).lines()
}

/// Large pictures stand side by side as far as they fit. Those of one line come last: below them,
/// or beside them if `is_compact`.
fn pictures(pictures: &[(&Picture, Focus)], pen: Pen, is_compact: bool) -> Drawing {
    let (mut blocks, mut short, mut fits) = (Vec::new(), Vec::new(), true);
    for &(picture, focus) in pictures {
        let drawing = match picture.kind {
            Kind::Array | Kind::Bars | Kind::LinkedList | Kind::Table => {
                columns::draw(picture, focus, pen)
            }
            Kind::BinaryTree => trees::binary(picture, pen),
            Kind::Forest => trees::forest(picture, focus, pen),
            Kind::Graph => graph::draw(picture, focus, pen),
            Kind::Intervals => scales::intervals(picture, pen),
            Kind::Bits => scales::bits(picture, pen),
            _ => {
                short.push(picture);
                continue;
            }
        };
        let drawing = within(drawing, &picture.title, pen.room);
        fits &= drawing.fits;
        blocks.push(drawing.lines);
    }
    let short = within(one_line::draw(&short, pen), "the rest", pen.room);
    let (beside, below) = if is_compact { (short.lines, vec![]) } else { (vec![], short.lines) };
    blocks.push(beside);
    let mut lines = shelves(blocks, pen.room).concat();
    lines.extend(below);
    lines.iter_mut().for_each(|line| line.insert_str(0, &" ".repeat(INDENT)));
    Drawing { lines, fits: fits && short.fits }
}

/// The last resort for a drawing that is still too wide or too tall.
fn within(drawing: Drawing, title: &str, room: usize) -> Drawing {
    let note = || Drawing::broken(vec![paint(FAINT, format!("{title}: too large to draw"))]);
    let Drawing { lines, fits } =
        if drawing.lines.len() > TALLEST_PICTURE { note() } else { drawing };
    let fits = fits && widest(&lines) <= room;
    Drawing {
        lines: lines.iter().map(|line| style::clip_styled(line.trim_end(), room)).collect(),
        fits,
    }
}
