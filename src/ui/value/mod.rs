//! Typed values, drawn so that a person can trace them by hand.
//!
//! Each function that writes to a screen gives false when it had to summarise.

mod calls;
mod grid;
mod line;
mod nodes;
mod tree;

use super::Screen;
use super::style::{self, FAINT, paint};
use crate::deck::{Signature, Type};
use crate::kit::Value;
use calls::Results;

/// The most lines that one value may take.
const TALLEST: usize = 16;
/// Names are padded to this, the length of "expected", so that most values start in one column.
const NAME_WIDTH: usize = 8;

/// Lines of escaped text.
struct Drawing {
    lines: Vec<String>,
    is_whole: bool,
}

impl Drawing {
    fn whole(lines: Vec<String>) -> Drawing {
        Drawing { lines, is_whole: true }
    }

    fn fits(lines: Vec<String>, width: usize) -> Option<Drawing> {
        (lines.len() <= TALLEST && lines.iter().all(|line| style::width(line) <= width))
            .then(|| Drawing::whole(lines))
    }
}

/// One case with both its answers, where they are known. Only the input counts as summarised.
pub fn compared(
    screen: &mut Screen,
    signature: &Signature,
    input: &[Value],
    expected: Option<&Value>,
    actual: Option<&Value>,
) -> bool {
    if let (Signature::Design(_), [calls]) = (signature, input) {
        let results = Results { expected, actual };
        return labelled(screen, "calls", NAME_WIDTH, |width| calls::draw(calls, results, width));
    }
    let is_whole = example(screen, signature, input, None);
    for (name, answer) in [("expected", expected), ("actual", actual)] {
        if let Some(answer) = answer {
            result(screen, name, signature, answer);
        }
    }
    is_whole
}

/// A case's answer, under a name such as "expected".
pub fn result(screen: &mut Screen, name: &str, signature: &Signature, value: &Value) -> bool {
    labelled(screen, name, name_width(signature), |width| match signature.result_type() {
        Some(ty) => draw(ty, value, width),
        None => line::wrapped(value, width),
    })
}

/// An input with its answer, if that is known. A design card's answers go beside their calls.
pub fn example(
    screen: &mut Screen,
    signature: &Signature,
    input: &[Value],
    output: Option<&Value>,
) -> bool {
    if let Signature::Design(_) = signature {
        return compared(screen, signature, input, output, None);
    }
    let mut is_whole = true;
    for (param, value) in signature.params().iter().zip(input) {
        is_whole &= labelled(screen, &param.name, name_width(signature), |width| {
            draw(&param.ty, value, width)
        });
    }
    is_whole & output.is_none_or(|output| result(screen, "answer", signature, output))
}

fn name_width(signature: &Signature) -> usize {
    signature.params().iter().map(|param| style::width(&param.name)).fold(NAME_WIDTH, usize::max)
}

fn labelled(
    screen: &mut Screen,
    name: &str,
    name_width: usize,
    draw: impl FnOnce(usize) -> Drawing,
) -> bool {
    let mut lead = format!("  {}  ", paint(FAINT, format!("{name:name_width$}")));
    let margin = style::width(&lead);
    let drawing = draw(screen.width().saturating_sub(margin).max(20));
    for line in &drawing.lines {
        screen.line(std::mem::replace(&mut lead, " ".repeat(margin)) + line);
    }
    drawing.is_whole
}

/// The value need not be of its type: a solution may return anything.
fn draw(ty: &Type, value: &Value, width: usize) -> Drawing {
    let special = match ty {
        Type::Bits => value
            .as_int()
            .filter(|number| *number >= 0)
            .and_then(|number| Drawing::fits(vec![format!("{number} (binary {number:b})")], width)),
        Type::Node(kind) => nodes::draw(kind.form, value, width),
        Type::Array(item) | Type::List(item) if **item == Type::LINKED_LIST => {
            line::chains(value.items(), width)
        }
        Type::Array(_) | Type::List(_) => grid::draw(value.items(), width),
        Type::Int | Type::Long | Type::Float | Type::Bool | Type::Char | Type::Str => None,
        Type::CyclePos | Type::TreeRef => None,
    };
    special.unwrap_or_else(|| line::wrapped(value, width))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::IntoValue;

    fn drawn(ty: &str, value: impl IntoValue) -> (String, bool) {
        let drawing = draw(&ty.to_owned().try_into().unwrap(), &value.into_value(), 40);
        assert!(
            drawing.lines.len() <= TALLEST
                && drawing.lines.iter().all(|line| style::width(line) <= 40),
            "{:#?}",
            drawing.lines
        );
        (drawing.lines.join("\n"), drawing.is_whole)
    }

    #[test]
    fn each_type_has_its_shape() {
        assert_eq!(
            drawn("int[][]", vec![vec![-2, 3, 3], vec![10, -30, 1]]).0,
            "[[-2,   3, 3],\n [10, -30, 1]]"
        );
        assert_eq!(drawn("int[][]", vec![vec![1], vec![], vec![2, 3]]).0, "[[1], [], [2, 3]]");
        assert_eq!(drawn("ListNode", vec![1, 2, 3]).0, "1 → 2 → 3");
        assert_eq!(drawn("ListNode", Vec::<i32>::new()).0, "[]");
        assert_eq!(drawn("ListNode[]", vec![vec![1, 4], vec![]]).0, "[1 → 4,\n []]");
        assert_eq!(drawn("GraphNode", vec![vec![2], vec![1]]).0, "node 1: [2]\nnode 2: [1]");
        assert_eq!(
            drawn("string[]", vec!["a \"b\"\\\x1b".to_owned(), String::new()]).0,
            r#"["a \"b\"\\\u{1b}", ""]"#
        );
        assert_eq!(
            drawn("int[][]", vec![vec![10; 11], vec![]]).0,
            "[[10, 10, 10, 10, 10, 10, 10, 10, 10,\n 10, 10], []]"
        );
        assert_eq!(drawn("bits", 5).0, "5 (binary 101)");
    }

    #[test]
    fn a_value_of_the_wrong_type_is_shown_as_it_is() {
        assert_eq!(drawn("TreeNode", vec![true, false]).0, "[true, false]");
        assert_eq!(drawn("int[][]", 1.5).0, "1.5");
    }

    #[test]
    fn large_values_are_summarised() {
        let whole_then_floats = [vec![Value::Int(1)], vec![Value::Float(0.5); 4999]].concat();
        for (summary, size) in [
            (drawn("int[][]", vec![vec![-1000; 200]; 150]), "150 rows, 200 columns"),
            (drawn("int[]", Vec::from_iter(0..5000)), "5000 items, from 0 to 4999"),
            (drawn("ListNode", vec![7; 5000]), "5000 items, all 7"),
            (drawn("TreeNode", vec![1; 5000]), "5000 items"),
            (drawn("int[]", Value::List(whole_then_floats)), "(5000 items)"),
            (drawn("string", "é".repeat(9000)), "9000 characters"),
        ] {
            assert!(summary.0.contains(size) && !summary.1, "{summary:?}");
        }
    }
}
