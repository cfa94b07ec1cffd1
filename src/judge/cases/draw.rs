//! Draws arguments that keep their declared constraints, or nearly always do.

use super::distribution::{Distribution, separate};
use super::similar;
use super::spec::{CaseSpec, Length};
use crate::deck::{Bound, Param, Rule, Scope, Type, undirected};
use crate::kit::{Dice, FromValue, IntoValue, Tree, Value, wire};
use std::collections::HashSet;

pub fn arguments(params: &[Param], spec: &CaseSpec, dice: &mut Dice) -> Vec<Value> {
    let mut args = Vec::new();
    for (index, param) in params.iter().enumerate() {
        let scope = Scope { params, args: &args };
        let lengths = [spec.length_of((index, 0)), spec.length_of((index, 1))];
        let mut generator = ParamGenerator { param, scope, spec, lengths, dice };
        let model = param.like.as_ref().and_then(|name| scope.named(name));
        // A plan that makes one length differ must get its way.
        let value = match model {
            Some((kind, model))
                if (spec.odd.is_none() || param.ty.depth() == 0) && !generator.dice.one_in(4) =>
            {
                similar::derive(&mut generator, &kind.ty, model)
            }
            _ => generator.value(),
        };
        args.push(value);
    }
    args
}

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
            Type::TreeNode => self.tree(length),
            Type::GraphNode => self.graph(length),
            Type::TreeRef => {
                let values = Tree::from_value(self.scope.first_of(&Type::TreeNode)).values;
                values
                    .get(self.dice.below(values.len()))
                    .map_or(Value::Int(0), |value| value.into_value())
            }
            Type::CyclePos if self.dice.one_in(2) => Value::Int(-1),
            ty if ty.depth() == 0 => self.scalar(),
            ty if ty.depth() == 1 => {
                let items = self.leaves(length, param.is_distinct());
                self.in_order(sequence(ty, items))
            }
            _ => self.rows(length),
        }
    }

    fn scalar(&mut self) -> Value {
        let bounds = self.bounds();
        if self.param.has(Rule::Size) {
            return Value::Int(self.lengths[0].choose(self.dice, bounds) as i64);
        }
        // Mixed with other palettes, so that one parameter can be at a bound while the others are not.
        let own = self.dice.pick(&[
            Distribution::Uniform,
            Distribution::Uniform,
            Distribution::Near(3),
            Distribution::Extremes,
        ]);
        let is_bound =
            matches!(self.spec.distribution, Distribution::Lowest | Distribution::Highest);
        let distribution =
            if is_bound || self.dice.one_in(2) { self.spec.distribution } else { own };
        let numbers = distribution.numbers(self.dice, bounds, 1);
        self.typed(numbers).remove(0)
    }

    /// Text is drawn as indexes into the alphabet.
    fn bounds(&self) -> (i64, i64) {
        match (&self.param.alphabet, self.param.ty.innermost()) {
            (Some(alphabet), _) => (0, alphabet.letters.len() as i64 - 1),
            (_, Type::Bool) => (0, 1),
            _ => self.scope.values(self.param),
        }
    }

    fn numbers(&mut self, count: usize, is_distinct: bool) -> Vec<i64> {
        // Values such as node numbers mean little unless they range over all the nodes.
        let is_index =
            self.param.values.as_ref().is_some_and(|span| !matches!(span.1, Bound::Fixed(_)));
        let distribution = if is_index && !self.dice.one_in(4) {
            Distribution::Uniform
        } else {
            self.spec.distribution
        };
        let bounds = self.bounds();
        let mut numbers = distribution.numbers(self.dice, bounds, count);
        if is_distinct {
            separate(self.dice, &mut numbers, bounds);
        }
        self.spec.arrangement.apply(self.dice, &mut numbers, is_distinct);
        numbers
    }

    pub fn leaves(&mut self, count: usize, is_distinct: bool) -> Vec<Value> {
        let numbers = self.numbers(count, is_distinct);
        self.typed(numbers)
    }

    fn typed(&mut self, numbers: Vec<i64>) -> Vec<Value> {
        let mut letters = self
            .param
            .alphabet
            .as_ref()
            .map(|alphabet| alphabet.letters.clone())
            .unwrap_or_default();
        if self.spec.letter_seed != 0 {
            Dice::new(self.spec.letter_seed).shuffle(&mut letters);
        }
        let (most, leaf) = (self.bounds().1, self.param.ty.innermost());
        let typed = |number: i64| match leaf {
            Type::Char | Type::Str => Value::Char(letters[number as usize]),
            Type::Bool => Value::Bool(number == 1),
            Type::Float => {
                Value::Float((number as f64 + self.dice.below(8) as f64 / 8.0).min(most as f64))
            }
            _ => Value::Int(number),
        };
        numbers.into_iter().map(typed).collect()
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
        let mut leaves = self.leaves(widths.iter().sum(), false).into_iter();
        let bounds = self.bounds();
        let mut rows = Vec::with_capacity(count);
        for width in widths {
            let mut row: Vec<Value> = leaves.by_ref().take(width).collect();
            if param.has(Rule::RowsDistinct) || param.has(Rule::Undirected) {
                let mut numbers = row.iter().map(i64::from_value).collect();
                separate(self.dice, &mut numbers, bounds);
                row = self.typed(numbers);
            }
            if param.has(Rule::RowsSorted) {
                row.sort_by(Value::order);
            }
            if row.len() == width {
                rows.push(sequence(param.ty.item().unwrap_or(&param.ty), row));
            }
        }
        self.in_order(Value::List(rows))
    }

    /// Applies the rules about whole items: no repeats, sorted, rotated.
    pub fn in_order(&mut self, value: Value) -> Value {
        let param = self.param;
        let Value::List(mut items) = value else { return value };
        if param.is_distinct() && param.ty.depth() == 2 {
            let mut seen = HashSet::new();
            items.retain(|item| {
                seen.insert(if param.has(Rule::Undirected) {
                    wire::encode(&undirected(item))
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

    fn tree(&mut self, count: usize) -> Value {
        let mut values = self.numbers(count, self.param.is_distinct());
        if self.param.has(Rule::SearchTree) {
            values.sort_unstable();
        }
        let mut tree = Tree::random(self.dice, values.len());
        for (node, value) in tree.inorder().into_iter().zip(values) {
            tree.values[node] = value as i32;
        }
        tree.into_value()
    }

    /// A spanning tree, and then anything from no more edges to nearly all of them.
    fn graph(&mut self, count: usize) -> Value {
        let mut order: Vec<usize> = (0..count).collect();
        self.dice.shuffle(&mut order);
        let is_path = self.dice.one_in(4);
        let mut edges: Vec<(usize, usize)> = (1..count)
            .map(|at| (order[at], order[if is_path { at - 1 } else { self.dice.below(at) }]))
            .collect();
        let extra = self.dice.pick(&[0, 1, count, count * count.min(100)]).min(count * count);
        edges.extend((0..extra).map(|_| (self.dice.below(count), self.dice.below(count))));
        let mut seen = HashSet::new();
        let mut neighbours = vec![Vec::new(); count];
        for (from, to) in edges {
            if from != to && seen.insert((from.min(to), from.max(to))) {
                neighbours[from].push(to + 1);
                neighbours[to].push(from + 1);
            }
        }
        neighbours.into_value()
    }
}

/// Items as a value of `ty`: characters are joined where that is a string.
pub fn sequence(ty: &Type, items: Vec<Value>) -> Value {
    if *ty == Type::Str {
        Value::Str(items.iter().map(char::from_value).collect())
    } else {
        Value::List(items)
    }
}
