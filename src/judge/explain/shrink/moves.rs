//! The ways to make an input simpler. A move may make it illegal; the shrinker checks.

use crate::deck::{Param, Rule, Scope, Signature, Type};
use crate::judge::cases::sequence;
use crate::kit::{FromValue, IntoValue, Tree, Value};
use std::ops::Range;

/// An axis is cut into at most this many pieces, which bounds the moves on a large input.
const MOST_PIECES: usize = 32;

/// Indexes from the input down to a value.
type Path = Vec<usize>;

#[derive(Clone)]
pub enum Move {
    Drop(Path, Range<usize>),
    DropColumns(Path, Range<usize>),
    /// The same rows and columns, which keeps a square square.
    DropCross(Path, Range<usize>),
    /// The same positions from every parameter.
    DropEverywhere(Range<usize>),
    /// Every item equal to this, from every parameter.
    DropValue(Value),
    DropVertex(Path, usize),
    /// A node gives way to its child on this side, or to nothing.
    Hoist(Path, usize, Option<usize>),
    /// Changes this range of a value's leaves.
    Simplify(Path, Range<usize>, Change),
    /// One value for another in every parameter, which keeps equal things equal.
    Rename(Value, Value),
    /// Replaces all numbers by their ranks, counted from here, which keeps their order.
    Rank(i64),
}

#[derive(Clone)]
pub enum Change {
    To(Value),
    Divide(i64),
    Step,
    Negate,
}

/// Coarse moves first.
pub fn all(signature: &Signature, input: &[Value]) -> Vec<Move> {
    let mut moves: Vec<(usize, Move)> = Vec::new();
    let mut slots: Vec<(Path, &Param, &Value)> = signature
        .params()
        .iter()
        .zip(input)
        .enumerate()
        .map(|(index, (param, value))| (vec![index], param, value))
        .collect();
    if let Signature::Design(class) = signature {
        let calls = input[0].items();
        moves
            .extend(pieces(calls.len() - 1).map(|(level, range)| {
                (level, Move::Drop(vec![0], range.start + 1..range.end + 1))
            }));
        for (position, call) in calls.iter().enumerate().take(MOST_PIECES) {
            let params =
                call.items()[0].as_str().and_then(|name| class.params_of(name)).unwrap_or_default();
            slots.extend(
                params
                    .iter()
                    .zip(&call.items()[1..])
                    .enumerate()
                    .map(|(index, (param, value))| (vec![0, position, index + 1], param, value)),
            );
        }
    } else if input.iter().filter(|value| value.length() > 0).count() > 1 {
        moves.extend(
            pieces(input.iter().map(Value::length).max().unwrap_or(0))
                .map(|(level, range)| (level, Move::DropEverywhere(range))),
        );
    }
    let mut distinct: Vec<(Value, Value)> = Vec::new();
    for (path, param, value) in slots {
        moves.extend(structural(&path, param, value));
        let simplest = simplest(param);
        let leaves = leaves(value);
        let changes = match simplest {
            Value::Int(_) => vec![
                Change::To(simplest.clone()),
                Change::Divide(10),
                Change::Divide(2),
                Change::Step,
                Change::Negate,
            ],
            _ => vec![Change::To(simplest.clone())],
        };
        for (level, range) in pieces(leaves.len()) {
            moves.extend(changes.iter().map(|change| {
                (level + 4, Move::Simplify(path.clone(), range.clone(), change.clone()))
            }));
        }
        for leaf in leaves.into_iter().take(MOST_PIECES) {
            if distinct.iter().all(|(seen, _)| *seen != leaf) {
                distinct.push((leaf, simplest.clone()));
            }
        }
    }
    moves.extend([0, 1].map(|first| (4, Move::Rank(first))));
    for (leaf, simplest) in distinct.into_iter().take(MOST_PIECES) {
        moves.extend(
            (0..4)
                .filter_map(|step| after(&simplest, step))
                .map(|to| (usize::MAX, Move::Rename(leaf.clone(), to))),
        );
        moves.push((usize::MAX, Move::DropValue(leaf)));
    }
    moves.sort_by_key(|(level, _)| *level);
    moves.into_iter().map(|(_, next)| next).collect()
}

fn structural(path: &Path, param: &Param, value: &Value) -> Vec<(usize, Move)> {
    let over = |count: usize, make: &dyn Fn(Range<usize>) -> Move| {
        pieces(count).map(|(level, range)| (level, make(range))).collect::<Vec<_>>()
    };
    let count = value.length();
    match param.ty {
        Type::TreeNode => {
            let nodes = pieces(count).flat_map(|(level, range)| {
                [None, Some(0), Some(1)].map(|side| (level, range.start, side))
            });
            nodes
                .map(|(level, node, side)| (level, Move::Hoist(path.clone(), node, side)))
                .collect()
        }
        Type::GraphNode => over(count, &|range| Move::DropVertex(path.clone(), range.start)),
        _ if param.has(Rule::Square) => over(count, &|range| Move::DropCross(path.clone(), range)),
        _ => {
            let mut moves = over(count, &|range| Move::Drop(path.clone(), range));
            let widest = value.items().iter().map(Value::length).max().unwrap_or(0);
            moves.extend(over(widest, &|range| Move::DropColumns(path.clone(), range)));
            for (index, row) in
                value.items().iter().enumerate().take(MOST_PIECES).filter(|_| !param.is_grid())
            {
                let inner =
                    over(row.length(), &|range| Move::Drop([&path[..], &[index]].concat(), range));
                moves.extend(inner.into_iter().map(|(level, next)| (level + 8, next)));
            }
            moves
        }
    }
}

/// The whole, its halves, its quarters and so on, each with the number of pieces at its level.
/// A long axis also has its two ends, so that a size threshold is found exactly.
fn pieces(count: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
    let levels = std::iter::successors((count > 0).then_some(1), move |&parts| {
        (parts < count.min(MOST_PIECES)).then(|| (parts * 2).min(count))
    });
    let even = levels.flat_map(move |parts| {
        (0..parts).map(move |part| (parts, part * count / parts..(part + 1) * count / parts))
    });
    let lengths = std::iter::successors(Some(count / MOST_PIECES / 2), |length| Some(length / 2))
        .take_while(|&length| length > 0);
    let ends = lengths.chain((count > MOST_PIECES).then_some(1));
    even.chain(ends.flat_map(move |length| [(3, 0..length), (3, count - length..count)]))
}

fn simplest(param: &Param) -> Value {
    match (&param.alphabet, param.ty.innermost()) {
        (Some(alphabet), _) => Value::Char(alphabet.letters[0]),
        (_, Type::Bool) => Value::Bool(false),
        (_, Type::Float) => Value::Float(0.0),
        _ => {
            let (least, most) = Scope { params: &[], args: &[] }.values(param);
            Value::Int(0.clamp(least, most.max(least)))
        }
    }
}

fn after(value: &Value, steps: u32) -> Option<Value> {
    match value {
        Value::Int(number) => number.checked_add(steps.into()).map(Value::Int),
        Value::Char(letter) => char::from_u32(*letter as u32 + steps).map(Value::Char),
        _ => None,
    }
}

fn leaves(value: &Value) -> Vec<Value> {
    let mut leaves = Vec::new();
    edit_leaves(&mut value.clone(), &mut |leaf| leaves.push(leaf.clone()));
    leaves
}

/// Like `each_leaf_mut`, but by the character, and without a tree's nulls.
fn edit_leaves(value: &mut Value, edit: &mut impl FnMut(&mut Value)) {
    value.each_leaf_mut(&mut |leaf| match leaf {
        Value::Null => {}
        Value::Str(_) => edit_pieces(leaf, |letters| letters.iter_mut().for_each(&mut *edit)),
        other => edit(other),
    });
}

fn edit_pieces(value: &mut Value, edit: impl FnOnce(&mut Vec<Value>)) {
    match value {
        Value::List(items) => edit(items),
        Value::Str(_) => {
            let mut letters = value.pieces();
            edit(&mut letters);
            *value = sequence(&Type::Str, letters);
        }
        _ => {}
    }
}

fn cut(value: &mut Value, range: &Range<usize>) {
    edit_pieces(value, |items| {
        drop(items.drain(range.start.min(items.len())..range.end.min(items.len())))
    });
}

fn cut_columns(value: &mut Value, range: &Range<usize>) {
    edit_pieces(value, |rows| rows.iter_mut().for_each(|row| cut(row, range)));
}

fn at<'a>(value: &'a mut Value, path: &[usize]) -> &'a mut Value {
    match (value, path) {
        (Value::List(items), [index, rest @ ..]) => at(&mut items[*index], rest),
        (value, _) => value,
    }
}

impl Move {
    pub fn apply(&self, signature: &Signature, input: &[Value]) -> Vec<Value> {
        let mut root = Value::List(input.to_vec());
        let mut everywhere =
            |edit: &mut dyn FnMut(&mut Value)| each_argument(signature, &mut root, edit);
        match self {
            Move::DropEverywhere(range) => everywhere(&mut |value| cut(value, range)),
            Move::DropValue(unwanted) => everywhere(&mut |value| {
                edit_pieces(value, |items| items.retain(|item| item != unwanted))
            }),
            Move::Rename(from, to) => everywhere(&mut |value| {
                edit_leaves(value, &mut |leaf| {
                    if leaf == from {
                        *leaf = to.clone()
                    }
                })
            }),
            Move::Rank(first) => {
                let mut numbers = Vec::new();
                everywhere(&mut |value| value.each_leaf(&mut |leaf| numbers.extend(leaf.as_int())));
                numbers.sort_unstable();
                numbers.dedup();
                let rank =
                    |number: i64| first + numbers.partition_point(|&other| other < number) as i64;
                everywhere(&mut |value| {
                    value.each_leaf_mut(&mut |leaf| {
                        if let Value::Int(number) = leaf {
                            *number = rank(*number)
                        }
                    })
                });
            }
            Move::Drop(path, range) => cut(at(&mut root, path), range),
            Move::DropColumns(path, range) => cut_columns(at(&mut root, path), range),
            Move::DropCross(path, range) => {
                cut(at(&mut root, path), range);
                cut_columns(at(&mut root, path), range);
            }
            Move::DropVertex(path, vertex) => drop_vertex(at(&mut root, path), *vertex),
            Move::Hoist(path, node, side) => hoist(at(&mut root, path), *node, *side),
            Move::Simplify(path, range, change) => {
                let mut positions = 0..;
                edit_leaves(at(&mut root, path), &mut |leaf| {
                    if positions.next().is_some_and(|position| range.contains(&position)) {
                        change.apply(leaf);
                    }
                });
            }
        }
        clamped(signature.params(), root.into_items())
    }
}

impl Change {
    fn apply(&self, leaf: &mut Value) {
        match (self, leaf) {
            (Change::To(simplest), leaf) => *leaf = simplest.clone(),
            (Change::Divide(divisor), Value::Int(number)) => *number /= divisor,
            (Change::Step, Value::Int(number)) => *number -= number.signum(),
            (Change::Negate, Value::Int(number)) => *number = number.saturating_neg(),
            _ => {}
        }
    }
}

fn each_argument(signature: &Signature, root: &mut Value, edit: &mut dyn FnMut(&mut Value)) {
    match signature {
        Signature::Design(_) => edit_pieces(at(root, &[0]), |calls| {
            calls.iter_mut().for_each(|call| {
                edit_pieces(call, |parts| parts[1..].iter_mut().for_each(&mut *edit))
            });
        }),
        _ => edit_pieces(root, |args| args.iter_mut().for_each(edit)),
    }
}

fn drop_vertex(graph: &mut Value, vertex: usize) {
    let mut neighbours = Vec::<Vec<usize>>::from_value(graph);
    neighbours.remove(vertex);
    for row in &mut neighbours {
        row.retain(|&number| number != vertex + 1);
        row.iter_mut().for_each(|number| *number -= usize::from(*number > vertex));
    }
    *graph = neighbours.into_value();
}

fn hoist(value: &mut Value, node: usize, side: Option<usize>) {
    let mut tree = Tree::from_value(value);
    let heir = side.and_then(|side| tree.children[node][side]);
    match tree.children.iter_mut().flatten().find(|link| **link == Some(node)) {
        Some(link) => *link = heir,
        None => tree = heir.map(|heir| tree.subtree(heir)).unwrap_or_default(),
    }
    *value = tree.into_value();
}

/// Pulls numbers back inside their bounds, which may rest on a length that just shrank.
fn clamped(params: &[Param], mut args: Vec<Value>) -> Vec<Value> {
    for (index, param) in params.iter().enumerate() {
        let (least, most) = Scope { params, args: &args }.values(param);
        args[index].each_leaf_mut(&mut |leaf| {
            if let Value::Int(number) = leaf {
                *number = most.min(*number).max(least)
            }
        });
    }
    args
}
