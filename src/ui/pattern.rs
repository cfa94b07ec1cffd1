//! What the failing cases have in common, in words.

use super::words;
use crate::deck::{Card, Param, Signature, Type, value_to_json};
use crate::judge::pattern::{Condition, Pattern, Property, Relation, Slip};
use crate::kit::Value;

/// Plain text. It speaks of the cases that ran, so it cannot claim too much.
pub fn text(card: &Card, pattern: &Pattern) -> String {
    let (failed, cases) = (words::number(pattern.failed), words::number(pattern.cases));
    let mut text = match pattern.failed == pattern.cases {
        true => format!("It failed all {cases} small cases that it ran"),
        false => format!("It failed {failed} of the {cases} small cases that it ran"),
    };
    if let Some(split) = &pattern.when {
        let how = if split.is_exact { "exactly" } else { "only" };
        text += &format!(", {how} when {}", condition(card.signature.params(), &split.condition));
    }
    text.push('.');
    if let Some(found) = &pattern.slip {
        text += &format!(" {}.", slip(&card.signature, found));
    }
    text
}

fn condition(params: &[Param], condition: &Condition) -> String {
    let name = |index: &usize| format!("`{}`", params[*index].name);
    match condition {
        Condition::Param(index, found) => {
            format!("{} {}", name(index), property(found, item_noun(&params[*index])))
        }
        Condition::Answer(found) => format!("the right answer {}", property(found, "item")),
        Condition::Pair(first, relation, second) => {
            let (first, second) = (name(first), name(second));
            let verb = match relation {
                Relation::Equal => "equals",
                Relation::Less => "is less than",
                Relation::Greater => "is greater than",
                Relation::SameLength => "is as long as",
                Relation::Shorter => "is shorter than",
                Relation::Longer => "is longer than",
                Relation::OtherLength => "differs in length from",
                Relation::Contains => "contains",
                Relation::Lacks => "does not contain",
                Relation::BeginsWith => "starts with",
                Relation::FinishesWith => "ends with",
                Relation::HasLength => "has length",
            };
            format!("{first} {verb} {second}")
        }
    }
}

/// What a length counts.
fn item_noun(param: &Param) -> &'static str {
    match param.ty {
        Type::Str => "character",
        Type::Node(_) => "node",
        _ if param.is_grid() => "row",
        _ => "item",
    }
}

fn property(property: &Property, item: &str) -> String {
    use Property::*;
    let value = if matches!(item, "node" | "row") { "value" } else { item };
    let fixed = match property {
        Is(other) => return format!("is {}", quoted(other)),
        Has(other) => return format!("contains {}", quoted(other)),
        StartsWith(other) => return format!("starts with {}", quoted(other)),
        EndsWith(other) => return format!("ends with {}", quoted(other)),
        OneItem | OneRow => return format!("has one {item}"),
        OddLength => return format!("has an odd number of {item}s"),
        EvenLength => return format!("has an even number of {item}s"),
        AllEqual => return format!("is one {value} repeated"),
        EqualNeighbours => return format!("has the same {value} twice in a row"),
        Repeats => return format!("has a repeated {value}"),
        Negative => "is negative",
        Odd => "is odd",
        Even => "is even",
        Empty => "is empty",
        AllNegative => "has only negative numbers",
        HasNegative => "has a negative number",
        Ascending => "is in ascending order",
        Descending => "is in descending order",
        Unsorted => "is not sorted",
        HasCapital => "has a capital letter",
        HasDigit => "has a digit",
        HasSymbol => "has a character that is no letter or digit",
        HasEmptyItem => "has an empty item",
        OneColumn => "has one column",
        Wide => "has more columns than rows",
        Tall => "has more rows than columns",
        NotSquare => "is not square",
        HasOnlyChild => "has a node with one child",
    };
    fixed.to_owned()
}

fn slip(signature: &Signature, slip: &Slip) -> String {
    let is_in_place = signature.functions().iter().any(|function| function.in_place.is_some());
    match slip {
        Slip::Constant(Value::Null) => "It never returns a value".to_owned(),
        Slip::Constant(value) => format!("It always answers {}", quoted(value)),
        Slip::Unchanged(index) if is_in_place => format!(
            "It never changes `{}`: the answer is read from that argument, not from what is returned",
            signature.params()[*index].name
        ),
        Slip::Unchanged(index) => {
            format!("It always returns `{}` unchanged", signature.params()[*index].name)
        }
        Slip::Method(name, None) => format!("The first wrong result always comes from `{name}`"),
        Slip::Method(name, Some(how)) => {
            format!("The first wrong result always comes from `{name}`, and {}", flaw(how, false))
        }
        _ => {
            let is_list = signature.result_type().is_some_and(|ty| ty.depth() > 0);
            format!("Every wrong answer {}", flaw(slip, is_list))
        }
    }
}

/// Finishes a sentence about one answer.
fn flaw(slip: &Slip, is_list: bool) -> String {
    use Slip::*;
    let fixed = match slip {
        Says(value) | Constant(value) => return format!("is {}", quoted(value)),
        OffBy(amount) => {
            let subject = if is_list { "has each number" } else { "is" };
            let way = if *amount > 0 { "high" } else { "low" };
            return format!("{subject} {} too {way}", amount.unsigned_abs());
        }
        Opposite => "is the opposite of the right one",
        WrongSign => "has the wrong sign",
        TooHigh => "is too high",
        TooLow => "is too low",
        Reversed => "is the right one reversed",
        WrongOrder => "has the right items in the wrong order",
        LacksFirst => "lacks only its first item",
        LacksLast => "lacks only its last item",
        RepeatedItems => "has the right items, but repeats some",
        MissingItems => "has only right items, but not all of them",
        ExtraItems => "has all the right items, and extra ones",
        TooShort => "is too short",
        TooLong => "is too long",
        Unchanged(_) | Method(..) => "is wrong",
    };
    fixed.to_owned()
}

fn quoted(value: &Value) -> String {
    match value {
        // JSON would put an infinity in quotes.
        Value::Float(number) => format!("{number:?}"),
        _ => value_to_json(value).to_string(),
    }
}
