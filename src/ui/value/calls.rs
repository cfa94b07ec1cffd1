//! The calls that a design card's class receives.

use super::line::{inline, joined};
use super::{Drawing, TALLEST};
use crate::kit::{Call, FromValue, Value};
use crate::ui::style::{clip, plain, width as columns};

/// Each is a list with an entry a call.
#[derive(Clone, Copy, Default)]
pub(super) struct Results<'a> {
    pub expected: Option<&'a Value>,
    pub actual: Option<&'a Value>,
}

impl Results<'_> {
    fn of_call(&self, index: usize) -> Option<String> {
        let [expected, actual] =
            [self.expected, self.actual].map(|results| results?.items().get(index));
        match (expected?, actual) {
            (expected, Some(actual)) if actual != expected => {
                Some(format!("{}, expected {}", inline(actual), inline(expected)))
            }
            (Value::Null, _) => None,
            (expected, _) => Some(inline(expected)),
        }
    }
}

/// A long sequence keeps both its ends, since a failure is usually at the last call.
pub(super) fn draw(calls: &Value, results: Results, width: usize) -> Drawing {
    let calls = calls.items();
    let hidden =
        if calls.len() > TALLEST { TALLEST / 2..calls.len() - (TALLEST / 2 - 1) } else { 0..0 };
    let written = |index: usize| {
        let Call { name, args } = Call::from_value(&calls[index]);
        (format!("{}({})", plain(name), joined(&args, ", ")), results.of_call(index))
    };
    let shown: Vec<_> =
        (0..calls.len()).filter(|index| !hidden.contains(index)).map(written).collect();
    let widest = shown
        .iter()
        .filter(|(_, result)| result.is_some())
        .map(|(call, _)| columns(call))
        .max()
        .unwrap_or(0);
    let line = |(call, result): &(String, Option<String>)| {
        result.as_ref().map_or(call.clone(), |result| format!("{call:widest$} → {result}"))
    };
    let mut lines: Vec<String> = shown.iter().map(line).collect();
    if !hidden.is_empty() {
        lines.insert(hidden.start, format!("… {} more calls", hidden.len()));
    }
    // Where both results do not fit, the expected one goes below the other.
    let folded = |line: String| match line.rsplit_once(", expected ") {
        Some((actual, expected)) if columns(&line) > width => {
            vec![actual.to_owned(), format!("{:>1$} {expected}", "expected", widest + 2)]
        }
        _ => vec![line],
    };
    let lines = Vec::from_iter(lines.into_iter().flat_map(folded));
    let is_whole = hidden.is_empty() && lines.iter().all(|line| columns(line) <= width);
    Drawing { lines: lines.iter().map(|line| clip(line, width)).collect(), is_whole }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::IntoValue;

    fn call(name: &str, args: &[i64]) -> Call {
        Call { name: name.to_owned(), args: args.iter().copied().map(Value::Int).collect() }
    }

    #[test]
    fn results_stand_beside_their_calls() {
        let calls = vec![call("Stack", &[]), call("push", &[1, 2]), call("pop", &[])].into_value();
        let results = Value::List(vec![Value::Null, Value::Null, Value::Int(2)]);
        let results = Results { expected: Some(&results), actual: None };
        assert_eq!(draw(&calls, results, 40).lines, ["Stack()", "push(1, 2)", "pop() → 2"]);
        let wrong = Value::List(vec![Value::Null, Value::Null, Value::Int(1)]);
        let results = Results { actual: Some(&wrong), ..results };
        assert_eq!(draw(&calls, results, 40).lines[2], "pop() → 1, expected 2");
        assert_eq!(draw(&calls, results, 15).lines[2..], ["pop() → 1", "expected 2"]);
    }

    #[test]
    fn a_long_sequence_keeps_its_ends() {
        let drawing = draw(
            &(0..100).map(|number| call("push", &[number])).collect::<Vec<_>>().into_value(),
            Results::default(),
            40,
        );
        assert_eq!(
            [&drawing.lines[0], &drawing.lines[8], &drawing.lines[15]],
            ["push(0)", "… 85 more calls", "push(99)"]
        );
        assert!(!drawing.is_whole);
    }
}
