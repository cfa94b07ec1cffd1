//! Which values a case holds, and in what order.

use crate::kit::Dice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Distribution {
    /// Within this distance of zero, or of the bound nearest to it.
    Near(i64),
    /// From a fifth of this up to it: values of one magnitude, with no 0 or 1 to make things easy.
    Band(i64),
    Negative,
    Positive,
    Uniform,
    /// About as many values as items: repeats and consecutive runs.
    Dense,
    /// A handful of values from anywhere.
    Few,
    /// One value, with a sprinkling of others.
    Mostly,
    Lowest,
    Highest,
    Extremes,
    /// Powers of two and their neighbours.
    Powers,
}

impl Distribution {
    pub fn random(dice: &mut Dice) -> Distribution {
        use Distribution::*;
        let near = Near(dice.pick(&[1, 1, 2, 2, 3, 5, 9, 30]));
        let other = dice.pick(&[
            Negative, Positive, Uniform, Uniform, Dense, Dense, Few, Mostly, Mostly, Extremes,
            Powers,
        ]);
        if dice.one_in(2) { near } else { other }
    }

    pub fn is_bound(self) -> bool {
        matches!(self, Distribution::Lowest | Distribution::Highest)
    }

    pub fn numbers(self, dice: &mut Dice, (least, most): (i64, i64), count: usize) -> Vec<i64> {
        let most = most.max(least);
        let pivot = 0.clamp(least, most);
        let around = |below: i64, above: i64| {
            (pivot.saturating_sub(below).max(least), pivot.saturating_add(above).min(most))
        };
        let pool: Vec<i64> = match self {
            Distribution::Few => (0..dice.between(2, 4)).map(|_| dice.long(least, most)).collect(),
            Distribution::Mostly => {
                let (low, high) = around(2, 2);
                let mut pool = vec![dice.long(low, high); dice.between(3, 12)];
                pool.extend((0..2).map(|_| dice.long(low, high)).chain([low, high]));
                pool
            }
            Distribution::Extremes => vec![
                least,
                least,
                least.saturating_add(1),
                pivot,
                most.saturating_sub(1),
                most,
                most,
            ],
            Distribution::Powers => {
                let powers = (0..63).flat_map(|bits| [(1 << bits) - 1, 1 << bits, -(1 << bits)]);
                powers.filter(|power| (least..=most).contains(power)).chain([pivot]).collect()
            }
            _ => Vec::new(),
        };
        let (low, high) = match self {
            Distribution::Near(radius) => around(radius, radius),
            Distribution::Band(top) => (around(0, top / 5).1, around(0, top).1),
            Distribution::Negative if least < 0 => (around(9, 0).0, most.min(-1)),
            Distribution::Positive => (1.clamp(least, most), around(0, 9).1),
            Distribution::Dense if least < 0 => around(count as i64 / 2 + 1, count as i64 / 2 + 1),
            Distribution::Dense => around(0, count as i64 + 1),
            Distribution::Lowest => (least, least),
            Distribution::Highest => (most, most),
            _ => (least, most),
        };
        (0..count)
            .map(|_| {
                if pool.is_empty() {
                    dice.long(low, high)
                } else {
                    dice.pick(&pool).clamp(least, most)
                }
            })
            .collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrangement {
    Random,
    Ascending,
    Descending,
    /// Up, then down.
    Mountain,
    Mirrored,
    Periodic,
}

impl Arrangement {
    pub fn random(dice: &mut Dice) -> Arrangement {
        use Arrangement::*;
        if dice.one_in(4) {
            dice.pick(&[Ascending, Descending, Mountain, Mirrored, Periodic])
        } else {
            Random
        }
    }

    /// Repeats nothing when `keeps_items` is set.
    pub fn apply(self, dice: &mut Dice, numbers: &mut [i64], keeps_items: bool) {
        let count = numbers.len();
        match self {
            Arrangement::Ascending => numbers.sort_unstable(),
            Arrangement::Descending => numbers.sort_unstable_by(|left, right| right.cmp(left)),
            Arrangement::Mountain => {
                let (up, down) = numbers.split_at_mut(dice.between(0, count));
                Arrangement::Ascending.apply(dice, up, true);
                Arrangement::Descending.apply(dice, down, true);
            }
            Arrangement::Mirrored if !keeps_items => {
                (0..count / 2).for_each(|index| numbers[count - 1 - index] = numbers[index])
            }
            Arrangement::Periodic if !keeps_items => {
                let period = dice.between(2, 4);
                (period..count).for_each(|index| numbers[index] = numbers[index - period]);
            }
            _ => {}
        }
    }
}

/// From `whole` up to the next number: either end nearly, a few decimals, or many. It has at most
/// 15 digits, which JSON carries without loss.
pub fn with_fraction(whole: i64, dice: &mut Dice) -> f64 {
    let room = 14u32.saturating_sub(whole.unsigned_abs().checked_ilog10().unwrap_or(0));
    let any = dice.between(0, room as usize) as u32;
    let scale = 10i64.pow(dice.pick(&[0, 1, 2, 5, any, any, room]).min(room));
    let anywhere = dice.long(0, scale - 1);
    let fraction = dice.pick(&[1, scale - 1, scale / 2, anywhere, anywhere, anywhere]);
    (whole * scale + fraction.min(scale - 1)) as f64 / scale as f64
}

/// Nudges equal numbers apart without leaving the bounds, and shuffles them.
pub fn make_distinct(dice: &mut Dice, numbers: &mut Vec<i64>, (least, most): (i64, i64)) {
    numbers.truncate(most.abs_diff(least).saturating_add(1) as usize);
    numbers.sort_unstable();
    spread(numbers, (least, most));
    dice.shuffle(numbers);
}

/// Makes ascending numbers rise strictly. They stay within the bounds if there is room.
pub fn spread(numbers: &mut [i64], (least, most): (i64, i64)) {
    let mut floor = least;
    for number in numbers.iter_mut() {
        *number = floor.max(*number);
        floor = number.saturating_add(1);
    }
    let mut ceiling = most;
    for number in numbers.iter_mut().rev() {
        *number = ceiling.min(*number);
        ceiling = number.saturating_sub(1);
    }
}
