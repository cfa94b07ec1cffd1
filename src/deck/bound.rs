//! The bounds of a length or a number, which may rest on earlier parameters.

use serde::Deserialize;
use std::fmt;

/// The least and the greatest, both included.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Span(pub Bound, pub Bound);

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "toml::Value")]
pub enum Bound {
    Fixed(i64),
    /// A measure of an earlier parameter, less the value of another, plus an offset.
    Of {
        param: String,
        measure: Measure,
        minus: Option<String>,
        offset: i64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Value,
    Length,
    /// Its greatest number, anywhere or in this many first columns.
    Greatest(Option<usize>),
}

impl Bound {
    pub fn fixed(&self) -> Option<i64> {
        match self {
            Bound::Fixed(number) => Some(*number),
            Bound::Of { .. } => None,
        }
    }

    pub fn rests_on(&self, name: &str) -> bool {
        matches!(self, Bound::Of { param, minus, .. } if param == name || minus.as_deref() == Some(name))
    }
}

impl TryFrom<toml::Value> for Bound {
    type Error = &'static str;

    fn try_from(written: toml::Value) -> Result<Bound, Self::Error> {
        match written {
            toml::Value::Integer(number) => Some(Bound::Fixed(number)),
            toml::Value::String(text) => parse(&text.replace(' ', "")),
            _ => None,
        }
        .ok_or("a bound is a whole number, or text such as \"n - 1\" or \"len(nums)\"")
    }
}

fn parse(text: &str) -> Option<Bound> {
    let split = |text: &'_ str| text.find(['+', '-']).unwrap_or(text.len());
    let (term, mut rest) = text.split_at(split(text));
    let mut minus = None;
    if let Some(after) = rest.strip_prefix('-').filter(|it| it.starts_with(char::is_alphabetic)) {
        let name;
        (name, rest) = after.split_at(split(after));
        minus = Some(name.to_owned());
    }
    let offset = if rest.is_empty() { 0 } else { rest.parse::<i32>().ok()?.into() };
    let (param, measure) = match term.strip_suffix(')').and_then(|call| call.split_once('(')) {
        None => (term, Measure::Value),
        Some(("len", name)) => (name, Measure::Length),
        Some(("max", inside)) => match inside.split_once(',') {
            Some((name, columns)) => (name, Measure::Greatest(Some(columns.parse().ok()?))),
            None => (inside, Measure::Greatest(None)),
        },
        Some(_) => return None,
    };
    Some(Bound::Of { param: param.to_owned(), measure, minus, offset })
}

impl fmt::Display for Bound {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (param, measure, minus, offset) = match self {
            Bound::Fixed(number) => return write!(out, "{number}"),
            Bound::Of { param, measure, minus, offset } => (param, measure, minus, offset),
        };
        match measure {
            Measure::Value => write!(out, "{param}")?,
            Measure::Length => write!(out, "len({param})")?,
            Measure::Greatest(None) => write!(out, "max({param})")?,
            Measure::Greatest(Some(columns)) => {
                write!(out, "max(first {columns} columns of {param})")?
            }
        }
        minus.iter().try_for_each(|name| write!(out, " - {name}"))?;
        match offset {
            0 => Ok(()),
            1.. => write!(out, " + {offset}"),
            _ => write!(out, " - {}", -offset),
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.0 == self.1 {
            write!(out, "{}", self.0)
        } else {
            write!(out, "{} to {}", self.0, self.1)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bound_reads_as_it_was_written() {
        let read = |text: &str| Bound::try_from(toml::Value::from(text)).map(|it| it.to_string());
        for text in ["n", "n - 1", "len(nums) + 2", "len(nums) - m", "n - m - 1", "max(nums)"] {
            assert_eq!(read(text).as_deref(), Ok(text));
        }
        assert_eq!(read("max(times,2)").as_deref(), Ok("max(first 2 columns of times)"));
        for text in ["n + m", "sum(nums)", "max(times, all)", "n - m - k", "n -"] {
            assert!(read(text).is_err(), "{text}");
        }
    }
}
