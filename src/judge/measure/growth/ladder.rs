//! Times a solution on a card's hard shape, at sizes that double.

use crate::deck::{self, Card, HardShape, Signature};
use crate::judge::judgement::{Ladder, Rung};
use crate::judge::program::{Outcome, Runner};
use crate::kit::{Dice, Value, wire};
use anyhow::Result;
use std::time::Duration;

const MOST_RUNGS: usize = 5;
/// The search for the top starts this many doublings below the card's `up_to`.
const MOST_DOUBLINGS: u32 = 7;
/// Where one step multiplies the time by more, the next is a short one: it may be exponential.
const STEEP: u32 = 12;
/// A call as long as this is well clear of the clock's own cost.
const MEASURABLE: Duration = Duration::from_micros(25);
/// Past either of these, making an input costs more than most calls.
const LARGE_N: usize = 700;
const LARGE_SIZE: usize = 4000;
const LEAST_ROUNDS: usize = 3;

/// How much to spend on one ladder.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The top is the first size whose call takes this long.
    enough_time: Duration,
    /// Or the first where the input is large, if its time is measurable.
    stops_when_large: bool,
    /// The share of `up_to` that the top may reach.
    percent: usize,
    rounds: usize,
    /// For telling O(log n) from O(n), where a call may take under a microsecond.
    rounds_if_brief: usize,
}

impl Effort {
    pub const QUICK: Effort = Effort {
        enough_time: Duration::from_millis(1),
        stops_when_large: true,
        percent: 100,
        rounds: LEAST_ROUNDS,
        rounds_if_brief: 5,
    };
    /// Each has other sizes, so that a table's resizing or a collection falls elsewhere.
    pub const CAREFUL: [Effort; 3] =
        [Effort::careful(100), Effort::careful(90), Effort::careful(80)];

    const fn careful(percent: usize) -> Effort {
        let enough_time = Duration::from_millis(8);
        Effort { enough_time, stops_when_large: false, percent, rounds: 7, rounds_if_brief: 25 }
    }
}

pub struct Climber<'run, 'card> {
    runner: &'run mut Runner<'card>,
    card: &'card Card,
    pub shape: &'card HardShape,
    dice: Dice,
    rounds_so_far: usize,
}

impl<'run, 'card> Climber<'run, 'card> {
    /// `None` where the card has no hard shape.
    pub fn new(runner: &'run mut Runner<'card>, seed: u64) -> Option<Self> {
        let card = runner.program.context.card;
        let shape = card.hard_shape()?;
        Some(Climber { runner, card, shape, dice: Dice::new(seed), rounds_so_far: 0 })
    }

    /// `None` if the solution fails to answer, which cannot change its verdict.
    pub fn climb(&mut self, effort: Effort) -> Result<Option<Ladder>> {
        let is_per_call = matches!(self.card.signature, Signature::Design(_));
        let is_brief = self.shape.expected.degree() == 0 && !is_per_call;
        let highest = (self.shape.up_to * effort.percent / 100).max(HardShape::LEAST_TOP);
        let stops_when_large = effort.stops_when_large && !is_brief;
        let Some(top) = self.find_top(highest, Effort { stops_when_large, ..effort })? else {
            return Ok(None);
        };
        let sizes = (0..MOST_RUNGS).rev().map(|halvings| top >> halvings);
        let rung = |n| Rung { n, size: Vec::new(), time: Duration::MAX };
        let mut rungs = Vec::from_iter(sizes.filter(|n| *n >= HardShape::LEAST_SIZE).map(rung));
        let mut spent = Duration::ZERO;
        for round in 0..if is_brief { effort.rounds_if_brief } else { effort.rounds } {
            if round >= LEAST_ROUNDS && spent > effort.enough_time * 8 {
                break;
            }
            let Some(time) = self.time_each(&mut rungs)? else { return Ok(None) };
            spent += time;
        }
        Ok(Some(Ladder { rungs, is_per_call }))
    }

    fn find_top(&mut self, highest: usize, effort: Effort) -> Result<Option<usize>> {
        let start = (0..=MOST_DOUBLINGS).map(|halvings| highest.div_ceil(1 << halvings));
        let mut n = start.take_while(|n| *n >= HardShape::LEAST_SIZE).last().unwrap_or(highest);
        let (mut previous, mut is_steep) = (Duration::MAX, false);
        while n < highest {
            let input = self.input(n)?;
            let Some(mut time) = self.time(&input)? else { return Ok(None) };
            // One long call may be a pause for the compiler or the collector.
            if time >= effort.enough_time || time / STEEP > previous {
                let input = self.input((n - 1).max(HardShape::LEAST_SIZE))?;
                time = self.time(&input)?.map_or(time, |again| again.min(time));
            }
            let is_large =
                n >= LARGE_N || deck::input_size(&self.card.signature, &input) >= LARGE_SIZE;
            let is_enough = effort.stops_when_large && is_large && time >= MEASURABLE;
            if n >= HardShape::LEAST_TOP && (time >= effort.enough_time || is_enough) {
                break;
            }
            is_steep |= time / STEEP > previous;
            (n, previous) = (if is_steep { n + n / 4 } else { 2 * n }, time);
        }
        Ok(Some(n.min(highest)))
    }

    /// One round. Each rung keeps its least time, since noise only ever adds. Gives the total.
    fn time_each(&mut self, rungs: &mut [Rung]) -> Result<Option<Duration>> {
        self.rounds_so_far += 1;
        for rung in rungs.iter_mut() {
            // A little below n, so that a solution that remembers its answers meets a new input.
            let input = self.input(rung.n - self.rounds_so_far % (rung.n / 32 + 1))?;
            self.runner.submit(&wire::encode_list(&input).into());
            if rung.size.is_empty() {
                rung.size = deck::dimensions(&self.card.signature, &input);
            }
        }
        let mut total = Duration::ZERO;
        for rung in rungs {
            let Outcome::Answer(_, usage) = self.runner.next()? else {
                self.runner.abandon();
                return Ok(None);
            };
            rung.time = rung.time.min(usage.time);
            total += usage.time;
        }
        Ok(Some(total))
    }

    fn input(&mut self, n: usize) -> Result<Vec<Value>> {
        Ok(self.card.hard_input(self.shape, n, &mut self.dice)?)
    }

    fn time(&mut self, input: &[Value]) -> Result<Option<Duration>> {
        Ok(match self.runner.ask(&wire::encode_list(input).into())? {
            Outcome::Answer(_, usage) => Some(usage.time),
            _ => None,
        })
    }
}
