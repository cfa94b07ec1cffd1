//! Things that can be true of a case. Which of them apply follows from the card's types.

use super::Sample;
use crate::deck::{Leaf, Param, Signature, Type};
use crate::kit::{FromValue, Tree, Value};
use std::cmp::Ordering;

/// Numbers are places among the parameters.
#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    Param(usize, Property),
    Pair(usize, Relation, usize),
    /// Of the right answer.
    Answer(Property),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    Is(Value),
    Negative,
    Odd,
    Even,
    Empty,
    OneItem,
    OddLength,
    EvenLength,
    AllEqual,
    EqualNeighbours,
    Repeats,
    AllNegative,
    HasNegative,
    Has(Value),
    StartsWith(Value),
    EndsWith(Value),
    Ascending,
    Descending,
    Unsorted,
    HasCapital,
    HasDigit,
    HasSymbol,
    HasEmptyItem,
    OneRow,
    OneColumn,
    Wide,
    Tall,
    NotSquare,
    HasOnlyChild,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Equal,
    Less,
    Greater,
    SameLength,
    Shorter,
    Longer,
    OtherLength,
    /// The rest relate a list to a single value.
    Contains,
    Lacks,
    BeginsWith,
    FinishesWith,
    HasLength,
}

/// The narrower of two conditions comes first, and wins a tie.
pub fn all(signature: &Signature) -> Vec<Condition> {
    let params = signature.params();
    let mut conditions = Vec::new();
    for (index, param) in params.iter().enumerate() {
        conditions.extend(of_param(param).into_iter().map(|it| Condition::Param(index, it)));
        for (other, second) in params.iter().enumerate().filter(|(other, _)| *other != index) {
            let relations = between(&param.ty, &second.ty, index < other).iter();
            conditions.extend(relations.map(|relation| Condition::Pair(index, *relation, other)));
        }
    }
    let of_answer = match signature.result_type() {
        Some(ty) if ty.depth() > 0 => vec![Property::Empty],
        Some(Type::Int | Type::Long) => {
            vec![Property::Is(Value::Int(-1)), Property::Is(Value::Int(0)), Property::Negative]
        }
        _ => Vec::new(),
    };
    conditions.extend(of_answer.into_iter().map(Condition::Answer));
    conditions
}

fn of_param(param: &Param) -> Vec<Property> {
    use Property::*;
    /// Up to this many, each character means something, as a bracket or a digit does.
    const FEW_LETTERS: usize = 10;
    let (ty, zero) = (&param.ty, Value::Int(0));
    let mut properties = Vec::new();
    let mut add = |applies: bool, more: &[Property]| {
        properties.extend_from_slice(if applies { more } else { &[] });
    };
    let (is_number, depth) = (ty.leaf() == Leaf::Integer, ty.depth());
    let is_scalar = depth == 0 && is_number;
    add(is_scalar, &[Is(zero.clone()), Is(Value::Int(1)), Is(Value::Int(-1)), Negative]);
    add(is_scalar && *ty != Type::TreeRef, &[Odd, Even]);
    add(param.is_grid(), &[OneRow, OneColumn, Wide, Tall, NotSquare]);
    add(depth > 0 && !param.is_grid(), &[Empty, OneItem]);
    add(depth > 0, &[OddLength, EvenLength]);
    add(depth > 1, &[HasEmptyItem]);
    add(*ty == Type::TREE, &[HasOnlyChild]);
    // The written form of other linked structures holds links among its numbers.
    let is_plain = ty.node_kind().is_none_or(|kind| !kind.form.has_rows());
    if depth == 0 || !is_plain {
        return properties;
    }
    let is_sequence = depth == 1 && *ty != Type::TREE;
    add(is_number, &[AllNegative, HasNegative, Has(zero.clone())]);
    add(true, &[AllEqual]);
    add(is_sequence, &[EqualNeighbours]);
    add(true, &[Repeats]);
    add(is_sequence && is_number, &[StartsWith(zero.clone()), EndsWith(zero)]);
    add(is_number && *ty != Type::TREE && !param.is_grid(), &[Ascending, Descending, Unsorted]);
    let letters = param.alphabet.as_ref().map_or(&[][..], |alphabet| &alphabet.letters);
    add(letters.len() > FEW_LETTERS, &[HasCapital, HasDigit, HasSymbol]);
    for letter in letters.iter().filter(|_| letters.len() <= FEW_LETTERS).copied().map(Value::Char)
    {
        add(is_sequence, &[StartsWith(letter.clone()), EndsWith(letter.clone())]);
        add(true, &[Has(letter)]);
    }
    properties
}

fn between(first: &Type, second: &Type, is_in_order: bool) -> &'static [Relation] {
    use Relation::*;
    let are_numbers = first.leaf() == Leaf::Integer && second.leaf() == Leaf::Integer;
    match (first.depth(), second.depth()) {
        (0, 0) if are_numbers && is_in_order => &[Equal, Less, Greater],
        (1, 0) if are_numbers && first.node_kind().is_some() => &[HasLength],
        (1, 0) if are_numbers => &[HasLength, BeginsWith, FinishesWith, Contains, Lacks],
        (1.., _) if first == second && is_in_order => {
            &[Equal, SameLength, Shorter, Longer, OtherLength]
        }
        _ => &[],
    }
}

impl Condition {
    pub(super) fn holds(&self, signature: &Signature, sample: &Sample) -> bool {
        match self {
            Condition::Param(index, property) => {
                property.holds(&sample.input[*index], signature.params()[*index].is_grid())
            }
            Condition::Pair(first, relation, second) => {
                relation.holds(&sample.input[*first], &sample.input[*second])
            }
            Condition::Answer(property) => property.holds(&sample.expected, false),
        }
    }

    pub(super) fn is_smallest_input(&self) -> bool {
        matches!(self, Condition::Param(_, Property::Empty | Property::OneItem | Property::Is(_)))
    }

    pub(super) fn is_length_parity(&self) -> bool {
        matches!(self, Condition::Param(_, Property::OddLength | Property::EvenLength))
    }

    /// Whether an input's size may settle it.
    pub(super) fn is_about_length(&self) -> bool {
        self.is_smallest_input() || self.is_length_parity()
    }
}

impl Property {
    fn holds(&self, value: &Value, is_grid: bool) -> bool {
        use Property::*;
        let items = || {
            let mut items = value.pieces();
            items.retain(|item| *item != Value::Null);
            if is_grid { items.iter().flat_map(Value::pieces).collect() } else { items }
        };
        let any_leaf = |test: &dyn Fn(&Value) -> bool| {
            let mut is_found = false;
            value.each_leaf(&mut |leaf| {
                is_found |= match leaf {
                    Value::Null => false,
                    Value::Str(_) => leaf.pieces().iter().any(test),
                    _ => test(leaf),
                }
            });
            is_found
        };
        let any_letter = |test: fn(&char) -> bool| {
            any_leaf(&|leaf| matches!(leaf, Value::Char(letter) if test(letter)))
        };
        let is_negative = |leaf: &Value| leaf.as_int().is_some_and(|number| number < 0);
        let (length, columns) = (value.length(), value.items().first().map_or(0, Value::length));
        match self {
            Is(other) => value == other,
            Negative => is_negative(value),
            Odd | Even => value.as_int().is_some_and(|it| (it % 2 == 0) == (*self == Even)),
            Empty => length == 0,
            OneItem | OneRow => length == 1,
            OddLength => length % 2 == 1,
            EvenLength => length.is_multiple_of(2),
            AllEqual => {
                matches!(&items()[..], [first, rest @ ..] if !rest.is_empty() && rest.iter().all(|it| it == first))
            }
            EqualNeighbours => items().windows(2).any(|pair| pair[0] == pair[1]),
            Repeats => {
                let mut items = items();
                items.sort_by(Value::order);
                items.windows(2).any(|pair| pair[0] == pair[1])
            }
            AllNegative => length > 0 && !any_leaf(&|leaf| !is_negative(leaf)),
            HasNegative => any_leaf(&is_negative),
            Has(wanted) => any_leaf(&|leaf| leaf == wanted),
            StartsWith(wanted) => items().first() == Some(wanted),
            EndsWith(wanted) => items().last() == Some(wanted),
            Ascending => items().is_sorted(),
            Descending => items().iter().rev().is_sorted(),
            Unsorted => !items().is_sorted(),
            HasCapital => any_letter(char::is_ascii_uppercase),
            HasDigit => any_letter(char::is_ascii_digit),
            HasSymbol => any_letter(|letter| !letter.is_alphanumeric()),
            HasEmptyItem => value.items().iter().any(|item| item.length() == 0),
            OneColumn => columns == 1,
            Wide => columns > length,
            Tall => columns < length,
            NotSquare => columns != length,
            HasOnlyChild => {
                let tree = Tree::from_value(value);
                tree.children.iter().any(|[left, right]| left.is_some() != right.is_some())
            }
        }
    }
}

impl Relation {
    fn holds(self, first: &Value, second: &Value) -> bool {
        let by_length = first.length().cmp(&second.length());
        match self {
            Relation::Equal => first == second,
            Relation::Less => first < second,
            Relation::Greater => first > second,
            Relation::SameLength => by_length == Ordering::Equal,
            Relation::Shorter => by_length == Ordering::Less,
            Relation::Longer => by_length == Ordering::Greater,
            Relation::OtherLength => by_length != Ordering::Equal,
            Relation::Contains => first.items().contains(second),
            Relation::Lacks => !first.items().contains(second),
            Relation::BeginsWith => first.items().first() == Some(second),
            Relation::FinishesWith => first.items().last() == Some(second),
            Relation::HasLength => second.as_int() == Some(first.length() as i64),
        }
    }
}
