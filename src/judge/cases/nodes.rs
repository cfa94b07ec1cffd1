//! Draws the links of each kind of linked structure.

use crate::deck::{Param, Rule};
use crate::kit::{Dice, IntoValue, Tree, Value, WrittenForm};
use std::collections::HashSet;

/// A structure with one node for each of `values`, in its written form.
pub fn link(form: WrittenForm, values: Vec<i64>, param: &Param, dice: &mut Dice) -> Value {
    match form {
        WrittenForm::Values | WrittenForm::ValuesWithCycle => values.into_value(),
        WrittenForm::LevelOrder => tree(values, param.has(Rule::SearchTree), dice),
        WrittenForm::Adjacency => graph(values.len(), dice),
        WrittenForm::ValueAndRandom => random_list(values, dice),
    }
}

fn tree(mut values: Vec<i64>, is_search_tree: bool, dice: &mut Dice) -> Value {
    if is_search_tree {
        values.sort_unstable();
    }
    let mut tree = Tree::random(dice, values.len());
    for (node, value) in tree.inorder().into_iter().zip(values) {
        tree.values[node] = value as i32;
    }
    tree.into_value()
}

/// Most lists point anywhere. The rest follow one pattern, such as every node to itself.
fn random_list(values: Vec<i64>, dice: &mut Dice) -> Value {
    let (count, pattern) = (values.len(), dice.below(12));
    let shared_target = dice.below(count);
    let random = |node: usize| match pattern {
        0 => None,
        1 => Some(node),
        2 => Some(shared_target),
        3 => Some((node + 1) % count),
        4 => node.checked_sub(1),
        5 => Some(dice.below(count)),
        _ => (!dice.one_in(4)).then(|| dice.below(count)),
    };
    Vec::from_iter(values.into_iter().zip((0..count).map(random))).into_value()
}

/// A spanning tree, and then anything from no more edges to nearly all of them.
fn graph(count: usize, dice: &mut Dice) -> Value {
    let mut order: Vec<usize> = (0..count).collect();
    dice.shuffle(&mut order);
    let is_path = dice.one_in(4);
    let mut edges: Vec<(usize, usize)> = (1..count)
        .map(|at| (order[at], order[if is_path { at - 1 } else { dice.below(at) }]))
        .collect();
    let extra = dice.pick(&[0, 1, count, count * count.min(100)]).min(count * count);
    edges.extend((0..extra).map(|_| (dice.below(count), dice.below(count))));
    let mut seen = HashSet::new();
    let mut neighbours = vec![Vec::new(); count];
    for (from, to) in edges {
        if from != to && seen.insert((from.min(to), from.max(to))) {
            neighbours[from].push(to + 1);
            neighbours[to].push(from + 1);
        }
    }
    neighbours.into_value()
}
