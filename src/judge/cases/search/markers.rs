//! Plants a solution's own constants as values. A marker, a delimiter or an "infinity" that a legal
//! input can hold is a bug.

use super::constants::Constants;
use super::parts;
use super::pool::Pool;
use crate::deck::{self, Signature};
use crate::kit::{Dice, Value};
use anyhow::Result;

const DRAWS_PER_CONSTANT: usize = 150;
const MOST_DRAWS: usize = 1200;
/// Dense inputs are full of the numbers up to this.
const COMMON: u64 = 2;

#[derive(Clone, Copy)]
enum Marker<'a> {
    Number(i64),
    Text(&'a str),
}

pub fn add(pool: &mut Pool, constants: &Constants, dice: &mut Dice) -> Result<()> {
    let numbers = constants.numbers.iter().filter(|number| number.unsigned_abs() > COMMON);
    let texts = constants.texts.iter().map(|text| Marker::Text(text));
    let markers = Vec::from_iter(numbers.map(|&number| Marker::Number(number)).chain(texts));
    let mut inputs = pool.samples(MOST_DRAWS.min(DRAWS_PER_CONSTANT * markers.len()), dice);
    for (input, &marker) in inputs.iter_mut().zip(markers.iter().cycle()) {
        plant(pool.signature, input, marker, dice);
        parts::restore_rules(pool.signature, input);
    }
    // A hook need only cope with what the generator might draw.
    inputs.retain(|input| deck::check_input(pool.signature, input).is_ok());
    pool.add_planting(inputs, 4, dice).map(drop)
}

fn plant(signature: &Signature, input: &mut [Value], marker: Marker, dice: &mut Dice) {
    let has = |is_text: bool| {
        signature.all_params().any(|it| parts::holds_values(it) && it.ty.is_text() == is_text)
    };
    match marker {
        Marker::Number(number) if has(false) && !(has(true) && dice.one_in(2)) => {
            plant_code(signature, input, number, false, dice)
        }
        Marker::Number(number) if dice.one_in(4) => {
            insert(signature, input, &number.to_string(), dice)
        }
        Marker::Number(number) => plant_code(signature, input, number, true, dice),
        Marker::Text(text) if text.chars().count() > 1 && !dice.one_in(3) => {
            insert(signature, input, text, dice)
        }
        Marker::Text(text) => {
            let letter = dice.pick(&Vec::from_iter(text.chars()));
            plant_code(signature, input, letter as i64, true, dice)
        }
    }
}

/// Changes the input's characters, or else its numbers.
fn plant_code(
    signature: &Signature,
    input: &mut [Value],
    constant: i64,
    is_text: bool,
    dice: &mut Dice,
) {
    let mut arguments = parts::arguments(signature, input);
    arguments.retain(|(param, _)| parts::holds_values(param) && param.ty.is_text() == is_text);
    let mut codes =
        Vec::from_iter(arguments.iter().flat_map(|(param, it)| parts::codes(param, it)));
    if codes.is_empty() {
        return;
    }
    rework(&mut codes, constant, dice);
    let mut codes = codes.into_iter();
    for (param, value) in arguments {
        parts::map_codes(param, value, &mut |old| codes.next().unwrap_or(old));
    }
}

fn rework(codes: &mut [i64], constant: i64, dice: &mut Dice) {
    let near = constant.saturating_add(dice.pick(&[0, 0, 0, 0, 0, 0, 1, -1]));
    let marker = if dice.one_in(6) { near.saturating_neg() } else { near };
    let (place, other_place) = (dice.below(codes.len()), dice.below(codes.len()));
    let (old, other) = (codes[place], codes[other_place]);
    // What a code becomes when the constant is a modulus, a mask or an offset.
    let disguised =
        dice.pick(&[other.saturating_add(near), other.saturating_sub(near), other ^ constant]);
    let mut replace_all = |from: i64, to: i64| {
        codes.iter_mut().filter(|code| **code == from).for_each(|code| *code = to)
    };
    match dice.below(11) {
        0 | 1 => replace_all(old, marker),
        2 | 3 => replace_all(old, disguised),
        // The same, for a constant that spans most of the range.
        8 => {
            let below = other.saturating_sub(near / 2);
            (codes[other_place], codes[place]) = (below, below.saturating_add(near));
        }
        4 => codes[place] = marker,
        5 => codes[place] = disguised,
        6 => codes[place] = marker.saturating_sub(other),
        7 => codes.iter_mut().filter(|_| !dice.one_in(4)).for_each(|code| *code = marker),
        // A shift keeps every order and every tie.
        _ => codes.iter_mut().for_each(|it| *it = it.saturating_sub(old).saturating_add(marker)),
    }
}

/// Puts the text, or a part that may join up with the next one, into some of the input's strings.
fn insert(signature: &Signature, input: &mut [Value], text: &str, dice: &mut Dice) {
    let marker = Vec::from_iter(text.chars().map(|letter| letter as i64));
    let mut strings = parts::sequences(signature, input);
    strings.retain(|(param, _)| param.ty.is_text());
    dice.shuffle(&mut strings);
    for (param, value) in strings.into_iter().take(dice.between(1, 2)) {
        let mut codes = if dice.one_in(3) { Vec::new() } else { parts::codes(param, value) };
        let (anywhere, cut) = (dice.between(0, codes.len()), dice.between(1, marker.len()));
        let at = dice.pick(&[0, anywhere, codes.len()]);
        let part = dice.pick(&[&marker[..], &marker[..], &marker[..cut], &marker[cut - 1..]]);
        codes.splice(at..at, part.iter().copied());
        *value = parts::sequence(param, &codes);
    }
}
