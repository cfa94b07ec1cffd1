//! The state that a replay of the log arrives at.

use super::pace::RecentReviews;
use super::streak::Calendar;
use super::{
    Action, Attempt, CardState, Corrections, Day, Ending, Event, EventId, Mock, Moment, Plan,
    QuizRecord, Review, Schedule,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MOCKS_KEPT: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    cards: BTreeMap<String, CardState>,
    /// The one touched last comes last.
    open: Vec<Attempt>,
    pub calendar: Calendar,
    pub(super) recent: RecentReviews,
    plan: Option<(EventId, Plan)>,
    is_plan_end_announced: bool,
    /// The latest last.
    pub mocks: Vec<Mock>,
    pub reviews: usize,
    pub last_language: Option<String>,
    /// The `sequence` of the last event, and its time in milliseconds.
    pub sequence: i64,
    pub last_event_ms: i64,
    pub events: usize,
}

impl Progress {
    /// Takes the next event of the log, and passes each attempt that it ends to `ended`.
    pub fn apply(
        &mut self,
        event: Event,
        corrections: &Corrections,
        ended: &mut dyn FnMut(Attempt),
    ) {
        (self.sequence, self.events) = (event.sequence, self.events + 1);
        self.last_event_ms = event.at.timestamp_millis();
        let now = Moment { at: event.at, day: event.day };
        self.end_attempts(|attempt| attempt.day < now.day && !attempt.is_open_at(now), ended);
        match event.action {
            Action::Start { .. }
            | Action::Hint(_)
            | Action::Check(_)
            | Action::GiveUp(_)
            | Action::Done(_) => self.work(event, corrections, ended),
            Action::Explain => self.state_mut(&event.card).explained_on = Some(event.day),
            Action::Suspend => self.state_mut(&event.card).suspended = true,
            Action::Resume => self.state_mut(&event.card).suspended = false,
            // What a review has shown counts for more than a mark made on another machine.
            Action::Known if self.is_seen(&event.card) => {}
            Action::Known => self.state_mut(&event.card).known_since = Some(event.day),
            Action::NotKnown => self.state_mut(&event.card).known_since = None,
            Action::Plan { plan } => {
                self.calendar.follow(plan.as_deref(), event.day);
                (self.plan, self.is_plan_end_announced) =
                    (plan.map(|plan| (event.id, *plan)), false);
            }
            Action::PlanEnded { plan } => {
                self.is_plan_end_announced |= self.plan.as_ref().is_some_and(|(id, _)| *id == plan)
            }
            Action::Mock { cards, minutes } => {
                self.mocks.drain(..self.mocks.len().saturating_sub(MOCKS_KEPT - 1));
                self.mocks.push(Mock::new(event.id, event.sequence, now, cards, minutes));
            }
            Action::MockEnded { mock } => {
                self.mock_mut(Some(mock)).into_iter().for_each(|mock| mock.is_finished = true)
            }
            Action::Quiz(answer) => {
                self.state_mut(&event.card).quiz.get_or_insert_default().take(&answer, event.day)
            }
            Action::Rate { .. }
            | Action::Undo { .. }
            | Action::Note { .. }
            | Action::Add { .. }
            | Action::Remove => {}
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
        self.end_attempts(|attempt| attempt.card == event.card && attempt.day != event.day, ended);
        let mut attempt = match self.open.iter().position(|attempt| attempt.card == event.card) {
            Some(index) => self.open.remove(index),
            None => {
                let mock = self.mocks.last().filter(|mock| mock.awaits(&event));
                Attempt::opened_by(&event, mock.map(|mock| mock.id))
            }
        };
        let at = event.at;
        attempt.take(event, corrections);
        if let Some(mock) = self.mock_mut(attempt.mock) {
            mock.update(&attempt, at);
        }
        if attempt.ending == Ending::Open {
            if attempt.counts() {
                self.calendar.count(attempt.day);
            }
            return self.open.push(attempt);
        }
        // The problems of a mock share one clock, and each is charged only for its own part.
        for other in self.open.iter_mut().filter(|other| other.mock.is_some()) {
            if other.mock == attempt.mock {
                other.started = Some(at);
            }
        }
        ended(self.end(attempt, self.sequence));
    }

    /// Brings the state up to `now`, under the cap that is set now.
    pub fn settle(&mut self, now: Moment, max_interval_days: u32, ended: &mut dyn FnMut(Attempt)) {
        // One left open by a clock set ahead must not stay the latest review for years.
        while let Some(index) =
            self.open.iter().position(|attempt| attempt.day > now.day && !attempt.is_open_at(now))
        {
            let attempt = self.open.remove(index);
            let sequence = attempt.sequence;
            ended(self.end(attempt, sequence));
        }
        self.end_attempts(|attempt| !attempt.is_open_at(now), ended);
        self.cards.values_mut().for_each(|state| state.settle(now.day, max_interval_days));
    }

    fn end_attempts(&mut self, is_over: impl Fn(&Attempt) -> bool, ended: &mut dyn FnMut(Attempt)) {
        while let Some(index) = self.open.iter().position(&is_over) {
            let attempt = self.open.remove(index);
            ended(self.end(attempt, self.sequence));
        }
    }

    fn end(&mut self, mut attempt: Attempt, sequence: i64) -> Attempt {
        if attempt.ending == Ending::Open {
            attempt.ending = Ending::DayEnded;
        }
        let review_order = (sequence, self.reviews);
        let state = self.state_mut(&attempt.card);
        let is_first = !state.is_seen();
        state.finish(&mut attempt);
        if attempt.review.is_some() {
            state.review_order = review_order;
            self.reviews += 1;
            self.recent.add(&attempt, is_first);
        }
        if attempt.counts() {
            self.calendar.count(attempt.day);
        }
        attempt
    }

    fn state_mut(&mut self, card: &str) -> &mut CardState {
        self.cards.entry(card.to_owned()).or_default()
    }

    fn mock_mut(&mut self, id: Option<EventId>) -> Option<&mut Mock> {
        let id = id?;
        self.mocks.iter_mut().rfind(|mock| mock.id == id)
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

    pub fn quiz_record(&self, card: &str) -> Option<QuizRecord> {
        self.state(card)?.quiz
    }

    pub fn is_suspended(&self, card: &str) -> bool {
        self.state(card).is_some_and(|state| state.suspended)
    }

    pub fn is_known(&self, card: &str) -> bool {
        self.state(card).is_some_and(CardState::is_known)
    }

    /// Reviewed, or marked as known.
    pub fn is_seen(&self, card: &str) -> bool {
        self.state(card).is_some_and(CardState::is_seen)
    }

    pub fn is_new_or_due(&self, card: &str, today: Day) -> bool {
        self.schedule(card).is_none_or(|schedule| schedule.due() <= today)
    }

    /// The cards whose latest review was made with the clock set ahead.
    pub fn dated_ahead(&self) -> impl Iterator<Item = &str> {
        self.cards.iter().filter(|(_, state)| state.is_dated_ahead).map(|(card, _)| card.as_str())
    }

    /// The card whose review `rate` and `undo` act on.
    pub fn last_reviewed(&self) -> Option<&str> {
        let reviewed = self.cards.iter().filter(|(_, state)| state.review.is_some());
        reviewed.max_by_key(|(_, state)| state.review_order).map(|(card, _)| card.as_str())
    }

    /// The latest first.
    pub fn open_attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.open.iter().rev()
    }

    pub fn open_attempt(&self, card: &str) -> Option<&Attempt> {
        self.open_attempts().find(|attempt| attempt.card == card)
    }

    /// The day that a step on this card belongs to.
    pub fn day_of_attempt(&self, card: &str, today: Day) -> Day {
        self.open_attempt(card).map_or(today, |attempt| attempt.day)
    }

    /// The latest plan, even if its date has passed.
    pub fn latest_plan(&self) -> Option<&Plan> {
        self.plan.as_ref().map(|(_, plan)| plan)
    }

    /// The plan in force: it lasts through its date.
    pub fn plan(&self, today: Day) -> Option<&Plan> {
        self.latest_plan().filter(|plan| !plan.has_ended(today))
    }

    /// A plan whose date has passed, if the user has not been told so.
    pub fn newly_ended_plan(&self, today: Day) -> Option<&(EventId, Plan)> {
        self.plan.as_ref().filter(|(_, plan)| plan.has_ended(today) && !self.is_plan_end_announced)
    }

    /// The latest mock, if it has had no debrief.
    pub fn unfinished_mock(&self) -> Option<&Mock> {
        self.mocks.last().filter(|mock| !mock.is_finished)
    }

    /// The mock that has time left.
    pub fn running_mock(&self, now: Moment) -> Option<&Mock> {
        self.unfinished_mock().filter(|mock| mock.seconds_left(now) > 0)
    }

    /// The running mock, if this card is one of its problems.
    pub fn running_mock_with(&self, card: &str, now: Moment) -> Option<&Mock> {
        self.running_mock(now).filter(|mock| mock.problem(card).is_some())
    }
}
