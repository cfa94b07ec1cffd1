//! Simulated learners, who live through the real queue and are graded by the real rules.

use crate::deck::{Card, Deck};
use crate::kit::Dice;
use crate::trainer::{
    Action, Check, Corrections, Day, Event, EventId, Limits, Moment, Plan, Progress, Situation,
    Syllabus, Task, Verdict,
};
use chrono::{NaiveTime, TimeDelta};
use std::ops::Range;

const LIMITS: Limits = Limits { reviews_per_day: 5, new_per_day: 2, max_interval_days: 365 };

#[derive(Clone, Debug)]
pub struct Habits {
    pub name: &'static str,
    pub percent_of_target: i64,
    /// Fails one attempt in this many.
    pub fails_one_in: Option<usize>,
    /// Counted from 0.
    pub missed_days: Range<i64>,
    pub knows_half: bool,
}

pub const PERFECT: Habits = Habits {
    name: "Perfect",
    percent_of_target: 100,
    fails_one_in: None,
    missed_days: 0..0,
    knows_half: false,
};

pub const LEARNERS: [Habits; 5] = [
    PERFECT,
    Habits { name: "Forgetful", fails_one_in: Some(3), ..PERFECT },
    Habits { name: "Slow", percent_of_target: 180, ..PERFECT },
    Habits { name: "Misses a week", missed_days: 7..14, ..PERFECT },
    Habits { name: "Knows half", knows_half: true, ..PERFECT },
];

pub struct Learner<'a> {
    pub habits: Habits,
    deck: &'a Deck,
    pub syllabus: Syllabus<'a>,
    pub progress: Progress,
    now: Moment,
    dice: Dice,
}

/// A Monday.
pub fn first_day() -> Day {
    Day::from_ymd_opt(2027, 1, 4).unwrap()
}

pub fn plan(days: i64, minutes: u32) -> Plan {
    Plan { date: Some(first_day() + TimeDelta::days(days)), minutes, ..Plan::new(first_day()) }
}

impl<'a> Learner<'a> {
    /// One who wants to learn the Blind 75.
    pub fn new(deck: &'a Deck, habits: Habits, plan: Option<Plan>) -> Learner<'a> {
        let list = || deck.list("blind-75", "no-such-folder".as_ref()).ok();
        let now = morning(0);
        let syllabus = Syllabus::new(deck, list().filter(|_| plan.is_some()));
        let (progress, dice) = (Progress::default(), Dice::new(174));
        let mut learner = Learner { habits, deck, syllabus, progress, now, dice };
        learner.record("", Action::Plan { plan: plan.map(Box::new) });
        let mut cards = Syllabus::new(deck, list()).cards;
        learner.dice.shuffle(&mut cards);
        for card in cards.iter().take(if learner.habits.knows_half { cards.len() / 2 } else { 0 }) {
            learner.record(&card.id, Action::Known);
        }
        learner
    }

    pub fn situation(&self) -> Situation<'a, '_> {
        let Learner { deck, syllabus, progress, .. } = self;
        Situation { deck, syllabus, progress, today: self.now.day, limits: LIMITS }
    }

    pub fn wake_on(&mut self, day: i64) {
        self.now = morning(day);
    }

    /// Does the whole queue of this day, unless it is one that they miss.
    pub fn live(&mut self, day: i64) {
        self.wake_on(day);
        self.work_through(day, &self.situation().queue().tasks);
    }

    pub fn work_through(&mut self, day: i64, tasks: &[Task]) {
        if !self.habits.missed_days.contains(&day) {
            tasks.iter().for_each(|task| self.attempt(task.card));
        }
    }

    pub fn attempt(&mut self, card: &Card) {
        self.record(&card.id, Action::Start { language: String::new(), review: None });
        let seconds = i64::from(card.target_minutes) * 60 * self.habits.percent_of_target / 100;
        self.now.at += TimeDelta::seconds(seconds);
        let fails = self.habits.fails_one_in.is_some_and(|attempts| self.dice.one_in(attempts));
        let (progress, verdict) = (&self.progress, Verdict::Accepted);
        let grade = match fails {
            true => progress.grade_giving_up(&card.id),
            false => progress
                .grade_check(&card.id, verdict, None, card.target_minutes, self.now)
                .unwrap(),
        };
        let earned = progress.earned(&card.id, grade, self.now.day, LIMITS.max_interval_days);
        let (language, pitfall) = (String::new(), None);
        let check = Check {
            growth: None,
            language,
            verdict,
            seed: 0,
            passed: 1,
            total: 1,
            pitfall,
            earned,
            repeated: false,
        };
        self.record(&card.id, if fails { Action::GiveUp(earned) } else { Action::Check(check) });
    }

    pub fn unseen(&self) -> Vec<&'a str> {
        let unseen = self.syllabus.cards.iter().filter(|card| !self.progress.is_seen(&card.id));
        unseen.map(|card| card.id.as_str()).collect()
    }

    fn record(&mut self, card: &str, action: Action) {
        let (Moment { at, day }, sequence) = (self.now, self.progress.sequence + 1);
        let id = EventId::from_u64_pair(0, sequence as u64);
        let event = Event { id, sequence, at, day, card: card.to_owned(), action };
        self.progress.apply(event, &Corrections::default(), &mut drop);
    }
}

fn morning(day: i64) -> Moment {
    let date = first_day() + TimeDelta::days(day);
    Moment::new(date.and_hms_opt(9, 0, 0).unwrap().and_utc().fixed_offset(), NaiveTime::MIN)
}
