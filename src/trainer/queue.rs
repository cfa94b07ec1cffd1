//! What to do today.

use super::{Day, Progress, Schedule, strength};
use crate::deck::{Card, Deck};
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub reviews_per_day: usize,
    pub new_per_day: usize,
}

pub struct Queue<'a> {
    pub due: Vec<(&'a Card, Schedule)>,
    /// Due, but beyond the day's limit.
    pub backlog: Vec<(&'a Card, Schedule)>,
    pub new: Vec<&'a Card>,
    /// Cards reviewed today, new ones included.
    pub finished: usize,
    /// The next day on which cards fall due, and how many do.
    pub next_due: Option<(Day, usize)>,
    pub practice: Option<(&'a Card, Offer)>,
}

/// Why a card is offered as practice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    /// It drills the block behind a recent lapse.
    RemedialDrill,
    Weakest,
}

impl<'a> Queue<'a> {
    pub fn new(deck: &'a Deck, progress: &Progress, today: Day, limits: Limits) -> Queue<'a> {
        let active = || deck.cards.iter().filter(|card| !progress.is_suspended(&card.id));
        let scheduled = active().filter_map(|card| Some((card, progress.schedule(&card.id)?)));
        let (mut due, later): (Vec<_>, Vec<_>) =
            scheduled.partition(|(_, schedule)| schedule.due() <= today);
        let lateness = |schedule: &Schedule| {
            (today - schedule.due()).num_days() as f64 / f64::from(schedule.interval_days)
        };
        due.sort_by(|(_, left), (_, right)| {
            lateness(right)
                .total_cmp(&lateness(left))
                .then(left.interval_days.cmp(&right.interval_days))
        });

        let (learned, reviewed) = finished_today(deck, progress, today);
        let backlog = due.split_off(due.len().min(limits.reviews_per_day.saturating_sub(reviewed)));
        let remedies = remedies(deck, progress);
        let mut new: Vec<&Card> =
            active().filter(|card| progress.review(&card.id).is_none()).collect();
        new.sort_by_key(|card| {
            remedies.iter().position(|remedy| remedy.drill.id == card.id).unwrap_or(usize::MAX)
        });
        new.truncate(if backlog.is_empty() {
            limits.new_per_day.saturating_sub(learned)
        } else {
            0
        });

        let coming = || later.iter().map(|(_, schedule)| schedule.due());
        let next_due =
            coming().min().map(|first| (first, coming().filter(|&day| day == first).count()));
        let remedy = remedies.iter().find(|remedy| {
            remedy.still_lapsed && later.iter().any(|(card, _)| card.id == remedy.drill.id)
        });
        let is_idle = due.is_empty() && backlog.is_empty() && new.is_empty();
        let weakest = later
            .iter()
            .filter(|_| is_idle)
            .min_by_key(|(card, schedule)| (strength::of_card(progress, card), schedule.ease));
        let practice = remedy
            .map(|remedy| (remedy.drill, Offer::RemedialDrill))
            .or(weakest.map(|(card, _)| (*card, Offer::Weakest)));
        Queue { due, backlog, new, finished: learned + reviewed, next_due, practice }
    }

    pub fn cards(&self) -> impl Iterator<Item = &'a Card> {
        self.due.iter().map(|(card, _)| *card).chain(self.new.iter().copied())
    }

    pub fn minutes(&self) -> u32 {
        self.cards().map(|card| card.target_minutes).sum()
    }
}

/// How many new cards, and how many due ones, have had their review today.
fn finished_today(deck: &Deck, progress: &Progress, today: Day) -> (usize, usize) {
    let states = deck.cards.iter().filter_map(|card| progress.state(&card.id));
    let finished =
        states.filter(|state| state.review.is_some_and(|review| review.schedule.reviewed == today));
    let (learned, reviewed): (Vec<_>, Vec<_>) =
        finished.partition(|state| state.first_reviewed == Some(today));
    (learned.len(), reviewed.len())
}

/// The drill of the block that a lapse's pitfall points to.
struct RemedialDrill<'a> {
    drill: &'a Card,
    sequence: i64,
    still_lapsed: bool,
}

/// Those not solved since their lapse, the latest lapse first.
fn remedies<'a>(deck: &'a Deck, progress: &Progress) -> Vec<RemedialDrill<'a>> {
    let remedy = |card: &Card| {
        let state = progress.state(&card.id)?;
        let (sequence, pitfall) = state.last_diagnosed_lapse.as_ref()?;
        let block = card.pitfalls().iter().find(|known| known.id == *pitfall)?.block.as_ref()?;
        let drill = deck.cards.iter().find(|other| other.drill_for.as_ref() == Some(block))?;
        let last_solved = progress.state(&drill.id).and_then(|state| state.last_solved);
        let still_lapsed = state.review?.quality.is_lapse();
        (last_solved < Some(*sequence)).then_some(RemedialDrill {
            drill,
            sequence: *sequence,
            still_lapsed,
        })
    };
    let mut remedies: Vec<RemedialDrill> = deck.cards.iter().filter_map(remedy).collect();
    remedies.sort_by_key(|remedy| Reverse(remedy.sequence));
    remedies
}
