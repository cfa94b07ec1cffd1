//! Reads a growth class from a ladder. A slope is that of log time on log n: 2 for O(n^2).

use crate::deck::GrowthClass;
use crate::judge::judgement::{Ladder, Rung};
use std::time::Duration;

/// Above the expected slope. A factor of log n, or a table that outgrows a cache, adds less.
const SUSPICIOUS: f64 = 0.3;
/// Each of the last two steps must be this much too steep, since a threshold bends only one.
const SLOWER_EACH: f64 = 0.45;
const SLOWER_BOTH: f64 = 0.6;
/// A call's fixed cost flattens a ladder, so a slope may fall this far short of its class.
const FLATTENED: f64 = 0.5;
/// A class below the expected one is claimed only on times that dwarf that fixed cost.
const SUBSTANTIAL: Duration = Duration::from_micros(10);
/// Building a larger argument leaves caches colder, which can add less than this to any call.
const LEAST_RISE: Duration = Duration::from_nanos(300);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    Within(GrowthClass),
    Slower(GrowthClass),
    /// Too steep to clear, and not steep enough to accuse.
    Suspicious,
    Unclear,
}

pub fn read(ladder: &Ladder, expected: GrowthClass) -> Reading {
    let [.., low, middle, top] = &ladder.rungs[..] else { return Reading::Unclear };
    if ladder.rungs.iter().any(|rung| rung.time.is_zero()) {
        return Reading::Unclear;
    }
    let slope = |from: &Rung, to: &Rung| {
        let total = to.time.div_duration_f64(from.time).log(to.n as f64 / from.n as f64);
        total - f64::from(ladder.is_per_call)
    };
    let (earlier, last, both) = (slope(low, middle), slope(middle, top), slope(low, top));
    let allowed = f64::from(expected.degree());
    if earlier.min(last) >= allowed + SLOWER_EACH && both >= allowed + SLOWER_BOTH {
        let measured = match last > 3.5 && last > 1.4 * earlier {
            true => GrowthClass::Exponential,
            // The gentler step names it, since the other may hold a jump.
            false => GrowthClass::of_degree(earlier.min(last).round().max(allowed + 1.0) as u32),
        };
        let is_named = measured.degree() > expected.degree();
        return if is_named { Reading::Slower(measured) } else { Reading::Unclear };
    }
    if expected.degree() == 0 && !ladder.is_per_call {
        return read_rise(ladder, [low, middle, top], expected);
    }
    if both > allowed + SUSPICIOUS || last > allowed + SLOWER_EACH {
        return Reading::Suspicious;
    }
    match both.round() {
        _ if both.max(last) >= allowed - FLATTENED => Reading::Within(expected),
        // A flat ladder proves nothing: the work may be on another thread, or remembered.
        degree @ 1.0.. if (both - degree).abs() <= SUSPICIOUS && low.time >= SUBSTANTIAL => {
            Reading::Within(GrowthClass::of_degree(degree as u32))
        }
        _ => Reading::Unclear,
    }
}

/// A scan of thousands of items can cost less than reading the clock, which flattens every slope.
/// So this looks at what each doubling adds: the same for O(log n), and twice as much for O(n).
fn read_rise(ladder: &Ladder, [low, middle, top]: [&Rung; 3], expected: GrowthClass) -> Reading {
    let fixed_cost = ladder.rungs.iter().map(|rung| rung.time).min().unwrap_or_default();
    let rise = top.time - fixed_cost;
    let (earlier, last) =
        (middle.time.saturating_sub(low.time), top.time.saturating_sub(middle.time));
    let is_doubling = earlier >= rise / 7 && last >= earlier.mul_f64(1.4);
    if is_doubling && rise >= LEAST_RISE.max(fixed_cost / 2) {
        Reading::Slower(GrowthClass::Linear)
    } else if rise >= (LEAST_RISE / 2).max(fixed_cost / 4) {
        Reading::Suspicious
    } else {
        Reading::Within(expected)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use GrowthClass::*;

    /// Of five doubling sizes, with `nanoseconds` and a call's fixed cost.
    fn ladder(top: usize, nanoseconds: impl Fn(f64) -> f64) -> Ladder {
        let rung = |halvings| {
            let n: usize = top >> halvings;
            let time = Duration::from_secs_f64((300.0 + nanoseconds(n as f64)) / 1e9);
            Rung { n, size: Vec::new(), time }
        };
        Ladder { rungs: (0..5).rev().map(rung).collect(), is_per_call: false }
    }

    #[test]
    fn each_class_is_named_and_a_logarithm_is_forgiven() {
        let (search, sort) = (ladder(5000, |n| 9.0 * n.log2()), ladder(512, |n| 9.0 * n * n.ln()));
        assert_eq!(read(&search, Logarithmic), Reading::Within(Logarithmic));
        assert_eq!(read(&sort, Linear), Reading::Within(Linear));
        assert_eq!(read(&ladder(5000, |n| n / 2.0), Logarithmic), Reading::Slower(Linear));
        assert_eq!(read(&ladder(512, |n| n * n), NLogN), Reading::Slower(Quadratic));
        assert_eq!(read(&ladder(128, |n| n.powi(3)), Linear), Reading::Slower(Cubic));
        assert_eq!(
            read(&ladder(24, |n| 90.0 * 1.6f64.powf(n)), Linear),
            Reading::Slower(Exponential)
        );
        assert_eq!(read(&ladder(2048, |n| 90.0 * n), Quadratic), Reading::Within(Linear));
    }

    #[test]
    fn a_scan_shows_through_the_cost_of_the_clock() {
        assert_eq!(read(&ladder(5000, |n| 1000.0 + n / 4.0), Logarithmic), Reading::Slower(Linear));
        assert_eq!(read(&ladder(5000, |n| 900.0 * n.log2()), Logarithmic), Reading::Suspicious);
    }

    #[test]
    fn one_jump_or_a_flat_ladder_says_nothing() {
        let outgrows_a_cache = ladder(4096, |n| n * if n > 3000.0 { 80.0 } else { 10.0 });
        assert_eq!(read(&outgrows_a_cache, Linear), Reading::Suspicious);
        assert_eq!(read(&ladder(4096, |_| 50_000.0), Linear), Reading::Unclear);
        assert_eq!(read(&ladder(4096, |_| -300.0), Logarithmic), Reading::Unclear);
    }

    #[test]
    fn a_jump_does_not_raise_the_class() {
        let jumps = ladder(256, |n| n * n * if n > 100.0 { 30.0 } else { 10.0 });
        assert_eq!(read(&jumps, Linear), Reading::Slower(Quadratic));
    }

    #[test]
    fn a_class_is_read_call_by_call() {
        let calls =
            |each: fn(f64) -> f64| Ladder { is_per_call: true, ..ladder(1024, |n| n * each(n)) };
        assert_eq!(read(&calls(|n| 9.0 * n.ln()), Logarithmic), Reading::Within(Logarithmic));
        assert_eq!(read(&calls(|n| n), Logarithmic), Reading::Slower(Linear));
    }
}
