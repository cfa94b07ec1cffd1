use super::*;
use crate::kit::{Dice, IntoValue};

const LIST: &str = "{ name = 'nums', type = 'int[]', len = [0, 9], values = [-9, 9] }";

/// The pattern of `own` against `right`, on random lists.
fn pattern<T: IntoValue>(
    returns: &str,
    right: impl Fn(&[i32]) -> T,
    mut own: impl FnMut(&[i32]) -> T,
) -> Option<Pattern> {
    let function = format!("name = 'f'\nreturns = '{returns}'\nparams = [{LIST}]");
    let signature = Signature::Function(toml::from_str(&function).unwrap());
    let mut dice = Dice::new(5);
    let list = |_| (0..dice.below(9)).map(|_| dice.int(-9, 9)).collect::<Vec<i32>>();
    let lists: std::collections::BTreeSet<Vec<i32>> = (0..3000).map(list).collect();
    let sample = |nums: Vec<i32>| {
        let (expected, actual) = (right(&nums).into_value(), own(&nums).into_value());
        Sample { is_right: expected == actual, input: vec![nums.into_value()], expected, actual }
    };
    find(&signature, &Comparison::Exact, &Vec::from_iter(lists.into_iter().map(sample)))
}

fn sum(nums: &[i32]) -> i32 {
    nums.iter().sum()
}

fn sorted(nums: &[i32]) -> Vec<i32> {
    let mut sorted = nums.to_vec();
    sorted.sort();
    sorted
}

fn when(own: impl FnMut(&[i32]) -> i32) -> Option<(Property, bool)> {
    match pattern("int", sum, own)?.when? {
        Split { condition: Condition::Param(0, property), is_exact } => Some((property, is_exact)),
        other => panic!("{other:?}"),
    }
}

#[test]
fn it_finds_what_the_failing_inputs_share() {
    let of_set = |nums: &[i32]| nums.iter().collect::<HashSet<_>>().into_iter().sum();
    assert_eq!(when(of_set), Some((Property::Repeats, false)));
    let of_magnitudes = |nums: &[i32]| nums.iter().map(|it| it.abs()).sum();
    assert_eq!(when(of_magnitudes), Some((Property::HasNegative, true)));
    let of_pairs = |nums: &[i32]| nums.chunks_exact(2).map(sum).sum();
    assert_eq!(when(of_pairs), Some((Property::OddLength, false)));
    let with_no_empty_case = |nums: &[i32]| if nums.is_empty() { -1 } else { sum(nums) };
    assert_eq!(when(with_no_empty_case), Some((Property::Empty, true)));
}

#[test]
fn it_finds_how_numbers_are_wrong() {
    let slip = |own: fn(&[i32]) -> i32| pattern("int", sum, own).and_then(|it| it.slip);
    assert_eq!(slip(|nums| sum(nums) + 1), Some(Slip::OffBy(1)));
    assert_eq!(slip(|nums| -sum(nums)), Some(Slip::WrongSign));
    assert_eq!(slip(|_| 0), Some(Slip::Constant(Value::Int(0))));
    assert_eq!(slip(|nums| sum(nums).max(0)), Some(Slip::Says(Value::Int(0))));
    assert_eq!(slip(|nums| sum(nums) - nums.len() as i32), Some(Slip::TooLow));
}

#[test]
fn it_finds_how_lists_are_wrong() {
    let slip = |own: fn(&[i32]) -> Vec<i32>| pattern("int[]", sorted, own).and_then(|it| it.slip);
    assert_eq!(slip(<[i32]>::to_vec), Some(Slip::Unchanged(0)));
    assert_eq!(slip(|nums| sorted(nums).into_iter().rev().collect()), Some(Slip::Reversed));
    assert_eq!(slip(|nums| nums.iter().rev().copied().collect()), Some(Slip::WrongOrder));
    assert_eq!(slip(|nums| sorted(nums).into_iter().skip(1).collect()), Some(Slip::LacksFirst));
    assert_eq!(slip(|nums| sorted(&nums[nums.len() / 2..])), Some(Slip::MissingItems));
    assert_eq!(slip(|nums| sorted(&[nums, &[3]].concat())), Some(Slip::ExtraItems));
}

#[test]
fn failures_that_only_grow_likelier_with_length_have_no_pattern() {
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let least_length = 1 + seed as usize % 8;
        let own = |nums: &[i32]| {
            let is_unlucky = nums.len() >= least_length && dice.one_in(5 + seed as usize * 3);
            sum(nums) + if is_unlucky { dice.pick(&[-3, -2, 2, 3]) } else { 0 }
        };
        assert_eq!(pattern("int", sum, own), None, "seed {seed}");
    }
}
