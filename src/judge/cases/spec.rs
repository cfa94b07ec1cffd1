//! Which cases to generate: every bound of size and of value, alone and together, and many
//! small random ones.

use super::distribution::{Arrangement, Distribution};
use crate::deck::{Param, Rule, Signature, Span, greatest};
use crate::kit::Dice;

/// How long one length is, within its bounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    Least,
    UpTo(usize),
    Exactly(usize),
    /// The greatest, divided by this.
    Fraction(usize),
}

const MOST: Length = Length::Fraction(1);

/// Drawing more than this would outlast the compiler in every check. Fixed cases reach the bounds.
const MOST_FRESH_ITEMS: usize = 25_000;

impl Length {
    pub fn choose(self, dice: &mut Dice, (least, most): (i64, i64)) -> usize {
        let (least, most) = (least.max(0) as usize, most.max(least).max(0) as usize);
        let wanted = match self {
            Length::Least => least,
            // The longer of two draws, since the shortest inputs soon repeat.
            Length::UpTo(cap) => {
                let top = cap.max(least + 1).min(most);
                let length = dice.between(least, top);
                if dice.one_in(2) { length } else { length.max(dice.between(least, top)) }
            }
            Length::Exactly(length) => length,
            Length::Fraction(divisor) => most / divisor,
        };
        wanted.clamp(least, most)
    }
}

/// A length that can vary: a parameter's index, and 0 for its outer length or 1 for its inner.
pub type Axis = (usize, usize);

/// A design card's axes: how many calls there are, and how long their arguments are.
pub const CALLS: Axis = (0, 0);
pub const ARGUMENTS: Axis = (0, 1);

#[derive(Clone, Copy, Debug)]
pub struct CaseSpec {
    pub length: Length,
    /// One length that differs from the rest.
    pub exception: Option<(Axis, Length)>,
    pub distribution: Distribution,
    pub arrangement: Arrangement,
    /// Orders the alphabet, so that all parameters favour the same letters. 0 keeps it as written.
    pub letter_seed: u64,
}

impl CaseSpec {
    fn new(length: Length, distribution: Distribution, arrangement: Arrangement) -> CaseSpec {
        CaseSpec { length, exception: None, distribution, arrangement, letter_seed: 0 }
    }

    pub fn random(dice: &mut Dice, length: Length) -> CaseSpec {
        let letter_seed = if dice.one_in(2) { dice.roll() } else { 0 };
        CaseSpec {
            letter_seed,
            ..CaseSpec::new(length, Distribution::random(dice), Arrangement::random(dice))
        }
    }

    pub fn length_of(&self, axis: Axis) -> Length {
        self.exception.filter(|(other, _)| *other == axis).map_or(self.length, |(_, length)| length)
    }
}

/// Specs of one size. Those after the essential ones are drawn only if that size proves cheap.
pub struct SizeGroup {
    pub specs: Vec<CaseSpec>,
    pub essential: usize,
}

pub fn fixed(signature: &Signature, dice: &mut Dice) -> Vec<SizeGroup> {
    let mut groups = Vec::new();
    let mut add =
        |specs: Vec<CaseSpec>, essential: usize| groups.push(SizeGroup { specs, essential });
    for (cap, count) in [(2, 20), (3, 50), (4, 50), (6, 60), (9, 50), (12, 20), (24, 20)] {
        add(random_specs(dice, Length::UpTo(cap), count), count);
    }
    for length in [Length::Least, Length::UpTo(3), Length::Exactly(4)] {
        add(boundary_specs(length), usize::MAX);
    }
    // Dense where exponential time takes off, then sparse up to the bound.
    for length in [10, 12, 14, 16, 18, 20, 23, 26, 30, 35, 40, 50] {
        add(random_specs(dice, Length::Exactly(length), 2), 1);
    }
    for (divisor, essential) in [(100, 2), (30, 2), (10, 2), (4, 1)] {
        let mut specs = random_specs(dice, Length::Fraction(divisor), 4);
        specs[0] =
            CaseSpec::new(Length::Fraction(divisor), Distribution::Uniform, Arrangement::Random);
        add(specs, essential);
    }
    let axes = axes(signature);
    for &axis in axes.iter().filter(|_| axes.len() > 1) {
        for (length, exception) in
            [(MOST, Length::Least), (MOST, Length::UpTo(3)), (Length::UpTo(6), MOST)]
        {
            add(
                boundary_specs(length)
                    .into_iter()
                    .map(|spec| CaseSpec { exception: Some((axis, exception)), ..spec })
                    .collect(),
                1,
            );
        }
    }
    let mut largest = boundary_specs(MOST);
    largest.extend([
        CaseSpec::new(MOST, Distribution::Dense, Arrangement::Ascending),
        CaseSpec::new(MOST, Distribution::Uniform, Arrangement::Descending),
    ]);
    let essential = largest.len();
    largest.extend(random_specs(dice, MOST, 12).into_iter().chain(random_specs(
        dice,
        Length::UpTo(usize::MAX),
        40,
    )));
    add(largest, essential);
    groups
}

pub fn fresh(signature: &Signature, dice: &mut Dice) -> Vec<CaseSpec> {
    let mut specs = small(dice);
    let divisor = most_items(signature).div_ceil(MOST_FRESH_ITEMS).max(1);
    let large = [10 * divisor, divisor].map(Length::Fraction);
    specs.extend(large.map(|length| CaseSpec::random(dice, length)));
    specs
}

/// Roughly, in the largest input.
fn most_items(signature: &Signature) -> usize {
    let most = |span: &Option<Span>, earlier: &[Param]| {
        span.as_ref()
            .and_then(|span| greatest(span, earlier))
            .map_or(1, |most| most.max(1) as usize)
    };
    let params = signature.params();
    let of_param = |(index, param): (usize, &Param)| {
        let all = most(&param.len, &params[..index]) * most(&param.inner_len, &params[..index]);
        all.min(param.total_len.unwrap_or(all))
    };
    match signature {
        Signature::Design(class) => 3 * most(&class.calls, &[]),
        _ => params.iter().enumerate().map(of_param).sum(),
    }
}

fn small(dice: &mut Dice) -> Vec<CaseSpec> {
    let counts = [(4, 50), (8, 50), (20, 15)];
    counts
        .into_iter()
        .flat_map(|(cap, count)| random_specs(dice, Length::UpTo(cap), count))
        .collect()
}

pub fn tiny(dice: &mut Dice) -> CaseSpec {
    let length = Length::UpTo(dice.pick(&[2, 3, 3, 3, 4, 5, 7]));
    CaseSpec::new(length, Distribution::Near(dice.pick(&[1, 2, 3, 5, 9])), Arrangement::Random)
}

fn random_specs(dice: &mut Dice, length: Length, count: usize) -> Vec<CaseSpec> {
    (0..count).map(|_| CaseSpec::random(dice, length)).collect()
}

fn boundary_specs(length: Length) -> Vec<CaseSpec> {
    let distributions = [
        Distribution::Uniform,
        Distribution::Lowest,
        Distribution::Highest,
        Distribution::Extremes,
        Distribution::Near(2),
    ];
    distributions
        .map(|distribution| CaseSpec::new(length, distribution, Arrangement::Random))
        .into()
}

pub fn axes(signature: &Signature) -> Vec<Axis> {
    if let Signature::Design(_) = signature {
        return vec![CALLS, ARGUMENTS];
    }
    let varies = |span: Option<&Span>| span.is_some_and(|span| span.0 != span.1);
    let of_param = |(index, param): (usize, &Param)| {
        let outer = param.len.as_ref().or(param.values.as_ref().filter(|_| param.has(Rule::Size)));
        [
            varies(outer).then_some((index, 0)),
            varies(param.inner_len.as_ref()).then_some((index, 1)),
        ]
    };
    signature.params().iter().enumerate().flat_map(of_param).flatten().collect()
}
