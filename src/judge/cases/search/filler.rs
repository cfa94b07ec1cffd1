//! Long runs of items that resemble those of an input, to put between its own.

use super::parts;
use crate::deck::Param;
use crate::kit::{Dice, Value};

/// How a run of numbers or characters goes on.
#[derive(Clone)]
pub enum Codes {
    Cycling(Vec<i64>),
    /// From the first, by the second.
    Counting(i64, i64),
}

impl Codes {
    /// Mostly of codes that are not `present`, so that the run stands in for none of those.
    pub fn choose(param: &Param, present: &[i64], dice: &mut Dice) -> Codes {
        let mut absent = parts::simplest_codes(param, 64);
        let simplest = absent.first().copied().unwrap_or(0);
        absent.retain(|code| !present.contains(code));
        let present = if present.is_empty() { &[simplest] } else { present };
        let (low, high) =
            present.iter().fold((i64::MAX, i64::MIN), |it, &code| (it.0.min(code), it.1.max(code)));
        let (below, above) = (low.saturating_sub(1), high.saturating_add(1));
        let is_text = param.ty.is_text();
        match dice.below(10) {
            0 | 1 => Codes::Cycling(vec![dice.pick(present)]),
            2 => Codes::Cycling(vec![dice.pick(present), dice.pick(present)]),
            _ if absent.is_empty() => Codes::Cycling(vec![dice.pick(present)]),
            3 | 4 if is_text => Codes::Cycling(absent),
            _ if is_text => Codes::Cycling(vec![dice.pick(&absent)]),
            3 | 4 => Codes::Counting(above, 1),
            5 => Codes::Counting(below, -1),
            6 | 7 => Codes::Cycling(vec![dice.pick(&[below, above])]),
            8 => Codes::Cycling(vec![absent[0]]),
            _ => Codes::Cycling(vec![dice.pick(&<[i64; 2]>::from(param.fixed_range()))]),
        }
    }

    pub fn at(&self, step: usize) -> i64 {
        match self {
            Codes::Cycling(codes) => codes[step % codes.len()],
            Codes::Counting(first, stride) => first.saturating_add(stride * step as i64),
        }
    }
}

/// Copies of a row or a call. With a `stride`, each has larger numbers and other words than the last.
pub fn copies(row: &Value, stride: i64, letters: &[i64], count: usize) -> Vec<Value> {
    let copy = |step: usize| {
        let mut row = row.clone();
        row.each_leaf_mut(&mut |leaf| match leaf {
            Value::Int(number) => *number = number.saturating_add(stride * step as i64),
            Value::Str(word) if stride != 0 && letters.len() > 1 => {
                let base = letters.len();
                let digits = std::iter::successors(Some(step), |rest| {
                    Some(rest / base).filter(|it| *it > 0)
                });
                word.extend(digits.map(|rest| parts::letter(letters[rest % base])));
            }
            _ => {}
        });
        row
    };
    (1..=count).map(copy).collect()
}
