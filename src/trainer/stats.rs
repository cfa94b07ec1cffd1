//! Figures over the whole history.

use super::{Attempt, BlockStrength, Day, Ending, Level, Progress, block_strengths};
use crate::deck::Deck;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

const FORECAST_DAYS: usize = 14;
const MOST_LISTED: usize = 3;

/// Adds attempts up one at a time, so that a long history is never held in memory.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    activity: BTreeMap<Day, usize>,
    reviews: usize,
    first_tries: usize,
    solve_seconds: BTreeMap<String, Vec<u32>>,
    /// By card, then by pitfall.
    pitfalls: BTreeMap<String, BTreeMap<String, usize>>,
}

pub struct Stats<'a> {
    pub today: Day,
    pub streak: usize,
    pub longest_streak: usize,
    pub reviews: usize,
    pub learned: usize,
    pub cards: usize,
    /// Attempts on each day that counts.
    pub activity: BTreeMap<Day, usize>,
    /// Cards due on each day from today; the first includes the overdue.
    pub forecast: Vec<(Day, usize)>,
    /// Reviews accepted with no failed check.
    pub first_tries: usize,
    pub solve_time: Option<SolveTime>,
    pub weakest_blocks: Vec<BlockStrength<'a>>,
    pub pitfalls: Vec<Recurring>,
}

/// Accepted attempts that `start` timed.
#[derive(Debug, PartialEq, Serialize)]
pub struct SolveTime {
    pub timed: usize,
    pub within_target: usize,
    pub median_seconds: u32,
    pub median_percent_of_target: u32,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Recurring {
    pub card: String,
    pub pitfall: String,
    pub attempts: usize,
}

impl Totals {
    pub fn add(&mut self, attempt: &Attempt) {
        let accepted = attempt.ending == Ending::Accepted;
        if attempt.counts() {
            *self.activity.entry(attempt.day).or_default() += 1;
        }
        if attempt.review.is_some() {
            self.reviews += 1;
            self.first_tries += usize::from(accepted && attempt.failures() == 0);
        }
        if let Some(seconds) = attempt.seconds.filter(|_| accepted) {
            self.solve_seconds.entry(attempt.card.clone()).or_default().push(seconds);
        }
        for pitfall in attempt.pitfalls().collect::<BTreeSet<_>>() {
            *self
                .pitfalls
                .entry(attempt.card.clone())
                .or_default()
                .entry(pitfall.to_owned())
                .or_default() += 1;
        }
    }

    /// The diagnoses of attempts that have ended, the most frequent first.
    pub fn mistakes(&self) -> Vec<Recurring> {
        let mut mistakes = Vec::new();
        for (card, counts) in &self.pitfalls {
            mistakes.extend(counts.iter().map(|(pitfall, &attempts)| Recurring {
                card: card.clone(),
                pitfall: pitfall.clone(),
                attempts,
            }));
        }
        mistakes.sort_by_key(|recurring| Reverse(recurring.attempts));
        mistakes
    }

    /// Counts today's open attempts too.
    pub fn finish<'a>(mut self, deck: &'a Deck, progress: &Progress, today: Day) -> Stats<'a> {
        let (in_mock, others): (Vec<_>, Vec<_>) =
            progress.open_attempts().partition(|attempt| attempt.mock.is_some());
        others.into_iter().for_each(|attempt| self.add(attempt));
        // A mock keeps its diagnoses for the debrief.
        let mut pitfalls = self.mistakes();
        in_mock.into_iter().for_each(|attempt| self.add(attempt));
        let solve_time = self.solve_time(deck);
        pitfalls.truncate(MOST_LISTED);
        let shaky = block_strengths(deck, progress)
            .into_iter()
            .filter(|strength| matches!(strength.level(), Level::Weak | Level::Growing));
        Stats {
            today,
            streak: progress.calendar.streak(today),
            longest_streak: progress.calendar.longest_streak(),
            reviews: self.reviews,
            learned: (deck.cards.iter().filter_map(|card| progress.state(&card.id)))
                .filter(|state| state.review.is_some() && state.first_passed.is_some())
                .count(),
            cards: deck.cards.len(),
            activity: self.activity,
            forecast: forecast(deck, progress, today),
            first_tries: self.first_tries,
            solve_time,
            weakest_blocks: shaky.take(MOST_LISTED).collect(),
            pitfalls,
        }
    }

    fn solve_time(&self, deck: &Deck) -> Option<SolveTime> {
        let (mut seconds, mut percents) = (Vec::new(), Vec::new());
        for card in &deck.cards {
            for &taken in self.solve_seconds.get(&card.id).into_iter().flatten() {
                seconds.push(taken);
                percents.push(
                    taken
                        .saturating_mul(100)
                        .div_ceil(card.target_minutes.max(1).saturating_mul(60)),
                );
            }
        }
        Some(SolveTime {
            timed: seconds.len(),
            within_target: percents.iter().filter(|&&percent| percent <= 100).count(),
            median_seconds: median(&mut seconds)?,
            median_percent_of_target: median(&mut percents)?,
        })
    }
}

fn median(numbers: &mut [u32]) -> Option<u32> {
    numbers.sort_unstable();
    let upper = *numbers.get(numbers.len() / 2)?;
    Some(upper.midpoint(numbers[(numbers.len() - 1) / 2]))
}

fn forecast(deck: &Deck, progress: &Progress, today: Day) -> Vec<(Day, usize)> {
    let active = deck.cards.iter().filter(|card| !progress.is_suspended(&card.id));
    let due: Vec<Day> =
        active.filter_map(|card| Some(progress.schedule(&card.id)?.due().max(today))).collect();
    today
        .iter_days()
        .take(FORECAST_DAYS)
        .map(|day| (day, due.iter().filter(|&&due| due == day).count()))
        .collect()
}
