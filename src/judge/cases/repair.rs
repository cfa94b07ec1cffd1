//! Restores what one part of an input owes to another, after some part has been changed.

use super::distribution::spread;
use crate::deck::{Class, Param, Rule, Scope, Signature, check_arguments};
use crate::kit::{FromValue, Value};

/// It leaves a legal input as it is. An illegal one may stay illegal.
pub fn repair(signature: &Signature, input: &mut [Value]) {
    match (signature, input) {
        (Signature::Design(class), [Value::List(calls)]) => repair_calls(class, calls),
        (_, input) => follow_bounds(signature.params(), input),
    }
}

/// A number whose least value rests on another parameter, such as a count of its items, follows it.
fn follow_bounds(params: &[Param], args: &mut [Value]) {
    for (index, param) in params.iter().enumerate() {
        if param.values.as_ref().is_some_and(|span| span.0.fixed().is_none()) {
            let (least, most) = Scope { params, args }.values(param);
            if let Value::Int(number) = &mut args[index] {
                *number = most.min(*number).max(least);
            }
        }
    }
}

/// Drops the calls that cannot be made, since one would cost the whole sequence.
pub fn repair_calls(class: &Class, calls: &mut Vec<Value>) {
    let mut held = 0;
    calls.retain(|call| {
        let (name, args) = call.items().split_first().unwrap_or((&Value::Null, &[]));
        let Some(method) = name.as_str().and_then(|name| class.method(name)) else { return true };
        let after =
            method.items_after(held).filter(|_| check_arguments(&method.params, args).is_ok());
        held = after.unwrap_or(held);
        after.is_some()
    });
    for (method, index, param) in class.params_across_calls() {
        let own = calls.iter_mut().filter_map(|call| match call {
            Value::List(call) if call[0].as_str() == Some(&method.name) => call.get_mut(index + 1),
            _ => None,
        });
        let mut places = Vec::from_iter(own);
        if !param.has(Rule::Rising) {
            places.sort_by(|one, other| one.order(other));
        }
        let mut numbers = Vec::from_iter(places.iter().map(|place| i64::from_value(place)));
        numbers.sort_unstable();
        spread(&mut numbers, param.fixed_range());
        places.into_iter().zip(numbers).for_each(|(place, number)| *place = Value::Int(number));
    }
}
