//! Whether an input keeps the declared constraints.

use super::{Bound, Class, Measure, Param, Rule, Signature, Span, Type};
use crate::kit::{FromValue, Tree, Value};

/// The arguments of one call, against which dependent bounds resolve.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub params: &'a [Param],
    pub args: &'a [Value],
}

impl<'a> Scope<'a> {
    pub fn named(&self, name: &str) -> Option<(&'a Param, &'a Value)> {
        self.params.iter().zip(self.args).find(|(param, _)| param.name == name)
    }

    pub fn resolve(&self, span: &Span) -> (i64, i64) {
        let resolve = |bound: &Bound| match bound {
            Bound::Fixed(number) => *number,
            Bound::Of { param, measure, minus, offset } => {
                let less = minus.as_ref().map_or(0, |name| self.measure(name, Measure::Value));
                self.measure(param, *measure).saturating_sub(less).saturating_add(*offset)
            }
        };
        (resolve(&span.0), resolve(&span.1))
    }

    fn measure(&self, name: &str, measure: Measure) -> i64 {
        fn greatest(value: &Value) -> Option<i64> {
            value.as_int().or_else(|| value.items().iter().filter_map(greatest).max())
        }
        let Some((param, value)) = self.named(name) else { return 0 };
        let found = match measure {
            Measure::Value => return i64::from_value(value),
            Measure::Length => return value.length() as i64,
            Measure::Greatest(None) => greatest(value),
            Measure::Greatest(Some(columns)) => {
                let cells = value.items().iter().flat_map(|row| row.items().iter().take(columns));
                cells.filter_map(greatest).max()
            }
        };
        // With no numbers, the least that it could have held.
        found.or_else(|| param.value_spans().next()?.0.fixed()).unwrap_or(0)
    }

    /// The least and the greatest number that `param` may hold, in any column.
    pub fn values(&self, param: &Param) -> (i64, i64) {
        let ranges = param.value_spans().map(|span| self.resolve(span));
        match ranges.reduce(|all, one| (all.0.min(one.0), all.1.max(one.1))) {
            Some(range) => range,
            None if param.ty == Type::CyclePos => {
                (-1, self.first_of(&Type::CYCLIC_LIST).length() as i64 - 1)
            }
            None => (i32::MIN.into(), i32::MAX.into()),
        }
    }

    /// Names the first constraint that `value` breaks as the next argument.
    pub fn check_argument(self, param: &Param, value: &Value) -> Result<(), String> {
        check_sizes(param, value, self)
            .and_then(|()| check_leaves(param, value, self))
            .and_then(|()| check_columns(param, value, self))
            .and_then(|()| check_shape(param, value, self))
            .map_err(|cause| format!("`{}` {cause}", param.name))
    }

    pub fn first_of(&self, ty: &Type) -> &'a Value {
        let found = self.params.iter().zip(self.args).find(|(param, _)| param.ty == *ty);
        found.map_or(&Value::Null, |(_, value)| value)
    }
}

/// Names the first constraint that `input` breaks.
pub fn check_input(signature: &Signature, input: &[Value]) -> Result<(), String> {
    match signature {
        Signature::Design(class) => check_calls(class, input[0].items()),
        _ => check_arguments(signature.params(), input),
    }
}

fn check_calls(class: &Class, calls: &[Value]) -> Result<(), String> {
    if let Some(span) = &class.calls {
        let (least, most) = Scope { params: &[], args: &[] }.resolve(span);
        if !(least..=most).contains(&(calls.len() as i64 - 1)) {
            return Err(format!("there must be {span} calls after the constructor"));
        }
    }
    let mut held = 0;
    for (position, call) in calls.iter().enumerate() {
        let (name, args) = call.items().split_first().ok_or("a call has no name")?;
        let name = name.as_str().unwrap_or_default();
        if (position == 0) != (name == class.name) {
            return Err(format!("{} must be the first operation, and only the first", class.name));
        }
        let params = class.params_of(name).filter(|params| params.len() == args.len());
        check_arguments(
            params.ok_or_else(|| format!("there is no operation `{name}` with these arguments"))?,
            args,
        )?;
        if let Some(method) = class.method(name) {
            let too_early = || format!("`{name}` is called while there are no items");
            held = method.items_after(held).ok_or_else(too_early)?;
        }
    }
    check_across_calls(class, calls)
}

fn check_across_calls(class: &Class, calls: &[Value]) -> Result<(), String> {
    for (method, index, param) in class.params_across_calls() {
        let own = calls.iter().map(Value::items).filter(|it| it[0].as_str() == Some(&method.name));
        let numbers = Vec::from_iter(own.map(|call| call[index + 1].clone()));
        let (rule, holds) = match param.has(Rule::Rising) {
            true => (Rule::Rising, numbers.is_sorted_by(|earlier, later| earlier < later)),
            false => (Rule::Unique, all_differ(&numbers)),
        };
        if !holds {
            let (name, rule) = (&param.name, super::describe::rule(rule, param));
            return Err(format!("`{name}` of `{}` breaks a constraint: {rule}", method.name));
        }
    }
    Ok(())
}

pub fn check_arguments(params: &[Param], args: &[Value]) -> Result<(), String> {
    for (index, (param, value)) in params.iter().zip(args).enumerate() {
        let earlier = Scope { params: &params[..index], args: &args[..index] };
        earlier.check_argument(param, value)?;
    }
    Ok(())
}

fn check_sizes(param: &Param, value: &Value, scope: Scope) -> Result<(), String> {
    let outside = |span: &Span, lengths: &mut dyn Iterator<Item = usize>| {
        let (least, most) = scope.resolve(span);
        lengths.filter(|&length| !(least..=most).contains(&(length as i64))).last()
    };
    let mut inner = value.items().iter().map(Value::length);
    if let Some(span) = &param.len
        && let Some(length) = outside(span, &mut std::iter::once(value.length()))
    {
        return Err(format!("has length {length}, but must have {span}"));
    }
    if let Some(span) = &param.inner_len
        && let Some(length) = outside(span, &mut inner.clone())
    {
        return Err(format!("has an item of length {length}, but each must have {span}"));
    }
    let mut strings = value.items().iter().flat_map(Value::items).map(Value::length);
    if let Some(span) = &param.text_len
        && let Some(length) = outside(span, &mut strings)
    {
        return Err(format!("has a string of length {length}, but each must have {span}"));
    }
    match param.total_len {
        Some(most) if inner.by_ref().sum::<usize>() > most => {
            Err(format!("has more than {most} items in all"))
        }
        _ => Ok(()),
    }
}

fn check_leaves(param: &Param, value: &Value, scope: Scope) -> Result<(), String> {
    let (least, most) = scope.values(param);
    let letters = param.alphabet.as_ref().map_or(&[][..], |alphabet| &alphabet.letters);
    let ascii = letters
        .iter()
        .filter(|letter| letter.is_ascii())
        .fold(0u128, |set, &letter| set | 1 << letter as u32);
    let is_foreign = |letter: &char| {
        if letter.is_ascii() { ascii >> *letter as u32 & 1 == 0 } else { !letters.contains(letter) }
    };
    let mut broken = None;
    let mut check = |leaf: &Value| {
        let stray = match leaf {
            Value::Int(number) if !(least..=most).contains(number) => Some(number.to_string()),
            Value::Float(number) if !(least as f64..=most as f64).contains(number) => {
                Some(number.to_string())
            }
            Value::Char(letter) if is_foreign(letter) => Some(format!("{letter:?}")),
            Value::Str(text) => text.chars().find(is_foreign).map(|letter| format!("{letter:?}")),
            _ => None,
        };
        if stray.is_some() {
            broken = stray;
        }
    };
    if let Type::Node(kind) = param.ty {
        kind.form.values(value).for_each(check);
    } else {
        value.each_leaf(&mut check);
    }
    match (broken, &param.alphabet) {
        (None, _) => Ok(()),
        (Some(stray), Some(alphabet)) => Err(format!(
            "holds {stray}, which is not among {}",
            super::describe::alphabet(alphabet)
        )),
        (Some(stray), None) => Err(format!("holds {stray}, which is not within {least} to {most}")),
    }
}

fn check_columns(param: &Param, value: &Value, scope: Scope) -> Result<(), String> {
    for (column, span) in param.columns.iter().enumerate() {
        let (least, most) = scope.resolve(span);
        let mut numbers = value.items().iter().filter_map(|row| row.items().get(column)?.as_int());
        if let Some(stray) = numbers.find(|number| !(least..=most).contains(number)) {
            return Err(format!(
                "holds {stray} at index {column} of a row, which is not within {least} to {most}"
            ));
        }
    }
    Ok(())
}

fn check_shape(param: &Param, value: &Value, scope: Scope) -> Result<(), String> {
    if let Some(rule) = param.rules.iter().find(|&&rule| !satisfies(rule, param, value, scope)) {
        return Err(format!("breaks a constraint: {}", super::describe::rule(*rule, param)));
    }
    if param.ty == Type::TreeRef && !scope.first_of(&Type::TREE).items().contains(value) {
        return Err("is not a node of the tree".to_owned());
    }
    if let Type::Node(kind) = param.ty {
        kind.form.validate(value)?;
    }
    Ok(())
}

fn satisfies(rule: Rule, param: &Param, value: &Value, scope: Scope) -> bool {
    let items = value.items();
    match rule {
        Rule::Grid => items.iter().all(|row| row.length() == items[0].length()),
        Rule::Square => items.iter().all(|row| row.length() == items.len()),
        Rule::Distinct if param.ty.depth() == 0 => scope
            .params
            .iter()
            .zip(scope.args)
            .all(|(other, held)| other.ty != param.ty || held != value),
        Rule::Distinct if let Type::Node(kind) = param.ty => {
            all_differ(&Vec::from_iter(kind.form.values(value).cloned()))
        }
        Rule::Distinct => all_differ(items),
        Rule::Sorted => items.is_sorted(),
        Rule::Rotated => {
            items
                .iter()
                .zip(items.iter().cycle().skip(1))
                .filter(|(item, next)| item > next)
                .count()
                <= 1
        }
        Rule::RowsSorted => items.iter().all(|row| row.items().is_sorted()),
        Rule::RowsDistinct => items.iter().all(|row| all_differ(row.items())),
        Rule::Undirected | Rule::Directed => {
            let edges: Vec<Value> = items.iter().map(|edge| edge_ends(param, edge)).collect();
            all_differ(&edges) && edges.iter().all(|ends| all_differ(ends.items()))
        }
        Rule::SearchTree => {
            let tree = Tree::from_value(value);
            tree.inorder()
                .is_sorted_by(|&earlier, &later| tree.values[earlier] < tree.values[later])
        }
        Rule::Size | Rule::Rising | Rule::Unique => true,
    }
}

/// An edge without its weight. If it is undirected, both directions give the same.
pub fn edge_ends(param: &Param, edge: &Value) -> Value {
    let mut ends = edge.items().to_vec();
    if !param.columns.is_empty() {
        ends.truncate(2);
    }
    if param.has(Rule::Undirected) {
        ends.sort_by(Value::order);
    }
    Value::List(ends)
}

fn all_differ(items: &[Value]) -> bool {
    if let Some(mut numbers) = items.iter().map(Value::as_int).collect::<Option<Vec<i64>>>() {
        numbers.sort_unstable();
        return numbers.is_sorted_by(|earlier, later| earlier < later);
    }
    let mut sorted: Vec<&Value> = items.iter().collect();
    sorted.sort_unstable_by(|left, right| left.order(right));
    sorted.is_sorted_by(|earlier, later| earlier != later)
}
