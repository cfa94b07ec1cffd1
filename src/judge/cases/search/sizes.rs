//! Inputs that outgrow a cap, a window or a counter: of common sizes, and of those that a solution names.

use super::constants::Constants;
use super::pool::Pool;
use super::stretch::{Keep, Stretch};
use super::{parts, winding};
use crate::deck::{self, Param, Rule, Signature, Span};
use crate::judge::cases::distribution::Distribution;
use crate::judge::cases::draw;
use crate::judge::cases::spec::{self, ARGUMENTS, Axis, CaseSpec, Length};
use crate::kit::{Dice, Value};
use anyhow::Result;

/// Lengths of a run, each with how many inputs get it.
const COMMON_GAPS: [(usize, usize); 5] = [(17, 30), (33, 20), (70, 12), (130, 6), (1100, 4)];
const COMMON_COUNTS: [(usize, usize); 2] = [(256, 8), (65_536, 2)];
const COMMON_GRID_SIDES: [(usize, usize); 4] = [(7, 24), (11, 24), (21, 8), (47, 4)];
/// Dense inputs are longer than this anyway.
const LEAST_NAMED: i64 = 8;
/// The inputs for one constant have about this many items together, and those for all of them the second.
const ITEMS_PER_CONSTANT: usize = 12_000;
const MOST_ITEMS: usize = 600_000;

pub fn add_common(pool: &mut Pool, dice: &mut Dice) -> Result<()> {
    let stretches = Stretches::find(pool, 600, dice)?;
    for (gap, wanted) in COMMON_GAPS {
        add_stretched(pool, &stretches.far_apart, gap, wanted, dice)?;
    }
    for (count, wanted) in COMMON_COUNTS {
        add_stretched(pool, &stretches.counted, count, wanted, dice)?;
    }
    COMMON_GRID_SIDES.iter().try_for_each(|&(side, wanted)| add_winding(pool, side, wanted, dice))
}

pub fn add_for(constants: &Constants, pool: &mut Pool, dice: &mut Dice) -> Result<()> {
    let longest = longest(pool.signature);
    let cells =
        pool.signature.all_params().filter(|it| it.is_grid()).map(|_| longest * longest / 2);
    let most = cells.fold(longest, usize::max) as i64;
    let named = constants.numbers.iter().filter(|number| (LEAST_NAMED..=most).contains(*number));
    let sizes = Vec::from_iter(named.rev().map(|&number| number as usize));
    if sizes.is_empty() {
        return Ok(());
    }
    let stretches = Stretches::find(pool, 150, dice)?;
    let mut items = 0;
    for size in sizes {
        let wanted = (ITEMS_PER_CONSTANT / size).clamp(3, 12);
        if items > MOST_ITEMS {
            break;
        }
        items += size * (2 * wanted + 3);
        add_stretched(pool, &stretches.far_apart, size + 1, wanted, dice)?;
        add_stretched(pool, &stretches.counted, size, wanted.div_ceil(2), dice)?;
        add_drawn(pool, size, wanted.div_ceil(4), dice)?;
        // A corridor fills half of its grid.
        add_winding(pool, (2 * size).isqrt() + 4, wanted, dice)?;
    }
    Ok(())
}

/// Stretches that are worth making long. The reference tells, on short runs.
struct Stretches {
    /// The answer needs what is on both sides of the run.
    far_apart: Vec<Stretch>,
    /// The run changes the answer, so a count of it that wraps to zero shows.
    counted: Vec<Stretch>,
}

impl Stretches {
    fn find(pool: &mut Pool, tries: usize, dice: &mut Dice) -> Result<Stretches> {
        const SHORT_RUN: usize = 9;
        let mut found = Stretches { far_apart: Vec::new(), counted: Vec::new() };
        if longest(pool.signature) < 2 * SHORT_RUN {
            return Ok(found);
        }
        let samples = pool.samples(tries, dice).into_iter();
        let tried = Vec::from_iter(samples.map(|input| Stretch { input, seed: dice.roll() }));
        let trials = |stretch: &Stretch| {
            let stretched = [Keep::All, Keep::Before, Keep::After]
                .map(|keep| stretch.by(pool.signature, SHORT_RUN, keep));
            [stretch.input.clone()].into_iter().chain(stretched)
        };
        let trials = tried.iter().flat_map(trials).collect();
        let answers = answers(pool, trials)?;
        let mut lengthened = Vec::new();
        for (stretch, answers) in tried.into_iter().zip(answers.chunks(4)) {
            let [own, all @ Some(_), before, after] = answers else { continue };
            if all != own {
                found.counted.push(Stretch { input: stretch.input.clone(), ..stretch });
            }
            if all != before && all != after {
                if all == own { &mut found.far_apart } else { &mut lengthened }.push(stretch);
            }
        }
        // A run that adds nothing to the answer hides nothing either, so such runs are the best.
        lengthened.truncate(found.far_apart.len().max(12));
        found.far_apart.append(&mut lengthened);
        Ok(found)
    }
}

/// `None` for an input that is illegal.
fn answers(pool: &mut Pool, inputs: Vec<Vec<Value>>) -> Result<Vec<Option<Value>>> {
    let inputs = pool.oracle.legal_each(inputs)?;
    let are_legal = Vec::from_iter(inputs.iter().map(Option::is_some));
    let legal = Vec::from_iter(inputs.into_iter().flatten());
    let mut answered = pool.oracle.answer_each(&legal)?;
    let answer = |is_legal: bool| {
        let next = is_legal.then(|| answered.next()).flatten().transpose()?;
        Ok(next.flatten().map(|(_, answer)| answer))
    };
    are_legal.into_iter().map(answer).collect()
}

fn add_stretched(
    pool: &mut Pool,
    stretches: &[Stretch],
    count: usize,
    wanted: usize,
    dice: &mut Dice,
) -> Result<()> {
    if count >= longest(pool.signature) {
        return Ok(());
    }
    let (mut added, start) = (0, dice.below(stretches.len()));
    for stretch in stretches[start..].iter().chain(&stretches[..start]).take(4 + 3 * wanted) {
        added += usize::from(pool.add_large(stretch.by(pool.signature, count, Keep::All))?);
        if added == wanted {
            break;
        }
    }
    Ok(())
}

/// Random inputs in which one length is `size`, or next to it.
fn add_drawn(pool: &mut Pool, size: usize, rounds: usize, dice: &mut Dice) -> Result<()> {
    let signature = pool.signature;
    for axis in spec::axes(signature) {
        let lengths = [size + 1, size, size - 1].into_iter().cycle().take(3 * rounds);
        for length in lengths.filter(|&length| length <= greatest_length(signature, axis)) {
            let mut spec = CaseSpec::random(dice, Length::UpTo(4));
            spec.exception = Some((axis, Length::Exactly(length)));
            let drawn = vec![(draw::input(signature, &spec, dice), dice.roll())];
            for input in pool.oracle.plant_each(drawn)? {
                pool.add_large(input)?;
            }
        }
        // With all else at its least, the answer is often the size itself.
        if size <= greatest_length(signature, axis) {
            let exception = Some((axis, Length::Exactly(size)));
            let spec = CaseSpec {
                exception,
                distribution: Distribution::Lowest,
                ..CaseSpec::random(dice, Length::Least)
            };
            pool.add_large(draw::input(signature, &spec, dice))?;
        }
    }
    Ok(())
}

fn add_winding(pool: &mut Pool, side: usize, wanted: usize, dice: &mut Dice) -> Result<()> {
    const LEAST_SIDE: usize = 5;
    let signature = pool.signature;
    let Some(index) = signature.params().iter().position(Param::is_grid) else { return Ok(()) };
    let param = &signature.params()[index];
    let rows = side.min(greatest_length(signature, (index, 0)));
    let columns = if param.has(Rule::Square) {
        rows
    } else {
        side.min(greatest_length(signature, (index, 1)))
    };
    if rows.min(columns) < LEAST_SIDE.max(side / 2) {
        return Ok(());
    }
    for mut input in pool.samples(wanted, dice) {
        let present = parts::codes(param, &input[index]);
        input[index] = winding::grid(param, (rows, columns), &present, dice);
        pool.add_large(input)?;
    }
    Ok(())
}

fn longest(signature: &Signature) -> usize {
    spec::axes(signature)
        .into_iter()
        .map(|axis| greatest_length(signature, axis))
        .max()
        .unwrap_or(0)
}

fn greatest_length(signature: &Signature, axis: Axis) -> usize {
    let greatest = |span: Option<&Span>, earlier: &[Param]| {
        span.and_then(|span| deck::greatest(span, earlier))
            .map_or(0, |most| most.clamp(0, 1 << 20) as usize)
    };
    match signature {
        Signature::Design(_) if axis == ARGUMENTS => {
            signature.all_params().map(|param| greatest(param.len.as_ref(), &[])).max().unwrap_or(0)
        }
        Signature::Design(class) => greatest(class.calls.as_ref(), &[]),
        _ => {
            let (earlier, param) = (&signature.params()[..axis.0], &signature.params()[axis.0]);
            let outer = param.len.as_ref().or(param.values.as_ref());
            greatest(if axis.1 == 0 { outer } else { param.inner_len.as_ref() }, earlier)
        }
    }
}
