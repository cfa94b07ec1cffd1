//! The ways to make a linked structure simpler. They work on its nodes and links, since cutting
//! the written form would leave something that is no tree or graph at all.

use super::edits::pieces;
use crate::kit::{FromValue, IntoValue, Link, NodeTable, Tree, Value, WrittenForm};
use std::ops::Range;

#[derive(Clone)]
pub enum NodeMove {
    Drop(WrittenForm, Range<usize>),
    /// A tree's node gives way to its child on this side, or to nothing.
    ReplaceWithChild(usize, Option<usize>),
    /// These nodes' random pointers become null.
    ClearRandom(Range<usize>),
}

/// For a structure of `count` nodes. Each comes with its level, which is lower for a coarser move.
pub fn moves(form: WrittenForm, count: usize) -> Vec<(usize, NodeMove)> {
    let over_pieces = |make: &dyn Fn(Range<usize>) -> Vec<NodeMove>| {
        let moves = |(level, range)| make(range).into_iter().map(move |next| (level, next));
        pieces(count).flat_map(moves).collect()
    };
    match form {
        WrittenForm::Values | WrittenForm::ValuesWithCycle | WrittenForm::Adjacency => {
            over_pieces(&|range| vec![NodeMove::Drop(form, range)])
        }
        WrittenForm::ValueAndRandom => over_pieces(&|range| {
            vec![NodeMove::Drop(form, range.clone()), NodeMove::ClearRandom(range)]
        }),
        WrittenForm::LevelOrder => over_pieces(&|range| {
            [None, Some(0), Some(1)]
                .map(|side| NodeMove::ReplaceWithChild(range.start, side))
                .into()
        }),
    }
}

impl NodeMove {
    pub fn apply(&self, value: &mut Value) {
        match self {
            NodeMove::Drop(form, range) => {
                drop_nodes(*form, value, &|node, _| range.contains(&node))
            }
            NodeMove::ClearRandom(range) => {
                let mut nodes = Vec::<(i64, Link)>::from_value(value);
                nodes[range.clone()].iter_mut().for_each(|(_, random)| *random = None);
                *value = nodes.into_value();
            }
            NodeMove::ReplaceWithChild(node, side) => {
                edit_tree(value, |tree, other| {
                    if other == *node { tree.children[other][(*side)?] } else { Some(other) }
                });
            }
        }
    }
}

/// Drops the nodes that `is_dropped` picks by their position and value. A tree loses what hangs
/// below them, and a graph what only they connected.
pub fn drop_nodes(
    form: WrittenForm,
    value: &mut Value,
    is_dropped: &dyn Fn(usize, &Value) -> bool,
) {
    let table = form.to_table(value);
    let is_kept: Vec<bool> = table
        .values
        .iter()
        .enumerate()
        .map(|(node, value)| !is_dropped(node, &value.into_value()))
        .collect();
    match form {
        WrittenForm::Values | WrittenForm::ValuesWithCycle => {
            *value = kept_items(&is_kept, |node| table.values[node].into_value())
        }
        WrittenForm::LevelOrder => edit_tree(value, |_, node| is_kept[node].then_some(node)),
        WrittenForm::ValueAndRandom => {
            let moved = new_indexes(&is_kept);
            *value = kept_items(&is_kept, |node| {
                let random = table.link(node, 1).and_then(|target| moved[target]);
                (table.values[node], random).into_value()
            });
        }
        WrittenForm::Adjacency => {
            let is_kept = connected_part(&table, &is_kept);
            let moved = new_indexes(&is_kept);
            *value = kept_items(&is_kept, |node| {
                let neighbours = table.links_of(node).filter_map(|link| moved[link?]);
                Vec::from_iter(neighbours.map(|index| index + 1)).into_value()
            });
        }
    }
}

fn kept_items(is_kept: &[bool], item: impl Fn(usize) -> Value) -> Value {
    Value::List((0..is_kept.len()).filter(|&node| is_kept[node]).map(item).collect())
}

/// Where each node is once the others are gone.
fn new_indexes(is_kept: &[bool]) -> Vec<Link> {
    let mut indexes = 0..;
    is_kept.iter().map(|&is_kept| if is_kept { indexes.next() } else { None }).collect()
}

/// Those of the kept nodes that the first of them still leads to.
fn connected_part(table: &NodeTable<i32>, is_kept: &[bool]) -> Vec<bool> {
    let mut is_reached = vec![false; is_kept.len()];
    let mut waiting = Vec::from_iter(is_kept.iter().position(|&is_kept| is_kept));
    while let Some(node) = waiting.pop() {
        if is_kept[node] && !std::mem::replace(&mut is_reached[node], true) {
            waiting.extend(table.links_of(node).flatten());
        }
    }
    is_reached
}

/// Puts in each node's place what `replacement` gives for it.
fn edit_tree(value: &mut Value, replacement: impl Fn(&Tree, usize) -> Link) {
    let mut tree = Tree::from_value(value);
    let replaced = |link: Link| replacement(&tree, link?);
    let root = replaced(tree.root());
    tree.children = tree.children.iter().map(|children| children.map(replaced)).collect();
    *value = root.map(|root| tree.subtree(root)).unwrap_or_default().into_value();
}
