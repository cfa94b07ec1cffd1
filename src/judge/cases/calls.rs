//! Draws a sequence of calls for a design card.

use super::generator::ParamGenerator;
use super::similar;
use super::spec::{ARGUMENTS, CALLS, CaseSpec, Length};
use crate::deck::{Class, Param, Scope, Type};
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
    let mut earlier: Vec<(&Type, Value)> = Vec::new();
    let mut calls = vec![call(&class.name, &class.params, (spec, length), dice, &mut earlier)];
    for position in 0..count {
        // The first method is usually the one that adds, so it leads.
        let method = if position < count / 3 && dice.one_in(2) {
            0
        } else {
            dice.below(class.methods.len())
        };
        let method = &class.methods[method];
        calls.push(call(&method.name, &method.params, (spec, length), dice, &mut earlier));
    }
    Value::List(calls)
}

fn call<'a>(
    name: &str,
    params: &'a [Param],
    (spec, length): (&CaseSpec, Length),
    dice: &mut Dice,
    earlier: &mut Vec<(&'a Type, Value)>,
) -> Value {
    let mut args = Vec::new();
    for param in params {
        let model = earlier
            .get(dice.below(earlier.len()))
            .filter(|(ty, _)| **ty == param.ty && ty.depth() == 1 && !dice.one_in(3));
        let mut generator = ParamGenerator {
            param,
            scope: Scope { params, args: &args },
            spec,
            lengths: [length; 2],
            dice,
        };
        let derived = model.map(|(ty, model)| similar::derive(&mut generator, ty, model));
        // One illegal argument would cost the whole sequence.
        let legal = derived.filter(|value| generator.scope.check_argument(param, value).is_ok());
        let value = legal.unwrap_or_else(|| generator.value());
        earlier.push((&param.ty, value.clone()));
        args.push(value);
    }
    Call { name: name.to_owned(), args }.into_value()
}
