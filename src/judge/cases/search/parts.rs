//! The parts of an input, whatever its signature. A number or a character is handled as its code.

use crate::deck::{Bound, Leaf, Measure, Param, Rule, Signature, Type};
use crate::judge::cases::{list_or_string, repair};
use crate::kit::{FromValue, Value, WrittenForm};

/// Each argument with its parameter. For a design card, those of every call.
pub fn arguments<'a>(
    signature: &'a Signature,
    input: &'a mut [Value],
) -> Vec<(&'a Param, &'a mut Value)> {
    let Signature::Design(class) = signature else {
        return signature.params().iter().zip(input).collect();
    };
    let of_call = |call: &'a mut Value| {
        let (name, args) = items_mut(call).split_first_mut()?;
        Some(class.params_of(name.as_str()?)?.iter().zip(args))
    };
    items_mut(&mut input[0]).iter_mut().filter_map(of_call).flatten().collect()
}

pub fn items_mut(value: &mut Value) -> &mut [Value] {
    match value {
        Value::List(items) => items,
        _ => &mut [],
    }
}

/// Whether it holds values, rather than a size, a position or nothing but links.
pub fn holds_values(param: &Param) -> bool {
    let has_values = param.ty.node_kind().is_none_or(|kind| kind.form.has_values());
    has_values
        && !param.has(Rule::Size)
        && param.ty != Type::CyclePos
        && param.ty.leaf() != Leaf::Bool
}

/// The parameter that counts the things of which `param` holds indexes, as `n` does for edges.
pub fn counted_by(param: &Param) -> Option<&str> {
    match &param.value_spans().next()?.1 {
        Bound::Of { param, measure: Measure::Value, .. } => Some(param),
        _ => None,
    }
}

/// Up to `count` numbers within the bounds, the nearest to zero first.
pub fn simplest((least, most): (i64, i64), count: usize) -> Vec<i64> {
    let pivot = 0.clamp(least, most.max(least));
    let around =
        (1..count as i64).flat_map(|step| [pivot.checked_add(step), pivot.checked_sub(step)]);
    let all = [pivot].into_iter().chain(around.flatten());
    all.filter(|number| (least..=most).contains(number)).take(count).collect()
}

/// The codes of up to `count` of its simplest values.
pub fn simplest_codes(param: &Param, count: usize) -> Vec<i64> {
    match &param.alphabet {
        Some(alphabet) => alphabet.letters.iter().take(count).map(|&it| it as i64).collect(),
        None if param.ty.leaf() == Leaf::Bool => vec![0, 1],
        None => simplest(param.fixed_range(), count),
    }
}

/// A code that is no character gives one that no alphabet is likely to hold.
pub fn letter(code: i64) -> char {
    u32::try_from(code).ok().and_then(char::from_u32).unwrap_or(char::MAX)
}

pub fn leaf(param: &Param, code: i64) -> Value {
    match param.ty.leaf() {
        Leaf::Integer => Value::Int(code),
        Leaf::Float => Value::Float(code as f64),
        Leaf::Bool => Value::Bool(code % 2 != 0),
        Leaf::Char => Value::Char(letter(code)),
    }
}

/// Replaces each number or character of a value that has no links among its numbers.
pub fn map_plain_codes(value: &mut Value, change: &mut dyn FnMut(i64) -> i64) {
    value.each_leaf_mut(&mut |leaf| match leaf {
        Value::Int(number) => *number = change(*number),
        Value::Float(number) => match change(*number as i64) {
            code if code != *number as i64 => *number = code as f64,
            _ => {}
        },
        Value::Bool(truth) => *truth = change(i64::from(*truth)) % 2 != 0,
        Value::Char(held) => *held = letter(change(*held as i64)),
        Value::Str(text) => *text = text.chars().map(|it| letter(change(it as i64))).collect(),
        _ => {}
    });
}

pub fn map_codes(param: &Param, value: &mut Value, change: &mut dyn FnMut(i64) -> i64) {
    match param.ty {
        Type::Node(kind) => kind.form.each_value_mut(value, &mut |it| map_plain_codes(it, change)),
        _ => map_plain_codes(value, change),
    }
}

pub fn codes(param: &Param, value: &Value) -> Vec<i64> {
    let mut codes = Vec::new();
    map_codes(param, &mut value.clone(), &mut |code| {
        codes.push(code);
        code
    });
    codes
}

/// Every string, flat list, linked list or tree of an input, with those that are rows of another.
pub fn sequences<'a>(
    signature: &'a Signature,
    input: &'a mut [Value],
) -> Vec<(&'a Param, &'a mut Value)> {
    let mut found = Vec::new();
    for (param, value) in arguments(signature, input) {
        let has_rows = param.ty.node_kind().is_some_and(|kind| kind.form.has_rows());
        match param.ty.depth() {
            _ if has_rows || !holds_values(param) => {}
            1 => found.push((param, value)),
            2 if !param.is_grid() => {
                found.extend(items_mut(value).iter_mut().map(|it| (param, it)))
            }
            _ => {}
        }
    }
    found
}

/// One of [`sequences`] with these codes. A tree becomes a chain.
pub fn sequence(param: &Param, codes: &[i64]) -> Value {
    let ty = if param.ty.depth() == 2 { param.ty.item().unwrap_or(&param.ty) } else { &param.ty };
    let leaves = codes.iter().map(|&code| leaf(param, code));
    if ty.node_kind().is_some_and(|kind| kind.form == WrittenForm::LevelOrder) {
        return Value::List(leaves.flat_map(|leaf| [Value::Null, leaf]).skip(1).collect());
    }
    list_or_string(ty, leaves.collect())
}

/// Sorts again whatever a rule wants sorted, and repairs what depends on other parts.
pub fn restore_rules(signature: &Signature, input: &mut [Value]) {
    for (param, value) in arguments(signature, input) {
        if param.has(Rule::RowsSorted) {
            items_mut(value).iter_mut().for_each(|row| items_mut(row).sort_by(Value::order));
        }
        let is_out_of_turn = |items: &[Value]| {
            let next = items.iter().cycle().skip(1);
            items.iter().zip(next).filter(|(item, next)| item > next).count() > 1
        };
        if param.has(Rule::Sorted) || (param.has(Rule::Rotated) && is_out_of_turn(value.items())) {
            items_mut(value).sort_by(Value::order);
        }
    }
    repair(signature, input);
}

/// The same list or string with other items.
pub fn with_items(model: &Value, items: Vec<Value>) -> Value {
    match model {
        Value::Str(_) => Value::Str(items.iter().map(char::from_value).collect()),
        _ => Value::List(items),
    }
}
