//! Draws a sequence of calls for a design card.

use super::generator::ParamGenerator;
use super::repair::repair_calls;
use super::similar;
use super::spec::{ARGUMENTS, CALLS, CaseSpec, Length};
use crate::deck::{Class, Param, Scope};
use crate::kit::{Call, Dice, IntoValue, Value};

/// Many calls and long arguments each reach their bound, but not both at once.
const MOST_ITEMS: usize = 150_000;

pub fn draw(class: &Class, spec: &CaseSpec, dice: &mut Dice) -> Value {
    let bounds =
        class.calls.as_ref().map_or((1, 1), |span| Scope { params: &[], args: &[] }.resolve(span));
    // A sequence needs a few calls before anything can happen in it.
    let count = match spec.length_of(CALLS) {
        Length::UpTo(cap) => Length::UpTo(cap.saturating_mul(2)),
        other => other,
    }
    .choose(dice, bounds);
    let length = match spec.length_of(ARGUMENTS) {
        Length::Fraction(_) if count > 50 => Length::UpTo(MOST_ITEMS / count),
        Length::UpTo(cap) => Length::UpTo(cap.min(MOST_ITEMS / count.max(1))),
        other => other,
    };
    let reuse_percent = dice.pick(&[0, 30, 60, 90]);
    let mut arguments = Arguments { spec, length, reuse_percent, earlier: Vec::new() };
    let mut calls = vec![arguments.call(&class.name, &class.params, dice)];
    let (mut held, adders) = (0, Vec::from_iter(class.adders()));
    for position in 0..count {
        // The first method is usually the one that adds, so it leads.
        let is_filling = position < count / 3 && dice.one_in(2);
        let mut method =
            &class.methods[if is_filling { 0 } else { dice.below(class.methods.len()) }];
        if method.items_after(held).is_none() {
            method = dice.pick(&adders);
        }
        held = method.items_after(held).unwrap_or(held);
        calls.push(arguments.call(&method.name, &method.params, dice));
    }
    repair_calls(class, &mut calls);
    Value::List(calls)
}

/// Calls meet only where their arguments do, so many resemble earlier ones.
struct Arguments<'a> {
    spec: &'a CaseSpec,
    length: Length,
    /// How often a number is an earlier one of the same meaning, such as a key.
    reuse_percent: usize,
    earlier: Vec<(&'a Param, Value)>,
}

impl<'a> Arguments<'a> {
    fn call(&mut self, name: &str, params: &'a [Param], dice: &mut Dice) -> Value {
        let mut args = Vec::new();
        for param in params {
            let model = self.model_for(param, dice);
            let scope = Scope { params, args: &args };
            let mut generator =
                ParamGenerator { param, scope, spec: self.spec, lengths: [self.length; 2], dice };
            let derived = model.map(|model| match param.ty.depth() {
                1 if generator.dice.one_in(3) => model.clone(),
                _ => similar::derive(&mut generator, &param.ty, model),
            });
            let legal = derived.filter(|value| scope.check_argument(param, value).is_ok());
            let value = legal.unwrap_or_else(|| generator.value());
            self.earlier.push((param, value.clone()));
            args.push(value);
        }
        Call { name: name.to_owned(), args }.into_value()
    }

    fn model_for(&self, param: &Param, dice: &mut Dice) -> Option<&Value> {
        const TRIES: usize = 4;
        let is_wanted = match param.ty.depth() {
            0 => dice.below(100) < self.reuse_percent,
            depth => depth == 1 && !dice.one_in(3),
        };
        let is_alike = |other: &Param| {
            other.ty == param.ty && (other.name == param.name || other.values == param.values)
        };
        let drawn = (0..TRIES).filter_map(|_| self.earlier.get(dice.below(self.earlier.len())));
        drawn.take_while(|_| is_wanted).find(|(other, _)| is_alike(other)).map(|(_, value)| value)
    }
}
