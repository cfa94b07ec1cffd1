//! Reaches into an input, to change one part of it.

use crate::deck::{Param, Signature, Type};
use crate::judge::cases::list_or_string;
use crate::kit::Value;
use std::ops::Range;

/// An axis is cut into at most this many pieces, which bounds the moves on a large input.
pub const MOST_PIECES: usize = 32;

/// Indexes from the input down to a value.
pub type Path = Vec<usize>;

/// The whole, its halves, its quarters and so on, each with the number of pieces at its level.
/// A long axis also has its two ends, so that a size threshold is found exactly.
pub fn pieces(count: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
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

pub fn at<'a>(value: &'a mut Value, path: &[usize]) -> &'a mut Value {
    match (value, path) {
        (Value::List(items), [index, rest @ ..]) => at(&mut items[*index], rest),
        (value, _) => value,
    }
}

/// Visits the arguments of the function, or of every call to the class.
pub fn each_argument(
    signature: &Signature,
    input: &mut Value,
    edit: &mut dyn FnMut(&Type, &mut Value),
) {
    let mut edit_all = |params: &[Param], args: &mut [Value]| {
        params.iter().zip(args).for_each(|(param, value)| edit(&param.ty, value))
    };
    let Signature::Design(class) = signature else {
        return edit_pieces(input, |args| edit_all(signature.params(), args));
    };
    edit_pieces(at(input, &[0]), |calls| {
        for call in calls {
            edit_pieces(call, |parts| {
                let params = parts[0].as_str().and_then(|name| class.params_of(name));
                edit_all(params.unwrap_or_default(), &mut parts[1..])
            });
        }
    });
}

pub fn leaves(ty: &Type, value: &Value) -> Vec<Value> {
    let mut leaves = Vec::new();
    edit_leaves(ty, &mut value.clone(), &mut |leaf| leaves.push(leaf.clone()));
    leaves
}

/// Visits each number, truth value and character, but nothing that only tells how nodes are linked.
pub fn edit_leaves(ty: &Type, value: &mut Value, edit: &mut dyn FnMut(&mut Value)) {
    if let Type::Node(kind) = ty {
        return kind.form.each_value_mut(value, edit);
    }
    value.each_leaf_mut(&mut |leaf| match leaf {
        Value::Str(_) => edit_pieces(leaf, |letters| letters.iter_mut().for_each(&mut *edit)),
        other => edit(other),
    });
}

/// Visits those of the leaves that are whole numbers.
pub fn edit_numbers(ty: &Type, value: &mut Value, edit: &mut dyn FnMut(&mut i64)) {
    if !ty.is_text() {
        edit_leaves(ty, value, &mut |leaf| {
            if let Value::Int(number) = leaf {
                edit(number)
            }
        });
    }
}

/// Edits a list's items, or a string's characters.
pub fn edit_pieces(value: &mut Value, edit: impl FnOnce(&mut Vec<Value>)) {
    match value {
        Value::List(items) => edit(items),
        Value::Str(_) => {
            let mut letters = value.pieces();
            edit(&mut letters);
            *value = list_or_string(&Type::Str, letters);
        }
        _ => {}
    }
}

pub fn cut(value: &mut Value, range: &Range<usize>) {
    edit_pieces(value, |items| {
        drop(items.drain(range.start.min(items.len())..range.end.min(items.len())))
    });
}

pub fn cut_columns(value: &mut Value, range: &Range<usize>) {
    edit_pieces(value, |rows| rows.iter_mut().for_each(|row| cut(row, range)));
}
