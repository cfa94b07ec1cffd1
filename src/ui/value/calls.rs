//! The calls that a design card's class receives.

use super::line::{inline, joined};
use super::{Drawing, TALLEST};
use crate::kit::{Call, FromValue, Value};
use crate::ui::style::{clip, plain, width as columns};

/// A long sequence keeps both its ends, since a failure is usually at the last call.
pub(super) fn draw(calls: &Value, results: Option<&Value>, width: usize) -> Drawing {
    let calls = calls.items();
    let hidden =
        if calls.len() > TALLEST { TALLEST / 2..calls.len() - (TALLEST / 2 - 1) } else { 0..0 };
    let written = |index: usize| {
        let Call { name, args } = Call::from_value(&calls[index]);
        let result = results
            .and_then(|results| results.items().get(index))
            .filter(|result| **result != Value::Null);
        (format!("{}({})", plain(name), joined(&args, ", ")), result)
    };
    let shown: Vec<_> =
        (0..calls.len()).filter(|index| !hidden.contains(index)).map(written).collect();
    let widest = shown
        .iter()
        .filter(|(_, result)| result.is_some())
        .map(|(call, _)| columns(call))
        .max()
        .unwrap_or(0);
    let line = |(call, result): &(String, Option<&Value>)| {
        result.map_or(call.clone(), |result| format!("{call:widest$} → {}", inline(result)))
    };
    let mut lines: Vec<String> = shown.iter().map(line).collect();
    if !hidden.is_empty() {
        lines.insert(hidden.start, format!("… {} more calls", hidden.len()));
    }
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
        assert_eq!(draw(&calls, Some(&results), 40).lines, ["Stack()", "push(1, 2)", "pop() → 2"]);
    }

    #[test]
    fn a_long_sequence_keeps_its_ends() {
        let drawing = draw(
            &(0..100).map(|number| call("push", &[number])).collect::<Vec<_>>().into_value(),
            None,
            40,
        );
        assert_eq!(
            [&drawing.lines[0], &drawing.lines[8], &drawing.lines[15]],
            ["push(0)", "… 85 more calls", "push(99)"]
        );
        assert!(!drawing.is_whole);
    }
}
