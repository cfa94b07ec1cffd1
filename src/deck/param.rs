//! A parameter and the constraints declared on it.

use super::bound::Span;
use super::types::Type;
use serde::Deserialize;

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
    /// The length of each string, in rows of strings.
    pub text_len: Option<Span>,
    pub values: Option<Span>,
    /// In place of `values`, the range of each place in a row.
    #[serde(default)]
    pub columns: Vec<Span>,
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
        self.has(Rule::Distinct) || self.has(Rule::SearchTree) || self.holds_edges()
    }

    /// Whether its rows are the edges of a graph that has no loop and no edge twice.
    pub fn holds_edges(&self) -> bool {
        self.has(Rule::Undirected) || self.has(Rule::Directed)
    }

    /// The range of its numbers, or of each column.
    pub fn value_spans(&self) -> impl Iterator<Item = &Span> + Clone {
        self.values.iter().chain(&self.columns)
    }

    /// The bounds on its numbers that hold in every input.
    pub fn fixed_range(&self) -> (i64, i64) {
        let least = self.value_spans().map(|span| span.0.fixed().unwrap_or(i32::MIN.into())).min();
        let most = self.value_spans().map(|span| span.1.fixed().unwrap_or(i32::MAX.into())).max();
        least.zip(most).unwrap_or((i32::MIN.into(), i32::MAX.into()))
    }

    pub fn spans(&self) -> impl Iterator<Item = &Span> {
        [&self.len, &self.inner_len, &self.text_len].into_iter().flatten().chain(self.value_spans())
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
    Directed,
    SearchTree,
    /// A number that sets how much work there is, as a length does.
    Size,
    /// Of a method's number: greater in each call than in the one before.
    Rising,
    /// Of a method's number: different in each call.
    Unique,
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
