//! The state that a replay of the log arrives at.

use super::grade::AttemptFacts;
use super::{
    Action, Attempt, Claim, Corrections, Day, Ending, Event, Grade, Moment, Review, Schedule,
    Verdict, streak,
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    cards: BTreeMap<String, CardState>,
    /// The one touched last comes last.
    open: Vec<Attempt>,
    counted_days: BTreeSet<Day>,
    pub reviews: usize,
    pub last_language: Option<String>,
    /// The `sequence` of the last event.
    pub sequence: i64,
}

/// What is known about one card.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CardState {
    pub review: Option<Review>,
    /// How many reviews, of any card, came before that one.
    review_number: usize,
    pub first_reviewed: Option<Day>,
    pub suspended: bool,
    explained_on: Option<Day>,
    /// The `sequence` of the last accepted attempt, practice included.
    pub last_solved: Option<i64>,
    /// The `sequence` and the pitfall of the last lapse that had a diagnosis.
    pub last_diagnosed_lapse: Option<(i64, String)>,
}

impl Progress {
    /// Takes the next event of the log, and passes each attempt that it ends to `ended`.
    pub fn apply(
        &mut self,
        event: Event,
        corrections: &Corrections,
        ended: &mut dyn FnMut(Attempt),
    ) {
        self.sequence = event.sequence;
        self.end_days_before(event.day, ended);
        match event.action {
            Action::Explain => self.state_mut(&event.card).explained_on = Some(event.day),
            Action::Suspend => self.state_mut(&event.card).suspended = true,
            Action::Resume => self.state_mut(&event.card).suspended = false,
            Action::Rate { .. } | Action::Undo { .. } => {}
            Action::Start { .. } | Action::Hint | Action::Check(_) | Action::GiveUp { .. } => {
                self.work(event, corrections, ended)
            }
        }
    }

    fn work(&mut self, event: Event, corrections: &Corrections, ended: &mut dyn FnMut(Attempt)) {
        if let Some(language) = event
            .action
            .language()
            .filter(|&language| self.last_language.as_deref() != Some(language))
        {
            self.last_language = Some(language.to_owned());
        }
        let earlier = self
            .open
            .iter()
            .position(|attempt| attempt.card == event.card)
            .map(|index| self.open.remove(index));
        let mut attempt = match earlier {
            Some(attempt) if attempt.day == event.day => attempt,
            Some(from_a_later_day) => {
                ended(self.end(from_a_later_day));
                Attempt::opened_by(&event)
            }
            None => Attempt::opened_by(&event),
        };
        attempt.take(event, corrections);
        if attempt.ending != Ending::Open {
            return ended(self.end(attempt));
        }
        if attempt.counts() {
            self.counted_days.insert(attempt.day);
        }
        self.open.push(attempt);
    }

    /// Brings the state up to `today`, under the cap that is set now.
    pub fn settle(&mut self, today: Day, max_interval_days: u32, ended: &mut dyn FnMut(Attempt)) {
        self.end_days_before(today, ended);
        for review in self.cards.values_mut().flat_map(|state| &mut state.review) {
            review.schedule = review.schedule.capped(max_interval_days);
        }
    }

    fn end_days_before(&mut self, day: Day, ended: &mut dyn FnMut(Attempt)) {
        while let Some(index) = self.open.iter().position(|attempt| attempt.day < day) {
            let attempt = self.open.remove(index);
            ended(self.end(attempt));
        }
    }

    fn end(&mut self, mut attempt: Attempt) -> Attempt {
        if attempt.ending == Ending::Open {
            attempt.ending = Ending::DayEnded;
        }
        let review_number = self.reviews;
        let state = self.state_mut(&attempt.card);
        if attempt.ending == Ending::Accepted {
            state.last_solved = Some(attempt.sequence);
        }
        attempt.review = state.review_for(&attempt);
        if let Some(review) = attempt.review {
            (state.review, state.review_number) = (Some(review), review_number);
            state.first_reviewed.get_or_insert(attempt.day);
            if let Some(pitfall) =
                attempt.pitfalls().next_back().filter(|_| review.quality.is_lapse())
            {
                state.last_diagnosed_lapse = Some((attempt.sequence, pitfall.to_owned()));
            }
            self.reviews += 1;
        }
        if attempt.counts() {
            self.counted_days.insert(attempt.day);
        }
        attempt
    }

    fn state_mut(&mut self, card: &str) -> &mut CardState {
        self.cards.entry(card.to_owned()).or_default()
    }

    pub fn state(&self, card: &str) -> Option<&CardState> {
        self.cards.get(card)
    }

    pub fn review(&self, card: &str) -> Option<Review> {
        self.state(card)?.review
    }

    pub fn schedule(&self, card: &str) -> Option<Schedule> {
        self.review(card).map(|review| review.schedule)
    }

    pub fn is_suspended(&self, card: &str) -> bool {
        self.state(card).is_some_and(|state| state.suspended)
    }

    pub fn is_new_or_due(&self, card: &str, today: Day) -> bool {
        self.schedule(card).is_none_or(|schedule| schedule.due() <= today)
    }

    /// The review that `rate` and `undo` act on, and its card.
    pub fn latest_review(&self) -> Option<(&str, Review)> {
        let reviewed = self.cards.iter().filter(|(_, state)| state.review.is_some());
        let (card, state) = reviewed.max_by_key(|(_, state)| state.review_number)?;
        Some((card, state.review?))
    }

    /// The latest first.
    pub fn open_attempts(&self, today: Day) -> impl Iterator<Item = &Attempt> {
        self.open.iter().rev().filter(move |attempt| attempt.day == today)
    }

    pub fn open_attempt(&self, card: &str, today: Day) -> Option<&Attempt> {
        self.open_attempts(today).find(|attempt| attempt.card == card)
    }

    /// What a check with this verdict would earn now.
    pub fn grade_check(
        &self,
        card: &str,
        verdict: Verdict,
        target_minutes: u32,
        now: Moment,
    ) -> Option<Grade> {
        if verdict != Verdict::Accepted {
            return verdict.is_failure().then_some(Grade::LeftFailing);
        }
        let attempt = self.open_attempt(card, now.day);
        let facts = AttemptFacts {
            explained: self.state(card).is_some_and(|state| state.explained_on == Some(now.day)),
            hints: attempt.map_or(0, |attempt| attempt.hints),
            failures: attempt.map_or(0, Attempt::failures),
            seconds: attempt.and_then(|attempt| attempt.seconds_until(now.at)),
        };
        Some(Grade::accepted(facts, target_minutes))
    }

    pub fn grade_giving_up(&self, card: &str, today: Day) -> Grade {
        Grade::gave_up(self.open_attempt(card, today).map_or(0, Attempt::failures))
    }

    /// The claim to record with a grade; none when the attempt is practice.
    pub fn claim(
        &self,
        card: &str,
        grade: Grade,
        today: Day,
        max_interval_days: u32,
    ) -> Option<Claim> {
        self.is_new_or_due(card, today)
            .then_some(Claim { quality: grade.quality(), max_interval_days })
    }

    pub fn has_counted(&self, day: Day) -> bool {
        self.counted_days.contains(&day)
    }

    pub fn streak(&self, today: Day) -> usize {
        streak::current(&self.counted_days, today)
    }

    pub fn longest_streak(&self) -> usize {
        streak::longest(&self.counted_days)
    }
}

impl CardState {
    /// A claim stands only if the card was new or due, which a merged history may deny.
    fn review_for(&self, attempt: &Attempt) -> Option<Review> {
        let (event, Claim { quality, max_interval_days }) =
            attempt.claim.filter(|_| !attempt.undone)?;
        let before = self.review.map(|review| review.schedule.capped(max_interval_days));
        let schedule = Schedule::after(before, quality, attempt.day).capped(max_interval_days);
        before.is_none_or(|before| before.due() <= attempt.day).then_some(Review {
            event,
            quality,
            schedule,
        })
    }
}
