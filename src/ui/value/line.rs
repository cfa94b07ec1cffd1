//! Values as running text.

use super::Drawing;
use crate::kit::Value;
use crate::ui::style::{clip, plain, width as columns};
use crate::ui::words;

/// The most lines of running text before a summary reads better.
const LONGEST: usize = 6;

/// The whole value on one line, however long.
pub(super) fn inline(value: &Value) -> String {
    match value {
        Value::Null => "null".to_owned(),
        Value::Bool(truth) => truth.to_string(),
        Value::Int(number) => number.to_string(),
        Value::Float(number) => format!("{number:?}"),
        Value::Char(letter) => format!("{:?}", letter.to_string()),
        Value::Str(text) => format!("{text:?}"),
        Value::List(items) => format!("[{}]", joined(items, ", ")),
        Value::Malformed(description) => plain(description),
    }
}

pub(super) fn joined(items: &[Value], separator: &str) -> String {
    items.iter().map(inline).collect::<Vec<_>>().join(separator)
}

/// A list breaks between its items, or else between its numbers. Text breaks anywhere, and loses no space.
pub(super) fn wrapped(value: &Value, width: usize) -> Drawing {
    let text = inline(value);
    if columns(&text) <= width {
        return Drawing::whole(vec![text]);
    }
    let by_items = Some(value.items())
        .filter(|items| !items.is_empty())
        .and_then(|items| flow(items, ["[", ",", "]"], width));
    let by_numbers = || {
        let lines = textwrap::wrap(&text, textwrap::Options::new(width).subsequent_indent(" "));
        (!text.contains('"') && lines.len() <= LONGEST)
            .then(|| Drawing::whole(lines.into_iter().map(String::from).collect()))
    };
    let by_letters = || {
        let pieces = textwrap::core::Word::from(&text)
            .break_apart(width)
            .take(LONGEST + 1)
            .map(|piece| piece.word.to_owned())
            .collect::<Vec<_>>();
        (pieces.len() <= LONGEST).then(|| Drawing::whole(pieces))
    };
    by_items.or_else(by_numbers).or_else(by_letters).unwrap_or_else(|| Drawing {
        lines: vec![clip(&text, width), clip(&size(value), width)],
        is_whole: false,
    })
}

pub(super) fn chain(nodes: &[Value], width: usize) -> Option<Drawing> {
    flow(nodes, ["", " →", ""], width)
}

/// Several linked lists, one a line.
pub(super) fn chains(lists: &[Value], width: usize) -> Option<Drawing> {
    let chain = |list: &Value| {
        if list.items().is_empty() { inline(list) } else { joined(list.items(), " → ") }
    };
    Drawing::fits(bracketed(lists.iter().map(chain).collect())?, width)
}

/// Lines as the items of one list.
pub(super) fn bracketed(mut lines: Vec<String>) -> Option<Vec<String>> {
    let last = lines.len().checked_sub(1)?;
    for (index, line) in lines.iter_mut().enumerate() {
        *line = format!(
            "{}{line}{}",
            if index == 0 { '[' } else { ' ' },
            if index == last { ']' } else { ',' }
        );
    }
    Some(lines)
}

fn flow(
    items: &[Value],
    [opening, separator, closing]: [&str; 3],
    width: usize,
) -> Option<Drawing> {
    let (mut lines, mut line) = (Vec::new(), opening.to_owned());
    for (index, item) in items.iter().enumerate() {
        let word = inline(item) + if index + 1 == items.len() { closing } else { separator };
        if index > 0 && columns(&line) + 1 + columns(&word) > width {
            lines.push(std::mem::replace(&mut line, " ".repeat(opening.len())));
        } else if index > 0 {
            line.push(' ');
        }
        if lines.len() == LONGEST {
            return None;
        }
        line += &word;
    }
    lines.push(line);
    Drawing::fits(lines, width)
}

fn size(value: &Value) -> String {
    match value {
        Value::List(items) => {
            let unit = if matches!(items[..], [Value::List(_), ..]) { "row" } else { "item" };
            format!("({}{})", words::count(items.len(), unit), range(items))
        }
        _ => format!("({})", words::count(value.length(), "character")),
    }
}

/// The extremes of the numbers within, if all are whole, as a clause to append.
pub(super) fn range(items: &[Value]) -> String {
    let (mut least, mut most, mut has_floats) = (i64::MAX, i64::MIN, false);
    for item in items {
        item.each_leaf(&mut |leaf| {
            has_floats |= matches!(leaf, Value::Float(_));
            if let Some(number) = leaf.as_int() {
                (least, most) = (least.min(number), most.max(number));
            }
        });
    }
    match least.cmp(&most) {
        _ if has_floats => String::new(),
        std::cmp::Ordering::Less => format!(", from {least} to {most}"),
        std::cmp::Ordering::Equal => format!(", all {least}"),
        std::cmp::Ordering::Greater => String::new(),
    }
}
