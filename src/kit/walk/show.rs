//! Data as the short text of a cell or a sentence.

use crate::kit::{Call, Value};
use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};
use std::fmt::{Display, Write};

/// How `None` looks: a cell that is not filled yet.
pub(super) const NOTHING: &str = "·";

pub trait Show {
    fn write_to(&self, text: &mut String);
}

pub fn show(item: &(impl Show + ?Sized)) -> String {
    let mut text = String::new();
    item.write_to(&mut text);
    text
}

/// For a sentence: "1, 2 and 3", or "nothing".
pub fn listed(items: impl IntoIterator<Item = impl Show>) -> String {
    let mut texts = Vec::new();
    for item in items {
        texts.push(show(&item));
    }
    in_words(&texts)
}

fn in_words(texts: &[String]) -> String {
    let mut words = String::from(if texts.is_empty() { "nothing" } else { "" });
    for (index, text) in texts.iter().enumerate() {
        if index > 0 {
            words.push_str(if index + 1 == texts.len() { " and " } else { ", " });
        }
        words.push_str(text);
    }
    words
}

pub(super) fn or_empty(item: &dyn Show) -> String {
    Some(show(item)).filter(|text| text != NOTHING).unwrap_or_default()
}

/// Implements `Show` for each type, with `$this` as the value.
macro_rules! shown {
    ($([$($generics:tt)*] $type:ty),+ => |$this:ident, $text:ident| $body:expr) => {
        $(impl<$($generics)*> Show for $type {
            fn write_to(&self, $text: &mut String) {
                let $this = self;
                $body
            }
        })+
    };
}

shown!(
    [] i32, [] i64, [] isize, [] u8, [] u32, [] u64, [] usize, [] f64, [] bool
    => |scalar, text| display(scalar, text)
);
shown!([] char => |letter, text| text.push(if *letter == ' ' { '␣' } else { *letter }));
shown!([] str, [] String => |word, text| text.push_str(if word.is_empty() { "\"\"" } else { word }));
shown!([T: Show + ?Sized] &T, [T: Show + ?Sized] &mut T => |item, text| T::write_to(item, text));
shown!([T: Show] Reverse<T> => |item, text| item.0.write_to(text));
shown!([T: Show] Option<T> => |item, text| match item {
    Some(item) => item.write_to(text),
    None => text.push_str(NOTHING),
});
shown!([A: Show, B: Show] (A, B) => |it, text| enclosed("()", &[&it.0, &it.1], text));
shown!([A: Show, B: Show, C: Show] (A, B, C) => |it, text| {
    enclosed("()", &[&it.0, &it.1, &it.2], text)
});
shown!(
    [T: Show] [T], [T: Show] Vec<T>, [T: Show] VecDeque<T>, [T: Show] BTreeSet<T>,
    [T: Show, const N: usize] [T; N]
    => |items, text| enclosed("[]", &erased(items), text)
);
shown!([] Call => |call, text| {
    text.push_str(&call.name);
    enclosed("()", &erased(&call.args), text)
});
shown!([] Value => |value, text| match value {
    Value::Null => text.push_str("null"),
    Value::Bool(truth) => display(truth, text),
    Value::Int(number) => display(number, text),
    Value::Float(number) => display(number, text),
    Value::Char(letter) => display(letter, text),
    Value::Str(word) | Value::Malformed(word) => display(&format_args!("\"{word}\""), text),
    Value::List(items) => items.write_to(text),
});

fn display(item: &dyn Display, text: &mut String) {
    // Writing to a string cannot fail.
    let _ = write!(text, "{item}");
}

fn erased<'a, T: Show + 'a>(items: impl IntoIterator<Item = &'a T>) -> Vec<&'a dyn Show> {
    let mut erased: Vec<&dyn Show> = Vec::new();
    for item in items {
        erased.push(item);
    }
    erased
}

fn enclosed(brackets: &str, items: &[&dyn Show], text: &mut String) {
    text.push_str(&brackets[..1]);
    for (index, item) in items.iter().enumerate() {
        text.push_str(if index == 0 { "" } else { ", " });
        item.write_to(text);
    }
    text.push_str(&brackets[1..]);
}
