//! Draws the value of one parameter.

use super::distribution::{Distribution, make_distinct, with_fraction};
use super::nodes;
use super::spec::{CaseSpec, Length};
use crate::deck::{Leaf, Param, Rule, Scope, Span, Type, edge_ends};
use crate::kit::{Dice, FromValue, IntoValue, Tree, Value, wire};
use std::collections::HashSet;

/// One parameter being drawn.
pub struct ParamGenerator<'a> {
    pub param: &'a Param,
    pub scope: Scope<'a>,
    pub spec: &'a CaseSpec,
    pub lengths: [Length; 2],
    pub dice: &'a mut Dice,
}

impl ParamGenerator<'_> {
    pub fn value(&mut self) -> Value {
        let param = self.param;
        let length = param
            .len
            .as_ref()
            .map_or(0, |span| self.lengths[0].choose(self.dice, self.scope.resolve(span)));
        match &param.ty {
            Type::Node(kind) => {
                let values = match kind.form.has_values() {
                    true => self.numbers(length, param.is_distinct()),
                    false => (1..=length as i64).collect(),
                };
                let linked = nodes::link(kind.form, values, param, self.dice);
                self.apply_item_rules(linked)
            }
            Type::TreeRef => {
                let values = Tree::from_value(self.scope.first_of(&Type::TREE)).values;
                values
                    .get(self.dice.below(values.len()))
                    .map_or(Value::Int(0), |value| value.into_value())
            }
            Type::CyclePos if self.dice.one_in(2) => Value::Int(-1),
            Type::Int | Type::Long | Type::Bits | Type::CyclePos => self.scalar(),
            Type::Float | Type::Bool | Type::Char => self.scalar(),
            _ if !param.columns.is_empty() => self.rows_by_column(length),
            Type::Array(item) | Type::List(item) if item.depth() > 0 => self.rows(length),
            Type::Array(_) | Type::List(_) | Type::Str => {
                let items = self.leaves(length, param.is_distinct());
                self.apply_item_rules(list_or_string(&param.ty, items))
            }
        }
    }

    fn scalar(&mut self) -> Value {
        let bounds = self.bounds();
        if self.param.has(Rule::Size) {
            return Value::Int(self.lengths[0].choose(self.dice, bounds) as i64);
        }
        // Mixed with other distributions, so that one parameter can be at a bound while the others are not.
        let own = self.dice.pick(&[
            Distribution::Uniform,
            Distribution::Uniform,
            Distribution::Near(3),
            Distribution::Extremes,
        ]);
        let is_bound = self.spec.distribution.is_bound();
        let distribution =
            if is_bound || self.dice.one_in(2) { self.spec.distribution } else { own };
        let numbers = distribution.numbers(self.dice, bounds, 1);
        self.leaves_from(numbers).remove(0)
    }

    /// Text is drawn as indexes into the alphabet.
    fn bounds(&self) -> (i64, i64) {
        match &self.param.alphabet {
            Some(alphabet) => (0, alphabet.letters.len() as i64 - 1),
            None if self.param.ty.leaf() == Leaf::Bool => (0, 1),
            None => self.scope.values(self.param),
        }
    }

    /// Values such as node numbers mean little unless they range over all the nodes.
    fn distribution_for(&mut self, span: Option<&Span>) -> Distribution {
        let is_index = span.is_some_and(|span| span.1.fixed().is_none());
        if is_index && !self.dice.one_in(4) {
            Distribution::Uniform
        } else {
            self.spec.distribution
        }
    }

    fn numbers(&mut self, count: usize, is_distinct: bool) -> Vec<i64> {
        let distribution = self.distribution_for(self.param.values.as_ref());
        let bounds = self.bounds();
        let mut numbers = distribution.numbers(self.dice, bounds, count);
        if is_distinct {
            make_distinct(self.dice, &mut numbers, bounds);
        }
        self.spec.arrangement.apply(self.dice, &mut numbers, is_distinct);
        numbers
    }

    pub fn leaves(&mut self, count: usize, is_distinct: bool) -> Vec<Value> {
        let numbers = self.numbers(count, is_distinct);
        self.leaves_from(numbers)
    }

    fn leaves_from(&mut self, numbers: Vec<i64>) -> Vec<Value> {
        let mut letters = self
            .param
            .alphabet
            .as_ref()
            .map(|alphabet| alphabet.letters.clone())
            .unwrap_or_default();
        if self.spec.letter_seed != 0 {
            Dice::new(self.spec.letter_seed).shuffle(&mut letters);
        }
        let (most, leaf) = (self.bounds().1, self.param.ty.leaf());
        let is_bound = self.spec.distribution.is_bound();
        let to_leaf = |number: i64| match leaf {
            Leaf::Char => Value::Char(letters[number as usize]),
            Leaf::Bool => Value::Bool(number == 1),
            Leaf::Float if is_bound => Value::Float(number as f64),
            Leaf::Float => Value::Float(with_fraction(number, self.dice).min(most as f64)),
            Leaf::Integer => Value::Int(number),
        };
        numbers.into_iter().map(to_leaf).collect()
    }

    fn rows(&mut self, count: usize) -> Value {
        let param = self.param;
        let (least, most) = param
            .inner_len
            .as_ref()
            .map_or((count as i64, count as i64), |span| self.scope.resolve(span));
        let share = param.total_len.map_or(most, |total| (total / count.max(1)) as i64);
        let inner = (least, most.min(share));
        let width = self.lengths[1].choose(self.dice, inner);
        let is_even = param.is_grid() || self.dice.one_in(3);
        let ragged =
            Length::UpTo(if let Length::UpTo(cap) = self.lengths[1] { cap } else { width });
        let widths: Vec<usize> = (0..count)
            .map(|_| if is_even { width } else { ragged.choose(self.dice, inner) })
            .collect();
        let mut leaves = self.cells(widths.iter().sum()).into_iter();
        let bounds = self.bounds();
        let mut rows = Vec::with_capacity(count);
        for width in widths {
            let mut row: Vec<Value> = leaves.by_ref().take(width).collect();
            if param.has(Rule::RowsDistinct) || param.holds_edges() {
                let mut numbers = row.iter().map(i64::from_value).collect();
                make_distinct(self.dice, &mut numbers, bounds);
                row = self.leaves_from(numbers);
            }
            if param.has(Rule::RowsSorted) {
                row.sort_by(Value::order);
            }
            if row.len() == width {
                rows.push(list_or_string(param.ty.item().unwrap_or(&param.ty), row));
            }
        }
        self.apply_item_rules(Value::List(rows))
    }

    /// What rows are made of: strings where there is a `text_len`, and otherwise leaves.
    fn cells(&mut self, count: usize) -> Vec<Value> {
        let Some(span) = &self.param.text_len else { return self.leaves(count, false) };
        let bounds = self.scope.resolve(span);
        let lengths = Vec::from_iter((0..count).map(|_| self.lengths[1].choose(self.dice, bounds)));
        let mut letters = self.leaves(lengths.iter().sum(), false).into_iter();
        let string = |length| list_or_string(&Type::Str, letters.by_ref().take(length).collect());
        lengths.into_iter().map(string).collect()
    }

    fn rows_by_column(&mut self, count: usize) -> Value {
        let param = self.param;
        let mut rows = vec![Vec::new(); count];
        for span in &param.columns {
            let bounds = self.scope.resolve(span);
            let numbers = self.distribution_for(Some(span)).numbers(self.dice, bounds, count);
            rows.iter_mut().zip(numbers).for_each(|(row, number)| row.push(number));
        }
        if param.holds_edges() && param.columns.len() > 1 {
            let nodes = self.scope.resolve(&param.columns[1]);
            for row in rows.iter_mut().filter(|row| row[0] == row[1]) {
                let mut ends = row[..2].to_vec();
                make_distinct(self.dice, &mut ends, nodes);
                row[..ends.len()].copy_from_slice(&ends);
            }
            rows.retain(|row| row[0] != row[1]);
        }
        if param.has(Rule::RowsSorted) {
            rows.iter_mut().for_each(|row| row.sort_unstable());
        }
        self.apply_item_rules(rows.into_value())
    }

    /// Applies the rules about whole items: no repeats, sorted, rotated.
    pub fn apply_item_rules(&mut self, value: Value) -> Value {
        let param = self.param;
        let Value::List(mut items) = value else { return value };
        if param.is_distinct() && param.ty.depth() >= 2 {
            let mut seen = HashSet::new();
            items.retain(|item| {
                seen.insert(if param.holds_edges() {
                    wire::encode(&edge_ends(param, item))
                } else {
                    wire::encode(item)
                })
            });
        }
        if param.has(Rule::Sorted) || param.has(Rule::Rotated) {
            items.sort_by(Value::order);
        }
        if param.has(Rule::Rotated) && !items.is_empty() {
            let anywhere = self.dice.below(items.len());
            let turn =
                self.dice.pick(&[0, 1, items.len() - 1, anywhere, anywhere, anywhere, anywhere]);
            items.rotate_left(turn);
        }
        Value::List(items)
    }
}

/// Items as a value of `ty`: characters are joined where that is a string.
pub fn list_or_string(ty: &Type, items: Vec<Value>) -> Value {
    if *ty == Type::Str {
        Value::Str(items.iter().map(char::from_value).collect())
    } else {
        Value::List(items)
    }
}
