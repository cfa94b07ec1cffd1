//! Whether two answers agree, and where they do not.

use crate::deck::{Comparison, Signature, Type};
use crate::judge::reason::{Difference, Mismatch};
use crate::kit::{Value, WrittenForm};

const TOLERANCE: f64 = 1e-5;

/// Brings an answer to the result's type where nothing is lost: `7.0` is 7, and no node is an empty
/// list. `true` is not 1. False when it is of another type.
pub fn conform(signature: &Signature, input: &[Value], answer: &mut Value) -> bool {
    let Signature::Design(class) = signature else {
        return signature.result_type().is_some_and(|ty| conform_to(ty, answer));
    };
    let (calls, Value::List(results)) = (input[0].items(), answer) else { return false };
    let fits = |(call, result): (&Value, &mut Value)| {
        let method =
            call.items().first().and_then(Value::as_str).and_then(|name| class.method(name));
        method.and_then(|method| method.returns.as_ref()).is_none_or(|ty| conform_to(ty, result))
    };
    calls.len() == results.len()
        && calls.iter().zip(results).map(fits).fold(true, |all, one| all & one)
}

fn conform_to(ty: &Type, value: &mut Value) -> bool {
    match ty {
        Type::Array(item) | Type::List(item) => all_items(value, |each| conform_to(item, each)),
        Type::Node(kind) => conform_nodes(kind.form, value),
        Type::Long => conform_integer(value).is_some(),
        Type::Int | Type::Bits | Type::CyclePos | Type::TreeRef => {
            conform_integer(value).is_some_and(|number| i32::try_from(number).is_ok())
        }
        Type::Float => {
            if let Value::Int(number) = *value {
                *value = Value::Float(number as f64);
            }
            matches!(value, Value::Float(_))
        }
        Type::Bool => matches!(value, Value::Bool(_)),
        Type::Char => {
            if let Some(letter) = value.as_str().and_then(|text| text.parse().ok()) {
                *value = Value::Char(letter);
            }
            matches!(value, Value::Char(_))
        }
        Type::Str => {
            if let Value::Char(letter) = *value {
                *value = Value::Str(letter.to_string());
            }
            matches!(value, Value::Str(_))
        }
    }
}

fn conform_integer(value: &mut Value) -> Option<i64> {
    if let Value::Float(number) = *value
        && number.fract() == 0.0
        && number.abs() < 9e15
    {
        *value = Value::Int(number as i64);
    }
    value.as_int()
}

fn conform_nodes(form: WrittenForm, value: &mut Value) -> bool {
    if *value == Value::Null {
        *value = Value::List(Vec::new());
    }
    let number = |slot: &mut Value| {
        (form.has_nulls() && *slot == Value::Null) || conform_to(&Type::Int, slot)
    };
    all_items(value, |item| if form.has_rows() { all_items(item, number) } else { number(item) })
}

/// False for anything but a list.
fn all_items(value: &mut Value, conforms: impl FnMut(&mut Value) -> bool) -> bool {
    let Value::List(items) = value else { return false };
    items.iter_mut().all(conforms)
}

pub fn same(comparison: &Comparison, expected: &Value, actual: &Value) -> bool {
    close(expected, actual)
        || (comparison != &Comparison::Exact
            && close(&ordered(comparison, expected), &ordered(comparison, actual)))
}

fn close(expected: &Value, actual: &Value) -> bool {
    match (expected, actual) {
        // An infinity would make the tolerance infinite.
        (Value::Float(expected), Value::Float(actual)) if expected.is_finite() => {
            (expected - actual).abs() <= TOLERANCE * expected.abs().max(1.0)
        }
        (Value::List(expected), Value::List(actual)) => {
            expected.len() == actual.len()
                && expected.iter().zip(actual).all(|(expected, actual)| close(expected, actual))
        }
        _ => expected == actual,
    }
}

/// Sorted at the levels where order is free, and at no other.
pub fn ordered(comparison: &Comparison, value: &Value) -> Value {
    fn sort(value: &mut Value, level: usize, levels: &[usize]) {
        if let Value::List(items) = value {
            items.iter_mut().for_each(|item| sort(item, level + 1, levels));
            if levels.contains(&level) {
                items.sort_by(Value::order);
            }
        }
    }
    let mut value = value.clone();
    if let Comparison::AnyOrder(levels) = comparison {
        sort(&mut value, 1, levels);
    }
    value
}

/// Where a list or a string first goes wrong, when the eye would have to search for it.
pub fn difference(comparison: &Comparison, expected: &Value, actual: &Value) -> Option<Difference> {
    const SEEN_AT_A_GLANCE: usize = 8;
    let mut leaves = 0;
    [expected, actual]
        .iter()
        .for_each(|value| value.each_leaf(&mut |leaf| leaves += leaf.length().max(1)));
    let is_ordered =
        |level| !matches!(comparison, Comparison::AnyOrder(levels) if levels.contains(&level));
    if *comparison == Comparison::Checker || (leaves <= 2 * SEEN_AT_A_GLANCE && is_ordered(1)) {
        return None;
    }
    let (mut expected, mut actual) = (ordered(comparison, expected), ordered(comparison, actual));
    let mut path = Vec::new();
    for level in 1.. {
        if !matches!(
            (&expected, &actual),
            (Value::List(_), Value::List(_)) | (Value::Str(_), Value::Str(_))
        ) {
            break;
        }
        let (wanted, given) = (expected.pieces(), actual.pieces());
        if !is_ordered(level) {
            let (missing, extra) = (surplus(&wanted, &given), surplus(&given, &wanted));
            let mismatch = Mismatch::Items { missing: missing.cloned(), extra: extra.cloned() };
            return Some(Difference { path, mismatch });
        }
        let Some(index) =
            wanted.iter().zip(&given).position(|(wanted, given)| !close(wanted, given))
        else {
            let mismatch = Mismatch::Length { expected: wanted.len(), actual: given.len() };
            return Some(Difference { path, mismatch });
        };
        path.push(index);
        (expected, actual) = (wanted[index].clone(), given[index].clone());
    }
    (!path.is_empty())
        .then_some(Difference { path, mismatch: Mismatch::Value { expected, actual } })
}

/// The first item that `these` has more often than `those`. Both are sorted.
fn surplus<'a>(these: &'a [Value], those: &[Value]) -> Option<&'a Value> {
    let mut those = those.iter().peekable();
    these.iter().find(|item| {
        while those.next_if(|other| other < item).is_some() {}
        those.next_if(|other| close(item, other)).is_none()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::IntoValue;

    fn rows(rows: &[&[i32]]) -> Value {
        rows.iter().map(|row| row.to_vec()).collect::<Vec<_>>().into_value()
    }

    #[test]
    fn order_is_free_only_at_the_stated_levels() {
        let expected = rows(&[&[0, 1], &[2, 3]]);
        let (outer, both) = (Comparison::AnyOrder(vec![1]), Comparison::AnyOrder(vec![1, 2]));
        assert!(same(&outer, &expected, &rows(&[&[2, 3], &[0, 1]])));
        assert!(!same(&outer, &expected, &rows(&[&[1, 0], &[2, 3]])));
        assert!(same(&both, &expected, &rows(&[&[3, 2], &[1, 0]])));
        assert!(!same(&both, &expected, &rows(&[&[0, 1], &[2, 3], &[2, 3]])));
    }

    #[test]
    fn floats_have_a_tolerance_and_nan_matches_nothing() {
        let matches = |actual| same(&Comparison::Exact, &Value::Float(2.5), &Value::Float(actual));
        assert!(matches(2.500_001) && !matches(2.501) && !matches(f64::NAN));
    }

    #[test]
    fn an_infinity_matches_only_itself() {
        let matches = |expected, actual| close(&Value::Float(expected), &Value::Float(actual));
        assert!(matches(f64::INFINITY, f64::INFINITY));
        for other in [0.0, f64::MAX, f64::NEG_INFINITY, f64::NAN] {
            assert!(!matches(f64::INFINITY, other) && !matches(other, f64::INFINITY));
        }
    }

    #[test]
    fn a_whole_float_is_an_integer_and_true_is_not() {
        let mut seven = Value::Float(7.0);
        assert!(conform_to(&Type::Int, &mut seven) && seven == Value::Int(7));
        assert!(!conform_to(&Type::Int, &mut Value::Float(7.5)));
        assert!(!conform_to(&Type::Int, &mut Value::Bool(true)));
        assert!(!conform_to(&Type::Bool, &mut Value::Int(1)));
    }

    #[test]
    fn a_difference_names_its_place_or_its_items() {
        let long = |last| rows(&[&[1, 2, 3, 4, 5], &[6, 7, 8, 9, last]]);
        let found = difference(&Comparison::Exact, &long(0), &long(-1));
        let mismatch = Mismatch::Value { expected: Value::Int(0), actual: Value::Int(-1) };
        assert_eq!(found, Some(Difference { path: vec![1, 4], mismatch }));
        let found =
            difference(&Comparison::AnyOrder(vec![1]), &rows(&[&[1], &[2]]), &rows(&[&[3], &[1]]));
        let [missing, extra] = [2, 3].map(|item| Some(vec![item].into_value()));
        assert_eq!(found.unwrap().mismatch, Mismatch::Items { missing, extra });
    }
}
