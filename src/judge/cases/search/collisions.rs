//! Plants twins: two different sequences that a weak hash takes for equal.

use super::constants::Constants;
use super::parts;
use super::pool::Pool;
use crate::deck::{Param, Signature, Type};
use crate::kit::{Dice, Value};
use anyhow::Result;
use std::collections::HashMap;

type Twins = [Vec<i64>; 2];

const CODES: usize = 26;
const PLACES_PER_TWINS: usize = 4;
const COMMON_BASES: [i64; 8] = [2, 3, 4, 8, 10, 16, 26, 32];
const LONGEST_RUN: i64 = 300;

pub fn add_common(pool: &mut Pool, dice: &mut Dice) -> Result<()> {
    let Some(codes) = comparable_codes(pool.signature) else { return Ok(()) };
    let mut twins = equal_statistics(&codes, dice);
    twins.extend(COMMON_BASES.iter().flat_map(|&base| equal_polynomials(&codes, base, dice)));
    twins.extend(equal_by_overflow(&codes));
    add(pool, &twins, dice)?;
    add_twin_trees(pool, &codes, dice)
}

pub fn add_for(constants: &Constants, pool: &mut Pool, dice: &mut Dice) -> Result<()> {
    let Some(codes) = comparable_codes(pool.signature) else { return Ok(()) };
    let is_base = |number: &&i64| (5..=i64::from(i32::MAX)).contains(*number);
    let bases = constants.numbers.iter().filter(is_base);
    let mut twins = Vec::from_iter(bases.flat_map(|&base| equal_polynomials(&codes, base, dice)));
    let moduli = constants.numbers.iter().filter(|number| (1000..=1 << 32).contains(*number));
    let moduli = Vec::from_iter(moduli.map(|&it| it as u64).chain([1 << 32]).take(2));
    for &base in constants.factors.iter().filter(is_base).filter(|&&base| base > 10).take(2) {
        for &modulus in moduli.iter().filter(|&&modulus| modulus > base as u64) {
            let found = equal_remainders(&codes, base as u64, modulus, dice);
            // They are few and expensive to find, so each is tried in more places.
            twins.extend(std::iter::repeat_n(found, 5).flatten().flatten());
        }
    }
    add(pool, &twins, dice)
}

/// The simplest codes, ascending, if the card has sequences that a solution might compare.
fn comparable_codes(signature: &Signature) -> Option<Vec<i64>> {
    let is_sequence =
        |param: &&Param| param.ty.depth() > 0 && parts::holds_values(param) && !param.is_grid();
    let mut sequences = signature.all_params().filter(is_sequence);
    let first = sequences.next()?;
    let is_comparable = first.ty.is_text() || first.ty.depth() == 2 || sequences.next().is_some();
    let mut codes = parts::simplest_codes(first, 2 * CODES);
    codes.retain(|code| *code >= 0);
    codes.truncate(CODES);
    codes.sort_unstable();
    (is_comparable && codes.len() > 1).then_some(codes)
}

/// Sets of up to four codes with equal sums, products and the like, in the ways that people combine them.
fn equal_statistics(codes: &[i64], dice: &mut Dice) -> Vec<Twins> {
    const TWINS_PER_MIX: usize = 6;
    let rank = |code: i64| code - codes[0] + 1;
    let statistics = |set: &[i64]| -> [i64; 7] {
        let fold = |start, step: &dyn Fn(i64, i64) -> i64| set.iter().copied().fold(start, step);
        [
            fold(0, &i64::wrapping_add),
            fold(0, &|sum, code| sum.wrapping_add(code.wrapping_pow(2))),
            fold(0, &|sum, code| sum.wrapping_add(code.wrapping_pow(3))),
            fold(0, &|bits, code| bits ^ code),
            fold(1, &i64::wrapping_mul),
            fold(1, &|product, code| product.wrapping_mul(rank(code))),
            fold(0, &|present, code| present | 1 << (rank(code) % 63)),
        ]
    };
    let [sum, squares, cubes, xor, product, rank_product, present] = [0, 1, 2, 3, 4, 5, 6];
    let mixes: [&[usize]; 13] = [
        &[sum],
        &[squares],
        &[xor],
        &[product],
        &[rank_product],
        &[sum, squares],
        &[sum, xor],
        &[sum, product],
        &[sum, rank_product],
        &[xor, product],
        &[sum, present],
        &[sum, squares, xor],
        &[sum, squares, cubes],
    ];
    let mut sets = Vec::new();
    for (at, &first) in codes.iter().enumerate() {
        for (at, &second) in codes.iter().enumerate().skip(at) {
            for (at, &third) in codes.iter().enumerate().skip(at) {
                sets.extend(codes[at..].iter().map(|&fourth| [first, second, third, fourth]));
            }
        }
    }
    dice.shuffle(&mut sets);
    let sets = Vec::from_iter(sets.into_iter().map(|set| (set, statistics(&set))));
    let mut twins = Vec::new();
    for mix in mixes {
        let mut seen = HashMap::new();
        let collides = |(set, statistics): &([i64; 4], [i64; 7])| {
            let key: [i64; 3] =
                std::array::from_fn(|at| mix.get(at).map_or(0, |&it| statistics[it]));
            Some([seen.insert(key, *set)?.to_vec(), set.to_vec()])
        };
        let found = Vec::from_iter(sets.iter().filter_map(collides).take(TWINS_PER_MIX));
        // With every code twice, no xor or parity on top of the mix tells them apart.
        twins.extend(found.first().map(|pair| pair.clone().map(|twin| twin.repeat(2))));
        twins.extend(found);
    }
    // Five items are the fewest with the same codes present and the same sum.
    let [low, middle, high] = [0, 1, 2].map(|step| codes[0] + step);
    twins.push([vec![low, low, middle, high, high], vec![low, middle, middle, middle, high]]);
    twins
}

/// Sequences that differ by a carry, for a key with a digit in `base` for each code or each position.
fn equal_polynomials(codes: &[i64], base: i64, dice: &mut Dice) -> Vec<Twins> {
    let (low, any) = (codes[0], codes[dice.below(codes.len() - 1)]);
    let mut twins = vec![
        [vec![low + 1, low], vec![low, low + base]],
        [vec![low, low + 1], vec![low + base, low]],
    ];
    let run = |code: i64, last: i64| [vec![code; base as usize], vec![last]].concat();
    for code in [low, any].into_iter().filter(|_| base <= LONGEST_RUN) {
        let next = code + 1;
        twins.push([vec![code; base as usize], vec![next]]);
        twins.push([vec![next; base as usize], vec![code]]);
        // And for a count that stops at `base`.
        twins.push([vec![code; base as usize], run(code, code)]);
        twins.push([
            [run(code, code), vec![next; base as usize]].concat(),
            [vec![code; base as usize], run(next, next)].concat(),
        ]);
        twins.push([run(code, next + 1), run(next, next)]);
        twins.push([run(next + 1, code), run(next, next)]);
    }
    twins
}

/// For keys that wrap around, that look at one end only, or that join numbers with nothing between.
fn equal_by_overflow(codes: &[i64]) -> Vec<Twins> {
    let (first, second) = (codes[0], codes[1]);
    let runs =
        |firsts: usize, seconds: usize| [vec![first; firsts], vec![second; seconds]].concat();
    let mut twins =
        vec![[runs(1, 11), runs(11, 1)], [vec![1, 11], vec![11, 1]], [vec![1, 23], vec![12, 3]]];
    for length in [16, 32, 64] {
        let pair = [runs(length + 1, 0), runs(length, 1)];
        twins.push(pair.clone().map(|twin| twin.into_iter().rev().collect()));
        twins.push(pair);
    }
    // A Thue-Morse sequence and its opposite collide in every odd base, modulo 2^32 and 2^64.
    for length in [128u32, 1024] {
        let code = |at: u32, flip: u32| {
            if (at.count_ones() + flip).is_multiple_of(2) { first } else { second }
        };
        twins.push([0, 1].map(|flip| (0..length).map(|at| code(at, flip)).collect()));
    }
    twins
}

/// Draws until two sequences have the same rolling hash. It may run in either direction.
fn equal_remainders(codes: &[i64], base: u64, modulus: u64, dice: &mut Dice) -> Option<[Twins; 2]> {
    const MOST_DRAWS: usize = 300_000;
    let length = 44usize.div_ceil(codes.len().ilog2() as usize).min(modulus.ilog2() as usize + 4);
    let drawn = |seed: u64| {
        let mut dice = Dice::new(seed);
        (0..length).map(move |_| codes[dice.below(codes.len())])
    };
    let mut seen = HashMap::new();
    let twins: Twins = (0..MOST_DRAWS).find_map(|_| {
        let seed = dice.roll();
        let hash =
            drawn(seed).fold(0, |hash, code| (hash * base + code as u64 % modulus) % modulus);
        let twins = [seen.insert(hash, seed)?, seed].map(|seed| drawn(seed).collect());
        (twins[0] != twins[1]).then_some(twins)
    })?;
    Some([twins.clone().map(|twin| twin.into_iter().rev().collect()), twins])
}

fn add(pool: &mut Pool, twins: &[Twins], dice: &mut Dice) -> Result<()> {
    let mut inputs = pool.samples(twins.len() * PLACES_PER_TWINS, dice);
    for (index, input) in inputs.iter_mut().enumerate() {
        place(
            pool.signature,
            input,
            &twins[index / PLACES_PER_TWINS],
            index % PLACES_PER_TWINS,
            dice,
        );
        parts::restore_rules(pool.signature, input);
    }
    pool.add(inputs).map(drop)
}

/// A hash that adds up its children gives the path left-right the same weight as right-left.
fn add_twin_trees(pool: &mut Pool, codes: &[i64], dice: &mut Dice) -> Result<()> {
    let params = pool.signature.params();
    let mut trees = (0..params.len()).filter(|&at| params[at].ty == Type::TREE);
    let (Some(first), Some(second)) = (trees.next(), trees.next()) else { return Ok(()) };
    let mut inputs = pool.samples(PLACES_PER_TWINS, dice);
    for input in &mut inputs {
        let mut nodes = Vec::from_iter((0..3).map(|_| Value::Int(dice.pick(codes))));
        nodes.extend([Value::Null, Value::Int(codes[0]), Value::Int(codes[1])]);
        input[first] = Value::List(nodes.clone());
        nodes.swap(4, 5);
        input[second] = Value::List(nodes);
    }
    pool.add(inputs).map(drop)
}

/// Puts the twins in two of the input's sequences: bare, or among other codes. Where there is only
/// one, they follow each other in it, mirrored or not.
fn place(signature: &Signature, input: &mut [Value], twins: &Twins, way: usize, dice: &mut Dice) {
    let mut sequences = parts::sequences(signature, input);
    dice.shuffle(&mut sequences);
    match &mut sequences[..] {
        [] => {}
        [(param, only)] => {
            let mut second = twins[1].clone();
            if way.is_multiple_of(2) {
                second.reverse();
            }
            **only = parts::sequence(param, &[twins[0].clone(), second].concat());
        }
        [(param, first), (other_param, second), ..] => {
            let padding = if way < 2 { Vec::new() } else { parts::codes(param, first) };
            let (before, after) = padding.split_at(dice.between(0, padding.len()));
            let padded = |twin: &[i64]| [before, twin, after].concat();
            let other = if way == 2 { twins[1].clone() } else { padded(&twins[1]) };
            **first = parts::sequence(param, &padded(&twins[0]));
            **second = parts::sequence(other_param, &other);
        }
    }
}
