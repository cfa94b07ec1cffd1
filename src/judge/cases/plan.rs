//! Which cases to generate: every bound of size and of value, alone and together, over a bed of
//! small random ones.

use super::palette::{Arrangement, Palette};
use crate::deck::{Param, Rule, Signature, Span};
use crate::kit::Dice;

/// How long one length is, within its bounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    Least,
    UpTo(usize),
    Exactly(usize),
    /// The greatest, divided by this.
    Fraction(usize),
}

const MOST: Extent = Extent::Fraction(1);

impl Extent {
    pub fn choose(self, dice: &mut Dice, (least, most): (i64, i64)) -> usize {
        let (least, most) = (least.max(0) as usize, most.max(least).max(0) as usize);
        let wanted = match self {
            Extent::Least => least,
            // The longer of two draws, since the shortest inputs soon repeat.
            Extent::UpTo(cap) => {
                let top = cap.max(least + 1).min(most);
                let length = dice.between(least, top);
                if dice.one_in(2) { length } else { length.max(dice.between(least, top)) }
            }
            Extent::Exactly(length) => length,
            Extent::Fraction(divisor) => most / divisor,
        };
        wanted.clamp(least, most)
    }
}

/// A length that can vary: a parameter's index, and 0 for its outer length or 1 for its inner.
pub type Axis = (usize, usize);

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub extent: Extent,
    /// One length that differs from the rest.
    pub odd: Option<(Axis, Extent)>,
    pub palette: Palette,
    pub arrangement: Arrangement,
    /// Orders the alphabet, so that all parameters favour the same letters. 0 keeps it as written.
    pub letter_seed: u64,
}

impl Plan {
    fn new(extent: Extent, palette: Palette, arrangement: Arrangement) -> Plan {
        Plan { extent, odd: None, palette, arrangement, letter_seed: 0 }
    }

    fn random(dice: &mut Dice, extent: Extent) -> Plan {
        let letter_seed = if dice.one_in(2) { dice.roll() } else { 0 };
        Plan { letter_seed, ..Plan::new(extent, Palette::random(dice), Arrangement::random(dice)) }
    }

    pub fn extent_of(&self, axis: Axis) -> Extent {
        self.odd.filter(|(odd, _)| *odd == axis).map_or(self.extent, |(_, extent)| extent)
    }
}

/// Plans of one size. Those after the essential ones are drawn only if that size proves cheap.
pub struct Family {
    pub plans: Vec<Plan>,
    pub essential: usize,
}

pub fn fixed(signature: &Signature, dice: &mut Dice) -> Vec<Family> {
    let mut families = Vec::new();
    let mut add = |plans: Vec<Plan>, essential: usize| families.push(Family { plans, essential });
    for (cap, count) in [(2, 20), (3, 50), (4, 50), (6, 60), (9, 50), (12, 20), (24, 20)] {
        add(several(dice, Extent::UpTo(cap), count), count);
    }
    for extent in [Extent::Least, Extent::UpTo(3), Extent::Exactly(4)] {
        add(bounds(extent), usize::MAX);
    }
    // Dense where exponential time takes off, then sparse up to the bound.
    for length in [10, 12, 14, 16, 18, 20, 23, 26, 30, 35, 40, 50] {
        add(several(dice, Extent::Exactly(length), 2), 1);
    }
    for (divisor, essential) in [(100, 2), (30, 2), (10, 2), (4, 1)] {
        let mut plans = several(dice, Extent::Fraction(divisor), 4);
        plans[0] = Plan::new(Extent::Fraction(divisor), Palette::Uniform, Arrangement::Random);
        add(plans, essential);
    }
    let axes = axes(signature);
    for &axis in axes.iter().filter(|_| axes.len() > 1) {
        for (extent, odd) in
            [(MOST, Extent::Least), (MOST, Extent::UpTo(3)), (Extent::UpTo(6), MOST)]
        {
            add(
                bounds(extent)
                    .into_iter()
                    .map(|plan| Plan { odd: Some((axis, odd)), ..plan })
                    .collect(),
                1,
            );
        }
    }
    let mut largest = bounds(MOST);
    largest.extend([
        Plan::new(MOST, Palette::Dense, Arrangement::Ascending),
        Plan::new(MOST, Palette::Uniform, Arrangement::Descending),
    ]);
    let essential = largest.len();
    largest.extend(several(dice, MOST, 12).into_iter().chain(several(
        dice,
        Extent::UpTo(usize::MAX),
        40,
    )));
    add(largest, essential);
    families
}

pub fn fresh(dice: &mut Dice) -> Vec<Plan> {
    let mut plans = small(dice);
    plans.extend([Extent::Fraction(10), MOST].map(|extent| Plan::random(dice, extent)));
    plans
}

pub fn small(dice: &mut Dice) -> Vec<Plan> {
    let counts = [(4, 50), (8, 50), (20, 15)];
    counts.into_iter().flat_map(|(cap, count)| several(dice, Extent::UpTo(cap), count)).collect()
}

pub fn tiny(dice: &mut Dice) -> Plan {
    let extent = Extent::UpTo(dice.pick(&[2, 3, 3, 3, 4, 5, 7]));
    Plan::new(extent, Palette::Near(dice.pick(&[1, 2, 3, 5, 9])), Arrangement::Random)
}

fn several(dice: &mut Dice, extent: Extent, count: usize) -> Vec<Plan> {
    (0..count).map(|_| Plan::random(dice, extent)).collect()
}

fn bounds(extent: Extent) -> Vec<Plan> {
    let palettes =
        [Palette::Uniform, Palette::Lowest, Palette::Highest, Palette::Extremes, Palette::Near(2)];
    palettes.map(|palette| Plan::new(extent, palette, Arrangement::Random)).into()
}

fn axes(signature: &Signature) -> Vec<Axis> {
    if let Signature::Design(_) = signature {
        return vec![super::calls::CALLS, super::calls::ARGUMENTS];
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
