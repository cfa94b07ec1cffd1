//! How a solution's wrong answers differ from the right ones, when they all differ alike.

use super::Sample;
use crate::deck::{Class, Comparison, Signature, Type};
use crate::judge::oracle::compare;
use crate::kit::Value;

/// Wrong answers needed for an exact rule, such as "1 too high".
const ENOUGH_FOR_EXACT: usize = 8;
/// And for a direction, which any one answer fits half the time.
const ENOUGH_FOR_DIRECTION: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Slip {
    /// The one answer that it gives to every input.
    Constant(Value),
    /// Every answer is this parameter, as it came.
    Unchanged(usize),
    /// A boolean that is never right.
    Opposite,
    /// The value that every wrong answer has.
    Says(Value),
    /// By how much a number, or each number of a list, is too high.
    OffBy(i64),
    WrongSign,
    TooHigh,
    TooLow,
    Reversed,
    WrongOrder,
    LacksFirst,
    LacksLast,
    RepeatedItems,
    MissingItems,
    ExtraItems,
    TooShort,
    TooLong,
    /// The method of a design that gives the first wrong result, and how that result is wrong.
    Method(String, Option<Box<Slip>>),
}

impl Slip {
    /// Whether it also tells which inputs fail.
    pub(super) fn explains_when(&self) -> bool {
        matches!(self, Slip::Constant(_) | Slip::Unchanged(_) | Slip::Opposite)
    }
}

/// The right answer, and the solution's.
type Answers<'a> = (&'a Value, &'a Value);

pub fn find(signature: &Signature, comparison: &Comparison, samples: &[Sample]) -> Option<Slip> {
    let wrong = || samples.iter().filter(|sample| !sample.is_right);
    if wrong().count() < ENOUGH_FOR_EXACT {
        return None;
    }
    if let Signature::Design(class) = signature {
        // Under a checker, the first result that is unlike the reference's may well be right.
        return of_design(class, comparison, wrong())
            .filter(|_| *comparison != Comparison::Checker);
    }
    let (ty, first) = (signature.result_type()?, &samples[0].actual);
    let is_echo = |index: &usize| samples.iter().all(|it| it.actual == it.input[*index]);
    let alike = (0..signature.params().len()).filter(|index| signature.params()[*index].ty == *ty);
    if let Some(index) = alike.into_iter().find(is_echo) {
        return Some(Slip::Unchanged(index));
    }
    if samples.iter().all(|sample| sample.actual == *first) && is_short(first) {
        return Some(Slip::Constant(first.clone()));
    }
    let is_opposite = |it: &Sample| !it.is_right && matches!(it.actual, Value::Bool(_));
    if *ty == Type::Bool && samples.iter().all(is_opposite) {
        return Some(Slip::Opposite);
    }
    let answers: Vec<Answers> = wrong().map(|sample| (&sample.expected, &sample.actual)).collect();
    of_answers(ty, comparison, &answers)
}

fn of_design<'a>(
    class: &Class,
    comparison: &Comparison,
    wrong: impl Iterator<Item = &'a Sample>,
) -> Option<Slip> {
    let first_wrong_call = |sample: &'a Sample| {
        let answers = sample.expected.items().iter().zip(sample.actual.items());
        let mut calls = sample.input[0].items().iter().zip(answers);
        let (call, answers) =
            calls.find(|(_, (right, own))| !compare::same(&Comparison::Exact, right, own))?;
        Some((call.items().first()?.as_str()?, answers))
    };
    let (names, answers): (Vec<&str>, Vec<Answers>) =
        wrong.map(first_wrong_call).collect::<Option<_>>()?;
    // With other right results allowed, the first that differs need not be wrong.
    if *comparison != Comparison::Exact || names.iter().any(|name| *name != names[0]) {
        return None;
    }
    let slip = of_answers(class.method(names[0])?.returns.as_ref()?, comparison, &answers);
    let has_rivals = class.methods.iter().filter(|method| method.returns.is_some()).count() > 1;
    (slip.is_some() || (has_rivals && names.len() >= ENOUGH_FOR_DIRECTION))
        .then(|| Slip::Method(names[0].to_owned(), slip.map(Box::new)))
}

fn of_answers(ty: &Type, comparison: &Comparison, answers: &[Answers]) -> Option<Slip> {
    let (first_right, first_own) = answers[0];
    let mut candidates = vec![Slip::Says(first_own.clone())];
    candidates.retain(|_| is_short(first_own));
    // A checker takes other answers than the reference's, so the two cannot be compared.
    let is_sequence = ty.depth() > 0 && ty.node_kind().is_none_or(|_| *ty == Type::LINKED_LIST);
    match ty {
        _ if *comparison == Comparison::Checker => {}
        Type::Int | Type::Long | Type::Bits | Type::Float => {
            candidates.extend(offset(first_right, first_own).map(Slip::OffBy));
            candidates.extend([Slip::WrongSign, Slip::TooHigh, Slip::TooLow]);
        }
        _ if is_sequence => {
            use Slip::*;
            candidates.extend(offset(first_right, first_own).map(OffBy));
            if *comparison == Comparison::Exact {
                candidates.extend([Reversed, WrongOrder, LacksFirst, LacksLast]);
            }
            candidates.extend([RepeatedItems, MissingItems, ExtraItems, TooShort, TooLong]);
        }
        _ => {}
    }
    candidates.into_iter().find(|slip| {
        let is_direction = *ty == Type::Bool
            || matches!(slip, Slip::TooHigh | Slip::TooLow | Slip::TooShort | Slip::TooLong);
        answers.len() >= if is_direction { ENOUGH_FOR_DIRECTION } else { ENOUGH_FOR_EXACT }
            && answers.iter().all(|(right, own)| fits(slip, comparison, right, own))
    })
}

fn fits(slip: &Slip, comparison: &Comparison, right: &Value, own: &Value) -> bool {
    if let Slip::Says(value) = slip {
        return own == value;
    }
    if std::mem::discriminant(right) != std::mem::discriminant(own) {
        return false;
    }
    let sorted = |value: &Value| {
        let mut items = compare::ordered(comparison, value).pieces();
        items.sort_by(Value::order);
        items
    };
    match slip {
        Slip::OffBy(amount) => offset(right, own) == Some(*amount),
        Slip::WrongSign => {
            right.as_int().is_some_and(|number| number.checked_neg() == own.as_int())
        }
        Slip::TooHigh => own > right,
        Slip::TooLow => own < right,
        Slip::Reversed => right.pieces().iter().eq(own.pieces().iter().rev()),
        Slip::WrongOrder => sorted(right) == sorted(own),
        Slip::LacksFirst => right.pieces().get(1..) == Some(&own.pieces()[..]),
        Slip::LacksLast => right.pieces().split_last().is_some_and(|it| it.1 == own.pieces()),
        Slip::RepeatedItems => {
            let mut once_each = sorted(own);
            once_each.dedup();
            own.length() > right.length() && once_each == sorted(right)
        }
        Slip::MissingItems => is_smaller_part(&sorted(own), &sorted(right)),
        Slip::ExtraItems => is_smaller_part(&sorted(right), &sorted(own)),
        Slip::TooShort => own.length() < right.length(),
        Slip::TooLong => own.length() > right.length(),
        Slip::Constant(_)
        | Slip::Unchanged(_)
        | Slip::Opposite
        | Slip::Says(_)
        | Slip::Method(..) => false,
    }
}

/// What `own` adds to a number, or to every number of a list.
fn offset(right: &Value, own: &Value) -> Option<i64> {
    let Value::List(items) = right else { return own.as_int()?.checked_sub(right.as_int()?) };
    let mut offsets = items.iter().zip(own.items()).map(|(right, own)| offset(right, own));
    let first = offsets.next()??;
    (items.len() == own.items().len() && offsets.all(|other| other == Some(first))).then_some(first)
}

/// Both are sorted.
fn is_smaller_part(part: &[Value], whole: &[Value]) -> bool {
    let mut rest = whole.iter();
    part.len() < whole.len() && part.iter().all(|item| rest.any(|other| other == item))
}

/// Short enough to quote in a sentence.
fn is_short(value: &Value) -> bool {
    const MOST_ITEMS: usize = 4;
    !matches!(value, Value::Malformed(_))
        && value.length() <= MOST_ITEMS
        && value.items().iter().all(|item| item.length() == 0 && is_short(item))
}
