//! Lists every tiny input: all those of a few items, over each of several sets of simple values.

use super::parts::{self, simplest};
use crate::deck::{self, Leaf, Param, Rule, Scope, Signature, Span, Type};
use crate::judge::cases::list_or_string;
use crate::kit::{Call, FromValue, IntoValue, Tree, Value, WrittenForm};

/// Few values allow more items, and many values fewer.
const VALUE_COUNTS: [usize; 4] = [2, 3, 5, 9];
/// How many illegal inputs may be passed over for each legal one.
const WASTE: usize = 10;

/// At most about `most`, the smallest first. They keep the declared constraints, and some repeat.
pub fn inputs(signature: &Signature, most: usize) -> Vec<Vec<Value>> {
    let has_lengths =
        signature.class().is_some() || signature.params().iter().any(|it| it.ty.depth() > 0);
    let value_counts = &VALUE_COUNTS[..if has_lengths { VALUE_COUNTS.len() } else { 1 }];
    let mut inputs = Vec::new();
    for &values in value_counts {
        let mut widest = Vec::new();
        let growing = std::iter::successors(Some(0), |items| Some(items + 1 + items / 8));
        for items in growing.take_while(|&items| items <= if has_lengths { 16 } else { most }) {
            let Some(all) = all(signature, values, items, most / value_counts.len()) else { break };
            widest = all;
        }
        inputs.append(&mut widest);
    }
    inputs.retain(|input| deck::input_size(signature, input) <= crate::judge::cases::SMALL);
    inputs.sort_by_cached_key(|input| deck::input_size(signature, input));
    inputs
}

/// With up to `items` more than the least. `None` if there are more than `most`.
fn all(signature: &Signature, values: usize, items: usize, most: usize) -> Option<Vec<Vec<Value>>> {
    let (mut choices, mut inputs) = (Choices::default(), Vec::new());
    for _ in 0..most * WASTE {
        let mut builder = Builder { choices: &mut choices, values, items, items_left: items };
        let input = builder.input(signature);
        if deck::check_input(signature, &input).is_ok() {
            inputs.push(input);
        }
        if inputs.len() > most || choices.is_too_long() {
            break;
        }
        if !choices.advance() {
            return Some(inputs);
        }
    }
    None
}

/// Goes through every sequence of choices as an odometer does. Each choice has its own number of options.
#[derive(Default)]
struct Choices {
    made: Vec<(usize, usize)>,
    next: usize,
}

impl Choices {
    fn below(&mut self, options: usize) -> usize {
        if self.next == self.made.len() {
            self.made.push((0, options));
        }
        self.next += 1;
        self.made[self.next - 1].0
    }

    /// Where even the least lengths are long, nothing is tiny.
    fn is_too_long(&self) -> bool {
        self.made.len() > 64
    }

    /// False after the last sequence.
    fn advance(&mut self) -> bool {
        self.next = 0;
        while let Some((chosen, options)) = self.made.pop() {
            if chosen + 1 < options {
                self.made.push((chosen + 1, options));
                return true;
            }
        }
        false
    }
}

struct Builder<'a> {
    choices: &'a mut Choices,
    values: usize,
    items: usize,
    items_left: usize,
}

impl Builder<'_> {
    fn input(&mut self, signature: &Signature) -> Vec<Value> {
        let Signature::Design(class) = signature else { return self.arguments(signature.params()) };
        let count = self.length(class.calls.as_ref(), Scope { params: &[], args: &[] }, 1);
        // Arguments of calls are many, so each has no more values than an item has.
        self.items = 0;
        let mut calls =
            vec![Call { name: class.name.clone(), args: self.arguments(&class.params) }];
        for _ in 0..count {
            let method = &class.methods[self.choices.below(class.methods.len())];
            calls.push(Call { name: method.name.clone(), args: self.arguments(&method.params) });
        }
        vec![calls.into_value()]
    }

    fn arguments(&mut self, params: &[Param]) -> Vec<Value> {
        let mut args = Vec::with_capacity(params.len());
        for param in params {
            args.push(self.argument(param, Scope { params, args: &args }));
        }
        args
    }

    fn argument(&mut self, param: &Param, scope: Scope) -> Value {
        if param.ty == Type::TreeRef {
            let nodes = Tree::from_value(scope.first_of(&Type::TREE)).values;
            return nodes.get(self.choices.below(nodes.len())).map_or(0, |it| *it).into_value();
        }
        if param.ty.depth() == 0 {
            return self.leaves(param, scope, 1, self.values + self.items).remove(0);
        }
        let length = self.length(param.len.as_ref(), scope, 1);
        let Some(row_type) = param.ty.item().filter(|item| item.depth() > 0) else {
            return self.flat(param, &param.ty, scope, length);
        };
        let shared = param.is_grid().then(|| match &param.inner_len {
            Some(span) => self.length(Some(span), scope, length),
            None => length,
        });
        let row = |_| {
            let width = shared.unwrap_or_else(|| self.length(param.inner_len.as_ref(), scope, 1));
            match row_type.item().filter(|cell| cell.depth() > 0) {
                Some(cell) => Value::List(Vec::from_iter((0..width).map(|_| {
                    let length = self.length(param.text_len.as_ref(), scope, 1);
                    self.flat(param, cell, scope, length)
                }))),
                None if param.columns.is_empty() => self.flat(param, row_type, scope, width),
                None => Value::List(Vec::from_iter(param.columns.iter().map(|span| {
                    let more = if span.1.fixed().is_some() { 0 } else { self.items };
                    self.number(param, scope.resolve(span), self.values + more)
                }))),
            }
        };
        Value::List((0..length).map(row).collect())
    }

    /// Each step beyond the least length uses up `cost` items.
    fn length(&mut self, span: Option<&Span>, scope: Scope, cost: usize) -> usize {
        let (least, most) = span.map_or((0, 0), |span| scope.resolve(span));
        let affordable = self.items_left / cost.max(1);
        let extra = self.choices.below(affordable.min((most - least).max(0) as usize) + 1);
        self.items_left -= extra * cost;
        least.max(0) as usize + extra
    }

    fn flat(&mut self, param: &Param, ty: &Type, scope: Scope, length: usize) -> Value {
        let form = ty.node_kind().map(|kind| kind.form);
        let values = match parts::counted_by(param) {
            Some(_) => self.values + self.items,
            None if param.is_distinct() && param.ty.depth() == 1 => length + self.values - 2,
            None => self.values,
        };
        match form {
            None | Some(WrittenForm::Values | WrittenForm::ValuesWithCycle) => {
                list_or_string(ty, self.leaves(param, scope, length, values))
            }
            Some(WrittenForm::LevelOrder) => {
                let mut tree = Tree::default();
                self.grow(&mut tree, length);
                let mut held = self.leaves(param, scope, length, values);
                if param.has(Rule::SearchTree) {
                    held.sort_by(Value::order);
                }
                for (node, value) in tree.inorder().into_iter().zip(&held) {
                    tree.values[node] = i32::from_value(value);
                }
                tree.into_value()
            }
            Some(WrittenForm::Adjacency) => self.graph(length),
            Some(WrittenForm::ValueAndRandom) => {
                let held = self.leaves(param, scope, length, values).into_iter();
                let node = |value| (value, self.choices.below(length + 1).checked_sub(1));
                Vec::from_iter(held.map(node)).into_value()
            }
        }
    }

    fn leaves(&mut self, param: &Param, scope: Scope, count: usize, values: usize) -> Vec<Value> {
        let is_number = matches!(param.ty.leaf(), Leaf::Integer | Leaf::Float);
        let bounds = scope.values(param);
        let mut codes = match is_number {
            true if count == 1 => return vec![self.number(param, bounds, values)],
            true => simplest(bounds, values),
            false => parts::simplest_codes(param, values),
        };
        let is_distinct = param.is_distinct() && param.ty.depth() == 1;
        let is_ascending =
            param.has(Rule::SearchTree) || (param.has(Rule::Sorted) && param.ty.depth() == 1);
        if is_ascending {
            codes.sort_unstable();
        }
        let leaf = |_| {
            let index = self.choices.below(codes.len());
            let code = codes.get(index).copied().unwrap_or(bounds.0);
            if index < codes.len() {
                let used = if is_ascending { 0 } else { index }..index + usize::from(is_distinct);
                codes.drain(used);
            }
            parts::leaf(param, code)
        };
        (0..count).map(leaf).collect()
    }

    /// One of the `values` simplest, found without listing them: there may be thousands.
    fn number(&mut self, param: &Param, (least, most): (i64, i64), values: usize) -> Value {
        let extra = most.max(least).abs_diff(least).min(values.saturating_sub(1) as u64) as i64;
        let first = (-extra / 2).clamp(least, most.max(least) - extra);
        parts::leaf(param, first + self.choices.below(extra as usize + 1) as i64)
    }

    /// Adds a subtree of `count` nodes, and gives its top.
    fn grow(&mut self, tree: &mut Tree, count: usize) -> Option<usize> {
        let top = (count > 0).then(|| tree.add(0))?;
        let left = self.choices.below(count);
        tree.children[top] = [self.grow(tree, left), self.grow(tree, count - 1 - left)];
        Some(top)
    }

    fn graph(&mut self, count: usize) -> Value {
        let mut neighbours = vec![Vec::new(); count];
        for (from, to) in (0..count).flat_map(|to| (0..to).map(move |from| (from, to))) {
            if self.choices.below(2) == 1 {
                neighbours[from].push(to + 1);
                neighbours[to].push(from + 1);
            }
        }
        neighbours.into_value()
    }
}
