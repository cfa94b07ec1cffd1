//! The ways to make an input simpler. A move keeps every value well formed for its type. It may
//! break a constraint of the card's, which the shrinker checks.

use super::edits::{MOST_PIECES, Path, at, cut, cut_columns, each_argument, pieces};
use super::edits::{edit_leaves, edit_numbers, edit_pieces, leaves};
use super::nodes::{self, NodeMove};
use crate::deck::{Leaf, Param, Rule, Scope, Signature, Type};
use crate::judge::cases::repair;
use crate::kit::Value;
use std::ops::Range;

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
    Nodes(Path, NodeMove),
    /// Changes this range of a value's leaves.
    Simplify(Path, Type, Range<usize>, Change),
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
        let leaves = leaves(&param.ty, value);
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
                (
                    level + 4,
                    Move::Simplify(path.clone(), param.ty.clone(), range.clone(), change.clone()),
                )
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
    if let Type::Node(kind) = param.ty {
        let moves = nodes::moves(kind.form, count).into_iter();
        return moves.map(|(level, next)| (level, Move::Nodes(path.clone(), next))).collect();
    }
    if param.has(Rule::Square) {
        return over(count, &|range| Move::DropCross(path.clone(), range));
    }
    let mut moves = over(count, &|range| Move::Drop(path.clone(), range));
    let widest = value.items().iter().map(Value::length).max().unwrap_or(0);
    moves.extend(over(widest, &|range| Move::DropColumns(path.clone(), range)));
    for (index, row) in
        value.items().iter().enumerate().take(MOST_PIECES).filter(|_| !param.is_grid())
    {
        let inner = over(row.length(), &|range| Move::Drop([&path[..], &[index]].concat(), range));
        moves.extend(inner.into_iter().map(|(level, next)| (level + 8, next)));
        for (place, text) in row.items().iter().enumerate().take(MOST_PIECES) {
            let path = [&path[..], &[index, place]].concat();
            let letters = over(text.length(), &|range| Move::Drop(path.clone(), range));
            moves.extend(letters.into_iter().map(|(level, next)| (level + 16, next)));
        }
    }
    moves
}

fn simplest(param: &Param) -> Value {
    match param.ty.leaf() {
        Leaf::Char => Value::Char(param.alphabet.as_ref().map_or('a', |it| it.letters[0])),
        Leaf::Bool => Value::Bool(false),
        Leaf::Float => Value::Float(0.0),
        Leaf::Integer => {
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

impl Move {
    pub fn apply(&self, signature: &Signature, input: &[Value]) -> Vec<Value> {
        let mut root = Value::List(input.to_vec());
        let mut everywhere =
            |edit: &mut dyn FnMut(&Type, &mut Value)| each_argument(signature, &mut root, edit);
        match self {
            Move::DropEverywhere(range) => everywhere(&mut |ty, value| {
                drop_items(ty, value, &|position, _| range.contains(&position))
            }),
            Move::DropValue(unwanted) => {
                everywhere(&mut |ty, value| drop_items(ty, value, &|_, item| item == unwanted))
            }
            Move::Rename(from, to) => everywhere(&mut |ty, value| {
                edit_leaves(ty, value, &mut |leaf| {
                    if leaf == from {
                        *leaf = to.clone()
                    }
                })
            }),
            Move::Rank(first) => {
                let mut numbers = Vec::new();
                everywhere(&mut |ty, value| {
                    edit_numbers(ty, value, &mut |number| numbers.push(*number))
                });
                numbers.sort_unstable();
                numbers.dedup();
                everywhere(&mut |ty, value| {
                    edit_numbers(ty, value, &mut |number| {
                        *number = first + numbers.partition_point(|other| other < number) as i64
                    })
                });
            }
            Move::Drop(path, range) => cut(at(&mut root, path), range),
            Move::DropColumns(path, range) => cut_columns(at(&mut root, path), range),
            Move::DropCross(path, range) => {
                cut(at(&mut root, path), range);
                cut_columns(at(&mut root, path), range);
            }
            Move::Nodes(path, node_move) => node_move.apply(at(&mut root, path)),
            Move::Simplify(path, ty, range, change) => {
                let mut positions = 0..;
                edit_leaves(ty, at(&mut root, path), &mut |leaf| {
                    if positions.next().is_some_and(|position| range.contains(&position)) {
                        change.apply(leaf);
                    }
                });
            }
        }
        let mut moved = clamped(signature.params(), root.into_items());
        repair(signature, &mut moved);
        moved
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

/// Drops the items, characters or nodes that `is_dropped` picks by their position and value.
fn drop_items(ty: &Type, value: &mut Value, is_dropped: &dyn Fn(usize, &Value) -> bool) {
    if let Type::Node(kind) = ty {
        return nodes::drop_nodes(kind.form, value, is_dropped);
    }
    let mut positions = 0..;
    edit_pieces(value, |items| {
        items.retain(|item| positions.next().is_some_and(|position| !is_dropped(position, item)))
    });
}

/// Pulls numbers back inside their bounds, which may rest on a length that just shrank.
fn clamped(params: &[Param], mut args: Vec<Value>) -> Vec<Value> {
    for (index, param) in params.iter().enumerate() {
        let scope = Scope { params, args: &args };
        let mut ranges = Vec::from_iter(param.columns.iter().map(|span| scope.resolve(span)));
        ranges.extend(ranges.is_empty().then(|| scope.values(param)));
        let mut ranges = ranges.into_iter().cycle();
        edit_numbers(&param.ty, &mut args[index], &mut |number| {
            *number = ranges.next().map_or(*number, |(least, most)| most.min(*number).max(least))
        });
    }
    args
}
