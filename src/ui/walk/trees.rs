//! A binary tree with its root on top, and any other tree or forest with its roots on the left.

use super::pen::{Drawing, Focus, MOST_ROWS_REPEATED, Pen, pointers_at, pointers_outside};
use crate::kit::walk::{Cell, Link, Picture};
use crate::ui::style::{self, CODE, FAINT, padded, paint, widest};

struct Node {
    /// Styled.
    label: String,
    /// The label of the link that leads here.
    side: String,
    /// Whether the step works on it or on something below it.
    matters: bool,
    children: Vec<Node>,
}

fn cells(picture: &Picture) -> &[Cell] {
    picture.rows.first().map_or(&[], |row| &row.cells)
}

/// `seen` keeps a faulty hook's cycle from going on for ever.
fn grow(
    picture: &Picture,
    index: usize,
    focus: Focus,
    pen: Pen,
    seen: &mut [bool],
) -> Option<Node> {
    let cell = cells(picture).get(index)?;
    if std::mem::replace(&mut seen[index], true) {
        return None;
    }
    let child = |link: &Link| {
        Some(Node { side: link.label.clone(), ..grow(picture, link.to, focus, pen, seen)? })
    };
    let children: Vec<Node> =
        picture.links.iter().filter(|it| it.from == index).filter_map(child).collect();
    let pointers = pointers_at(picture, index).map(|names| paint(CODE, format!("←{names} ")));
    Some(Node {
        label: pen.cell(cell) + &pointers.unwrap_or_default(),
        side: String::new(),
        matters: focus.is_on(picture, 0, index) || children.iter().any(|child| child.matters),
        children,
    })
}

fn titled(picture: &Picture, mut lines: Vec<String>) -> Vec<String> {
    let empty = if lines.is_empty() { "  (empty)" } else { "" };
    lines.insert(0, paint(FAINT, format!("{}{empty}", picture.title)));
    lines.extend(pointers_outside(picture, cells(picture).len()));
    lines
}

pub(super) fn binary(picture: &Picture, pen: Pen) -> Drawing {
    let root = grow(picture, 0, Focus(None), pen, &mut vec![false; cells(picture).len()]);
    let mut levels = Vec::new();
    root.iter().for_each(|root| _ = place(root, 0, 0, &mut levels));
    match widest(&levels) <= pen.room {
        true => Drawing::whole(titled(picture, levels)),
        false => Drawing::broken(titled(picture, outline(root.as_slice(), true))),
    }
}

/// Writes a subtree from column `start` on, where each node has columns of its own. Gives the middle
/// of its root, and the first column after it.
fn place(node: &Node, depth: usize, start: usize, levels: &mut Vec<String>) -> (usize, usize) {
    levels.resize(levels.len().max(depth + 1), String::new());
    let child = |side: &str| node.children.iter().find(|child| child.side == side);
    let left = child("left").map(|child| place(child, depth + 1, start, levels));
    let width = style::width(&node.label);
    // A parent may stand over the edges of its children, so long as its corners have room.
    let own = left.map_or(start, |(middle, end)| (middle + 1).max(end - 1));
    let right = child("right").map(|child| place(child, depth + 1, own + width - 1, levels));
    let line = &mut levels[depth];
    if let Some((middle, _)) = left {
        *line = padded(line, middle) + "┌" + &"─".repeat(own - middle - 1);
    }
    *line = padded(line, own) + &node.label;
    if let Some((middle, _)) = right {
        *line += &("─".repeat(middle.saturating_sub(own + width)) + "┐");
    }
    (own + width / 2, right.map_or(own + width, |(_, end)| end))
}

pub(super) fn forest(picture: &Picture, focus: Focus, pen: Pen) -> Drawing {
    let mut seen = vec![false; cells(picture).len()];
    let roots = (0..seen.len()).filter(|&node| picture.links.iter().all(|link| link.to != node));
    let mut roots: Vec<Node> =
        roots.filter_map(|it| grow(picture, it, focus, pen, &mut seen)).collect();
    let mut lines: Vec<String> = roots.iter().flat_map(sideways).collect();
    if lines.len() > MOST_ROWS_REPEATED && roots.iter().any(|root| root.matters) {
        prune(&mut roots);
        lines = roots.iter().flat_map(sideways).collect();
    }
    match widest(&lines) <= pen.room {
        true => Drawing::whole(titled(picture, lines)),
        false => Drawing::broken(titled(picture, outline(&roots, true))),
    }
}

/// Each run of branches that do not matter becomes dots.
fn prune(nodes: &mut Vec<Node>) {
    nodes.dedup_by(|later, earlier| !later.matters && !earlier.matters);
    for node in nodes {
        if node.matters {
            prune(&mut node.children);
        } else {
            (node.label, node.children) = (paint(FAINT, " …"), Vec::new());
        }
    }
}

/// A line a leaf: a node's first child stands beside it.
fn sideways(node: &Node) -> Vec<String> {
    let mut lines = Vec::new();
    let indent = " ".repeat(style::width(&node.label));
    for (index, child) in node.children.iter().enumerate() {
        let is_last = index + 1 == node.children.len();
        let first = match (index == 0, is_last) {
            (true, true) => format!("{}──", node.label),
            (true, false) => format!("{}┬─", node.label),
            (false, false) => format!("{indent}├─"),
            (false, true) => format!("{indent}└─"),
        };
        let rest = format!("{indent}{} ", if is_last { ' ' } else { '│' });
        lines.extend(hung(sideways(child), &first, &rest));
    }
    if lines.is_empty() { vec![node.label.clone()] } else { lines }
}

/// A line a node, for a narrow pane.
fn outline(nodes: &[Node], are_roots: bool) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, node) in nodes.iter().enumerate() {
        let side = match node.side.as_str() {
            "left" => "L",
            "right" => "R",
            _ => "",
        };
        let mut own = vec![paint(FAINT, side) + &node.label];
        own.extend(outline(&node.children, false));
        lines.extend(match (are_roots, index + 1 == nodes.len()) {
            (true, _) => own,
            (_, false) => hung(own, " ├", " │"),
            (_, true) => hung(own, " └", "  "),
        });
    }
    lines
}

fn hung(lines: Vec<String>, first: &str, rest: &str) -> Vec<String> {
    let leads = [first].into_iter().chain(std::iter::repeat(rest));
    leads.zip(lines).map(|(lead, line)| format!("{lead}{line}")).collect()
}
