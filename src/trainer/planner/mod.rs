//! Fits each day of a plan to its minutes. One function makes a day's queue from the state on
//! its morning; today's queue and the forecast both come from it.

mod budget;
mod day;
mod forecast;
mod items;
#[cfg(test)]
mod learner;
mod new_cards;
#[cfg(test)]
mod tests;

pub use forecast::Forecast;

use super::{Day, Pace, Plan, Progress, Quality, Syllabus, Task, TaskKind};
use crate::deck::{Card, Deck};
use items::{Item, ItemState};

pub struct Planner<'a> {
    plan: Plan,
    today: Day,
    final_days_from: Day,
    max_interval_days: u32,
    pub pace: Pace,
    qualities: Vec<Quality>,
    /// Every card that is not suspended, in the order in which new ones are wanted.
    items: Vec<Item<'a>>,
    /// For each item, its state this morning and its state now.
    morning: Vec<ItemState>,
    now: Vec<ItemState>,
}

/// A task, by its item's index.
#[derive(Clone, Copy)]
struct Pick {
    item: usize,
    kind: TaskKind,
    minutes: u32,
}

impl<'a> Planner<'a> {
    /// `None` unless a plan with a date is in force.
    pub(super) fn new(
        deck: &'a Deck,
        syllabus: &Syllabus,
        progress: &Progress,
        today: Day,
        max_interval_days: u32,
    ) -> Option<Planner<'a>> {
        let plan = progress.plan(today)?.clone();
        let final_days_from = plan.final_days_from()?;
        let pace = progress.recent.pace(deck, today);
        let items = items::ranked(deck, syllabus, progress, &plan, pace, today);
        let states = || items.iter().map(|item| progress.state(&item.card.id));
        let morning = states().map(|state| ItemState::on_the_morning_of(today, state)).collect();
        let now = states().map(ItemState::latest).collect();
        let qualities = progress.recent.qualities(today);
        Some(Planner {
            plan,
            today,
            final_days_from,
            max_interval_days,
            pace,
            qualities,
            items,
            morning,
            now,
        })
    }

    /// What is left of today's queue, and the new card that comes after it.
    pub(super) fn today(&self) -> (Vec<Task<'a>>, Option<&'a Card>) {
        let mut picks = self.rest_of_today(self.plan.minutes);
        picks.sort_by_key(|pick| pick.kind.place());
        let upcoming = self.new_card_order(&self.now, self.today, self.plan.minutes);
        let next_new = upcoming
            .iter()
            .find(|new| picks.iter().all(|pick| pick.item != new.item))
            .filter(|_| self.today < self.final_days_from);
        let task = |pick: &Pick| Task {
            card: self.items[pick.item].card,
            kind: pick.kind,
            minutes: pick.minutes,
        };
        (picks.iter().map(task).collect(), next_new.map(|new| self.items[new.item].card))
    }

    fn is_done_today(&self, item: usize) -> bool {
        self.now[item].last_attempted == Some(self.today)
    }

    /// By the estimates, so that the queue empties as it was shown.
    fn minutes_spent_today(&self) -> u32 {
        let done = (0..self.items.len()).filter(|&item| self.is_done_today(item));
        done.map(|item| self.items[item].minutes(self.morning[item])).sum()
    }

    /// The morning's queue, less what is done, and less what other work has left no time for.
    fn rest_of_today(&self, minutes: u32) -> Vec<Pick> {
        let mut picks = self.day(&self.morning, self.today, minutes);
        // The day of the interview is no day to get tired.
        picks.truncate(if self.plan.date == Some(self.today) { 1 } else { usize::MAX });
        let spent = self.minutes_spent_today();
        let has_spot_checked = (0..self.items.len())
            .any(|item| self.is_done_today(item) && self.morning[item].spot_check_from().is_some());
        let mut left = minutes.saturating_sub(spent);
        picks.retain(|pick| {
            let is_done = self.is_done_today(pick.item)
                || (has_spot_checked && matches!(pick.kind, TaskKind::SpotCheck(_)));
            let is_wanted = !is_done && (spent == 0 || pick.minutes <= left);
            left = left.saturating_sub(if is_wanted { pick.minutes } else { 0 });
            is_wanted
        });
        picks
    }
}
