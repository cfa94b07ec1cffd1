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

/// Whether work that grows with a value, rather than with the input's size, could take long.
pub fn has_large_number(input: &[Value]) -> bool {
    const LARGEST_SMALL: u64 = 1000;
    let mut largest = 0;
    for value in input {
        value.each_leaf(&mut |leaf| {
            largest = leaf.as_int().map_or(0, i64::unsigned_abs).max(largest)
        });
    }
    largest > LARGEST_SMALL
}

/// The size of one parameter, as a person would state it.
#[derive(Clone, Debug, PartialEq)]
pub enum Dimension {
    Calls(usize),
    Grid { rows: usize, columns: usize },
    Characters(usize),
    Items(usize),
    Nodes(usize),
    Scalar { name: String, value: Value },
}

/// Of the parameters that have a size, or else of them all.
pub fn dimensions(signature: &Signature, input: &[Value]) -> Vec<Dimension> {
    if let Signature::Design(_) = signature {
        // The card's constraints do not count the constructor either.
        return vec![Dimension::Calls(input[0].items().len().saturating_sub(1))];
    }
    let named = || signature.params().iter().zip(input);
    let sized: Vec<Dimension> = named()
        .filter(|(param, _)| param.ty.depth() > 0 || param.has(Rule::Size))
        .map(dimension)
        .collect();
    if sized.is_empty() { named().map(dimension).collect() } else { sized }
}

fn dimension((param, value): (&Param, &Value)) -> Dimension {
    match &param.ty {
        _ if param.is_grid() => Dimension::Grid {
            rows: value.length(),
            columns: value.items().first().map_or(0, Value::length),
        },
        Type::Str => Dimension::Characters(value.length()),
        Type::Array(_) | Type::List(_) => Dimension::Items(value.length()),
        Type::Node(_) => Dimension::Nodes(value.length()),
        Type::Int
        | Type::Long
        | Type::Bits
        | Type::Float
        | Type::Bool
        | Type::Char
        | Type::CyclePos
        | Type::TreeRef => Dimension::Scalar { name: param.name.clone(), value: value.clone() },
    }
}
