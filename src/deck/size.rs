//! How large an input is.

use super::{Param, Rule, Signature, Type};
use crate::kit::{FromValue, Value};

/// Its numbers, characters and nodes, plus the value of each parameter that is a size.
pub fn input_size(signature: &Signature, input: &[Value]) -> usize {
    let mut size = 0;
    for value in input {
        value.each_leaf(&mut |leaf| {
            size += match leaf {
                Value::Null => 0,
                Value::Str(text) => text.chars().count(),
                _ => 1,
            }
        });
    }
    if let Signature::Design(_) = signature {
        let names = input[0].items().iter().filter_map(|call| call.items().first());
        return size - names.map(|name| name.length() - 1).sum::<usize>();
    }
    let sizes = signature.params().iter().zip(input).filter(|(param, _)| param.has(Rule::Size));
    size + sizes
        .map(|(_, value)| i64::from_value(value).saturating_sub(1).max(0) as usize)
        .sum::<usize>()
}

/// Such as "18 x 20", "n = 45" or "100000 items".
pub fn describe_size(signature: &Signature, input: &[Value]) -> String {
    if let Signature::Design(_) = signature {
        // The card's constraints do not count the constructor either.
        return counted(input[0].items().len().saturating_sub(1), "call");
    }
    let named = || signature.params().iter().zip(input);
    let mut parts: Vec<String> = named()
        .filter(|(param, _)| param.ty.depth() > 0 || param.has(Rule::Size))
        .map(part)
        .collect();
    if parts.is_empty() {
        parts = named().map(part).collect();
    }
    parts.join(" and ")
}

fn part((param, value): (&Param, &Value)) -> String {
    match &param.ty {
        _ if param.is_grid() => {
            format!("{} x {}", value.length(), value.items().first().map_or(0, Value::length))
        }
        Type::Str => counted(value.length(), "character"),
        Type::Array(_) | Type::List(_) => counted(value.length(), "item"),
        ty if ty.depth() > 0 => counted(value.length(), "node"),
        _ => format!("{} = {}", param.name, super::value_to_json(value)),
    }
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
