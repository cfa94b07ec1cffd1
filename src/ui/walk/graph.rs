//! A graph as its adjacency lists: a line a node, with what is known of it and where its edges lead.

use super::one_line::flowed;
use super::pen::{Drawing, Focus, Pen, cropped, pointers_at};
use crate::kit::walk::{Link, Mark, Picture};
use crate::ui::style::{self, CODE, FAINT, padded, paint, plain};

pub(super) fn draw(picture: &Picture, focus: Focus, pen: Pen) -> Drawing {
    let Some(nodes) = picture.rows.first().map(|row| &row.cells) else {
        return Drawing::whole(Vec::new());
    };
    let (mut heading, mut leads) = (String::new(), vec![String::new(); nodes.len()]);
    for row in &picture.rows {
        heading += &paint(FAINT, &row.label);
        leads.iter_mut().zip(&row.cells).for_each(|(lead, cell)| *lead += &pen.cell(cell));
        let width = style::widest(&leads).max(style::width(&heading)) + 2;
        leads.iter_mut().chain([&mut heading]).for_each(|line| *line = padded(line, width));
    }
    if !picture.links.is_empty() {
        let is_weighted = picture.links.iter().any(|link| !link.label.is_empty());
        heading += &paint(FAINT, if is_weighted { "edges (to:weight)" } else { "edges" });
    }
    // The edges that the step follows show their targets' marks.
    let edge = |link: &Link| {
        let target = nodes.get(link.to)?;
        let weight = if link.label.is_empty() { String::new() } else { format!(":{}", link.label) };
        let text = target.text.clone() + &weight;
        let is_followed = nodes[link.from].mark == Some(Mark::Current);
        Some(if is_followed { pen.marked(target, &text) } else { plain(text) })
    };
    let node = |(node, lead): (usize, &String)| {
        let leaving = picture.links.iter().filter(|link| link.from == node);
        let mut pieces: Vec<String> = leaving.filter_map(edge).collect();
        let arrow = if pieces.is_empty() { "" } else { "→ " };
        pieces.iter_mut().rev().skip(1).for_each(|piece| piece.push(','));
        pieces.extend(pointers_at(picture, node).map(|names| paint(CODE, format!(" ← {names}"))));
        flowed(&format!("{lead}{arrow}"), &pieces, " ", pen.room).join("\n")
    };
    let matters = |node| (0..picture.rows.len()).any(|row| focus.is_on(picture, row, node));
    let nodes = cropped(leads.iter().enumerate().map(node).collect(), matters);
    let lines = nodes.iter().flat_map(|node| node.lines()).map(str::to_owned);
    Drawing::whole([heading].into_iter().chain(lines).collect())
}
