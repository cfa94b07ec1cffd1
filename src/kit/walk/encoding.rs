//! Steps as values, on their way from a hook to drill. Only drill decodes, and `inline` keeps that
//! code out of the harness.

use super::{Cell, Kind, Link, Mark, Picture, Row, Step};
use crate::kit::{FromValue, Value};

pub(super) fn encode(steps: &[Step]) -> Value {
    each(steps, |step| list(&mut [text(&step.sentence), each(&step.pictures, picture)]))
}

fn picture(picture: &Picture) -> Value {
    let pointer = |(name, place): &(String, Option<usize>)| {
        list(&mut [text(name), place.map_or(Value::Null, index)])
    };
    list(&mut [
        index(picture.kind as usize),
        text(&picture.title),
        each(&picture.rows, |row| list(&mut [text(&row.label), each(&row.cells, cell)])),
        each(&picture.column_labels, |label| text(label)),
        each(&picture.pointers, pointer),
        picture.window.map_or(Value::Null, |(first, last)| list(&mut [index(first), index(last)])),
        each(&picture.links, |link| {
            list(&mut [index(link.from), index(link.to), text(&link.label)])
        }),
    ])
}

fn cell(cell: &Cell) -> Value {
    list(&mut [
        text(&cell.text),
        cell.mark.map_or(Value::Null, |mark| index(mark as usize)),
        text(&cell.note),
        cell.span.map_or(Value::Null, |(low, high)| list(&mut [Value::Int(low), Value::Int(high)])),
    ])
}

fn text(text: &str) -> Value {
    Value::Str(text.to_owned())
}

fn index(index: usize) -> Value {
    Value::Int(index as i64)
}

fn list(fields: &mut [Value]) -> Value {
    let mut values = Vec::with_capacity(fields.len());
    for field in fields {
        values.push(std::mem::replace(field, Value::Null));
    }
    Value::List(values)
}

fn each<T>(items: &[T], encode: fn(&T) -> Value) -> Value {
    let mut values = Vec::with_capacity(items.len());
    for item in items {
        values.push(encode(item));
    }
    Value::List(values)
}

fn field<T: FromValue>(value: &Value, index: usize) -> T {
    T::from_value(value.items().get(index).unwrap_or(&Value::Null))
}

/// Implements `FromValue` for a struct whose fields are encoded in this order.
macro_rules! decode {
    ($type:ident { $($name:ident: $index:literal),* }) => {
        impl FromValue for $type {
            #[inline]
            fn from_value(value: &Value) -> $type {
                $type { $($name: field(value, $index)),* }
            }
        }
    };
}

decode!(Step { sentence: 0, pictures: 1 });
decode!(Picture { kind: 0, title: 1, rows: 2, column_labels: 3, pointers: 4, window: 5, links: 6 });
decode!(Row { label: 0, cells: 1 });
decode!(Cell { text: 0, mark: 1, note: 2, span: 3 });
decode!(Link { from: 0, to: 1, label: 2 });

impl FromValue for Kind {
    #[inline]
    fn from_value(value: &Value) -> Kind {
        use Kind::*;
        let all = [
            Array, Bars, LinkedList, Table, Stack, Queue, Heap, Set, Map, Items, Variables,
            BinaryTree, Forest, Graph, Intervals, Bits,
        ];
        all.into_iter().find(|&kind| index(kind as usize) == *value).unwrap_or(Items)
    }
}

impl FromValue for Mark {
    #[inline]
    fn from_value(value: &Value) -> Mark {
        Mark::ALL.into_iter().find(|&mark| index(mark as usize) == *value).unwrap_or(Mark::Current)
    }
}
