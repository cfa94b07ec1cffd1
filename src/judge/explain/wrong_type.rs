//! An answer such as `["1"]` for `[1]`, which looks right at a glance.

use crate::deck::{Leaf, Signature, Type};
use crate::judge::reason::Cause;
use crate::kit::Value;

/// `None` where every string, number and boolean in the answer is of the right kind.
pub fn find(signature: &Signature, input: &[Value], answer: &Value) -> Option<Cause> {
    let cause = |expected: &Type, value: &Value| {
        let found = misfit(expected.leaf(), value)?.clone();
        Some(Cause::WrongType { found, expected: expected.clone() })
    };
    let Signature::Design(class) = signature else {
        return cause(signature.result_type()?, answer);
    };
    input.first()?.items().iter().zip(answer.items()).find_map(|(call, result)| {
        cause(class.method(call.items().first()?.as_str()?)?.result_type()?, result)
    })
}

fn misfit(leaf: Leaf, value: &Value) -> Option<&Value> {
    let fits = match value {
        Value::List(items) => return items.iter().find_map(|item| misfit(leaf, item)),
        Value::Null | Value::Malformed(_) => true,
        Value::Bool(_) => leaf == Leaf::Bool,
        Value::Int(_) | Value::Float(_) => matches!(leaf, Leaf::Integer | Leaf::Float),
        Value::Char(_) | Value::Str(_) => leaf == Leaf::Char,
    };
    (!fits).then_some(value)
}
