//! A parameter and the constraints declared on it.

use super::types::Type;
use serde::Deserialize;
use std::fmt;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Param {
    pub name: String,
    #[serde(rename = "type")]
    pub ty: Type,
    pub len: Option<Span>,
    pub inner_len: Option<Span>,
    /// The most items in all rows together.
    pub total_len: Option<usize>,
    pub values: Option<Span>,
    pub alphabet: Option<Alphabet>,
    #[serde(default)]
    pub rules: Vec<Rule>,
    /// An earlier parameter that generated values often resemble.
    pub like: Option<String>,
    pub row_class: Option<RowClass>,
}

/// A class of integers, such as `Interval`, whose objects a solution may take in place of rows.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RowClass {
    pub name: String,
    /// One for each item of a row, in order.
    pub fields: Vec<String>,
}

impl Param {
    /// The parameters that the solution receives, each with its place in the input.
    pub fn passed(params: &[Param]) -> impl Iterator<Item = (usize, &Param)> {
        params.iter().enumerate().filter(|(_, param)| param.ty != Type::CyclePos)
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.rules.contains(&rule)
    }

    pub fn is_grid(&self) -> bool {
        self.has(Rule::Grid) || self.has(Rule::Square)
    }

    /// Whether the items, or the values of a tree, all differ.
    pub fn is_distinct(&self) -> bool {
        self.has(Rule::Distinct) || self.has(Rule::SearchTree) || self.has(Rule::Undirected)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    Grid,
    Square,
    Distinct,
    Sorted,
    Rotated,
    RowsSorted,
    RowsDistinct,
    Undirected,
    SearchTree,
    /// A number that sets how much work there is, as a length does.
    Size,
}

/// The least and the greatest, both included.
#[derive(Clone, Debug, Deserialize)]
pub struct Span(pub Bound, pub Bound);

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "toml::Value")]
pub enum Bound {
    Fixed(i64),
    /// An earlier parameter's value or length, plus an offset.
    Of {
        param: String,
        length: bool,
        offset: i64,
    },
}

impl TryFrom<toml::Value> for Bound {
    type Error = &'static str;

    fn try_from(written: toml::Value) -> Result<Bound, Self::Error> {
        const ADVICE: &str =
            "a bound is a whole number, or text such as \"n - 1\" or \"len(nums)\"";
        let text = match written {
            toml::Value::Integer(number) => return Ok(Bound::Fixed(number)),
            toml::Value::String(text) => text.replace(' ', ""),
            _ => return Err(ADVICE),
        };
        let (name, offset) = match text.find(['+', '-']) {
            Some(sign) => (&text[..sign], text[sign..].parse::<i32>().map_err(|_| ADVICE)?),
            None => (text.as_str(), 0),
        };
        let measured = name.strip_prefix("len(").and_then(|rest| rest.strip_suffix(')'));
        Ok(Bound::Of {
            param: measured.unwrap_or(name).to_owned(),
            length: measured.is_some(),
            offset: offset.into(),
        })
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (param, length, offset) = match self {
            Bound::Fixed(number) => return write!(out, "{number}"),
            Bound::Of { param, length, offset } => (param, length, offset),
        };
        if *length {
            write!(out, "len({param})")?;
        } else {
            write!(out, "{param}")?;
        }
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

/// The characters allowed, written with ranges as in `a-z0-9`. The first is the simplest.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Alphabet {
    pub letters: Vec<char>,
}

impl TryFrom<String> for Alphabet {
    type Error = &'static str;

    fn try_from(written: String) -> Result<Alphabet, Self::Error> {
        const MOST_LETTERS: usize = 2048;
        let marks: Vec<char> = written.chars().collect();
        let mut rest = marks.as_slice();
        let mut letters = Vec::new();
        loop {
            let range;
            (range, rest) = match rest {
                [first, '-', last, rest @ ..] => (*first..=*last, rest),
                [only, rest @ ..] => (*only..=*only, rest),
                [] => break,
            };
            for letter in range {
                if !letters.contains(&letter) {
                    letters.push(letter);
                }
                if letters.len() > MOST_LETTERS {
                    return Err("an alphabet has at most 2048 characters");
                }
            }
        }
        if letters.is_empty() {
            return Err("an alphabet needs at least one character, as in \"a-z\"");
        }
        Ok(Alphabet { letters })
    }
}
