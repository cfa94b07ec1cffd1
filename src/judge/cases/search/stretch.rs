//! Stretches a small input with a long run in its middle. What decides the answer is then far
//! apart, or one value occurs very often.

use super::filler::{self, Codes};
use super::parts;
use crate::deck::{Param, Rule, Scope, Signature, Type};
use crate::kit::{Dice, FromValue, IntoValue, Tree, Value, WrittenForm};

/// Which of the input's own items stay beside the run.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    All,
    Before,
    After,
}

/// One way to stretch one input, by any length. The seed makes every choice.
pub struct Stretch {
    pub input: Vec<Value>,
    pub seed: u64,
}

impl Stretch {
    /// It may be illegal.
    pub fn by(&self, signature: &Signature, count: usize, keep: Keep) -> Vec<Value> {
        let mut input = self.input.clone();
        let mut run = Run { count, keep, dice: Dice::new(self.seed) };
        match signature {
            Signature::Design(_) if run.dice.one_in(4) => run.in_rows(signature, &mut input),
            Signature::Design(_) => run.in_calls(signature, &mut input[0]),
            _ => run.in_arguments(signature, &mut input),
        }
        parts::restore_rules(signature, &mut input);
        input
    }
}

struct Run {
    count: usize,
    keep: Keep,
    dice: Dice,
}

impl Run {
    fn in_arguments(&mut self, signature: &Signature, input: &mut [Value]) {
        let params = signature.params();
        let grows = |at: &usize| params[*at].ty.depth() > 0 || params[*at].has(Rule::Size);
        let growing = Vec::from_iter((0..params.len()).filter(grows));
        let Some(&index) = growing.get(self.dice.below(growing.len())) else { return };
        let param = &params[index];
        let counter =
            parts::counted_by(param).and_then(|name| params.iter().position(|it| it.name == name));
        if let Some(counter) = counter.filter(|_| param.ty.depth() == 2) {
            return self.in_edges(params, input, index, counter);
        }
        if param.ty.depth() == 2 && !param.is_grid() && self.dice.one_in(3) {
            return self.in_rows(signature, input);
        }
        // Parameters that are compared must often grow together, by the same run or by two.
        let (is_together, is_alike, seed) =
            (self.dice.one_in(2), self.dice.one_in(2), self.dice.roll());
        let twins =
            growing.iter().filter(|&&at| at == index || (is_together && params[at].ty == param.ty));
        let present =
            Vec::from_iter(twins.clone().flat_map(|&at| parts::codes(&params[at], &input[at])));
        for &at in twins {
            if is_alike {
                self.dice = Dice::new(seed);
            }
            self.in_argument(&params[at], &mut input[at], &present);
        }
    }

    fn in_argument(&mut self, param: &Param, value: &mut Value, present: &[i64]) {
        let codes = Codes::choose(param, present, &mut self.dice);
        *value = match (&param.ty, param.ty.depth()) {
            (_, 0) => Value::Int(i64::from_value(value).saturating_add(self.count as i64)),
            (Type::Node(kind), _) if kind.form == WrittenForm::LevelOrder => {
                self.in_tree(value, &codes)
            }
            (Type::Node(kind), _) if kind.form.has_rows() => return,
            (_, 1) => self.in_sequence(param, value, &codes, present),
            _ if param.is_grid() && self.dice.one_in(2) => {
                transposed(&self.among_rows(param, &transposed(value), &codes, present))
            }
            _ => self.among_rows(param, value, &codes, present),
        };
    }

    fn in_sequence(
        &mut self,
        param: &Param,
        value: &Value,
        codes: &Codes,
        present: &[i64],
    ) -> Value {
        let run = (0..self.count).map(|step| parts::leaf(param, codes.at(step))).collect();
        let mut items = value.pieces();
        if self.dice.one_in(5) && !present.is_empty() {
            // A second run, which may close what the first one opens.
            let (closing, at) = (self.dice.pick(present), self.dice.between(0, items.len()));
            let mut after = items.split_off(at);
            after.splice(0..0, vec![parts::leaf(param, closing); self.count]);
            let before = self.dice.between(0, at);
            items.extend(after);
            return parts::with_items(value, self.insert_at(items, before, run));
        }
        if self.dice.one_in(4) && matches!(items[..], [Value::Int(_), _, ..]) {
            // The item before the run may be a distance, such as a jump, that must span it.
            let at = self.dice.between(1, items.len() - 1);
            if let (Value::Int(distance), Keep::All) = (&mut items[at - 1], self.keep) {
                *distance = distance.saturating_add(self.count as i64);
            }
            return parts::with_items(value, self.insert_at(items, at, run));
        }
        parts::with_items(value, self.insert(items, 0, run))
    }

    /// Stretches two of the words or rows.
    fn in_rows(&mut self, signature: &Signature, input: &mut [Value]) {
        let mut rows = parts::sequences(signature, input);
        self.dice.shuffle(&mut rows);
        for (param, row) in rows.into_iter().take(2) {
            let present = parts::codes(param, row);
            let codes = Codes::choose(param, &present, &mut self.dice);
            if param.ty.innermost() != &Type::TREE {
                *row = self.in_sequence(param, row, &codes, &present);
            }
        }
    }

    fn among_rows(
        &mut self,
        param: &Param,
        value: &Value,
        codes: &Codes,
        present: &[i64],
    ) -> Value {
        let rows = value.items().to_vec();
        let Some(mut model) = rows.get(self.dice.below(rows.len())).cloned() else {
            return value.clone();
        };
        let beyond = present.iter().max().map_or(1, |most| most.saturating_add(1).clamp(1, 100));
        let stride = if param.is_grid() { 0 } else { self.dice.pick(&[0, 1, beyond]) };
        if self.dice.one_in(2) {
            let is_shifted = !param.is_grid() && !param.ty.is_text();
            let change =
                &mut |code: i64| if is_shifted { code.saturating_add(beyond) } else { codes.at(0) };
            parts::map_plain_codes(&mut model, change);
        }
        let letters =
            if param.ty.is_text() { parts::simplest_codes(param, 26) } else { Vec::new() };
        Value::List(self.insert(rows, 0, filler::copies(&model, stride, &letters, self.count)))
    }

    fn in_calls(&mut self, signature: &Signature, calls: &mut Value) {
        let own = calls.items().to_vec();
        let Some((name, args)) =
            own.get(self.dice.between(1, own.len() - 1)).and_then(|it| it.items().split_first())
        else {
            return;
        };
        let text = signature.all_params().find(|param| param.ty.is_text());
        let letters = text.map_or(Vec::new(), |param| parts::simplest_codes(param, 26));
        let copies = filler::copies(
            &Value::List(args.to_vec()),
            self.dice.below(2) as i64,
            &letters,
            self.count,
        );
        let call = |args: Value| {
            Value::List([name.clone()].into_iter().chain(args.into_items()).collect())
        };
        let run = copies.into_iter().map(call).collect();
        *calls = Value::List(self.insert(own, 1, run));
    }

    /// Puts a chain above one node.
    fn in_tree(&mut self, value: &Value, codes: &Codes) -> Value {
        let mut tree = Tree::from_value(value);
        let Some(root) = tree.root() else { return value.clone() };
        let mut node = if self.dice.one_in(2) { root } else { self.dice.below(tree.values.len()) };
        let side = match codes {
            // So that a search tree stays one.
            Codes::Counting(_, stride) => usize::from(*stride < 0),
            Codes::Cycling(_) => self.dice.below(2),
        };
        let mut below = (self.keep == Keep::All).then(|| tree.add(tree.values[node]));
        if let Some(moved) = below {
            tree.children[moved] = tree.children[node];
        }
        let top = node;
        for step in 0..self.count {
            node = if step + 1 == self.count { top } else { tree.add(0) };
            tree.values[node] = codes.at(step).clamp(i32::MIN.into(), i32::MAX.into()) as i32;
            tree.children[node] = [None; 2];
            tree.children[node][side] = below.replace(node);
        }
        tree.into_value()
    }

    /// Turns one edge into a path through new nodes, or gives one of its ends that many new neighbours.
    fn in_edges(&mut self, params: &[Param], input: &mut [Value], index: usize, counter: usize) {
        let first_new = Scope { params, args: input }.values(&params[index]).1 + 1;
        let mut edges = input[index].items().to_vec();
        let at = self.dice.below(edges.len());
        let Some([from, to, rest @ ..]) = input[index].items().get(at).map(Value::items) else {
            return;
        };
        let edge =
            |from: &Value, to: &Value| Value::List([&[from.clone(), to.clone()], rest].concat());
        let new = Vec::from_iter((first_new..).take(self.count).map(Value::Int));
        let mut run: Vec<Value> = match self.dice.below(6) {
            0 => new.iter().map(|node| edge(node, to)).collect(),
            1 => new.iter().map(|node| edge(from, node)).collect(),
            _ => {
                edges.remove(at);
                let end = (self.keep == Keep::All).then_some(to);
                let path = Vec::from_iter([from].into_iter().chain(&new).chain(end));
                path.windows(2).map(|pair| edge(pair[0], pair[1])).collect()
            }
        };
        if self.dice.one_in(2) {
            run.reverse();
        }
        edges.splice(at..at, run);
        input[index] = Value::List(edges);
        input[counter] = Value::Int(i64::from_value(&input[counter]) + self.count as i64);
    }

    /// Between two of the items where there are two. The first `fixed` always stay, and stay first.
    fn insert(&mut self, mut items: Vec<Value>, fixed: usize, run: Vec<Value>) -> Vec<Value> {
        let free = items.split_off(fixed);
        let at = self.dice.between(1, free.len().saturating_sub(1)).min(free.len());
        items.extend(self.insert_at(free, at, run));
        items
    }

    fn insert_at(&self, mut items: Vec<Value>, at: usize, run: Vec<Value>) -> Vec<Value> {
        let replaced = match self.keep {
            Keep::All => at..at,
            Keep::Before => at..items.len(),
            Keep::After => 0..at,
        };
        items.splice(replaced, run);
        items
    }
}

pub fn transposed(grid: &Value) -> Value {
    let Some(first) = grid.items().first() else { return grid.clone() };
    let rows = Vec::from_iter(grid.items().iter().map(Value::pieces));
    let column =
        |at: usize| parts::with_items(first, rows.iter().map(|row| row[at].clone()).collect());
    Value::List((0..rows[0].len()).map(column).collect())
}
