//! What the log says of one card.

use super::{Attempt, Claim, Day, Ending, EventId, QuizRecord, Review, Schedule};
use chrono::Days;
use serde::{Deserialize, Serialize};

/// A review dated further ahead than this was made with a wrong clock.
const MOST_DAYS_AHEAD: i64 = 30;
const DAYS_TO_SPOT_CHECK: Days = Days::new(7);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CardState {
    pub review: Option<Review>,
    pub(super) previous_review: Option<Review>,
    /// Orders the latest reviews of all cards: a `sequence`, then how many reviews came before.
    pub(super) review_order: (i64, usize),
    /// Claims made since the latest review that did not stand because of it.
    pub shut_out: Vec<EventId>,
    pub first_reviewed: Option<Day>,
    pub suspended: bool,
    /// When the user said that they know it.
    pub(super) known_since: Option<Day>,
    has_lapsed: bool,
    pub first_passed: Option<Day>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) quiz: Option<QuizRecord>,
    pub(super) explained_on: Option<Day>,
    /// The last two days on which an attempt was finished, practice included; the latest first.
    pub(super) attempted_on: [Option<Day>; 2],
    /// The `sequence` of the last accepted attempt, practice included.
    pub last_solved: Option<i64>,
    /// The `sequence` and the pitfall of the last lapse that had a diagnosis.
    pub last_diagnosed_lapse: Option<(i64, String)>,
    /// Its reviews that the judge decided, and how many of them were first tries.
    pub judged_reviews: usize,
    pub first_tries: usize,
    /// Set by [`CardState::settle`].
    #[serde(skip)]
    pub is_dated_ahead: bool,
}

impl CardState {
    /// Marked as known, and never forgotten since.
    pub fn is_known(&self) -> bool {
        self.known_since.is_some() && !self.has_lapsed
    }

    pub fn is_seen(&self) -> bool {
        self.review.is_some() || self.known_since.is_some()
    }

    /// The day from which a known card with no review comes back.
    pub fn spot_check_from(&self) -> Option<Day> {
        self.known_since.filter(|_| self.review.is_none()).map(spot_check_from)
    }

    /// The last day on which the user solved it, read its lesson, marked it or met it in a quiz.
    pub fn last_seen(&self) -> Option<Day> {
        let quizzed_on = self.quiz.map(|quiz| quiz.asked_on);
        self.attempted_on[0].max(self.explained_on).max(self.known_since).max(quizzed_on)
    }

    /// Takes an attempt that has ended, and gives it its review if its claim stands.
    pub(super) fn finish(&mut self, attempt: &mut Attempt) {
        if attempt.ending == Ending::Accepted {
            self.last_solved = Some(attempt.sequence);
            self.first_passed = self.first_passed.or((!attempt.undone).then_some(attempt.day));
        }
        if let Some((event, claim)) = attempt.claim.filter(|_| !attempt.undone) {
            let schedule = self.schedule_after(claim, attempt.day);
            attempt.review =
                schedule.map(|schedule| Review { event, quality: claim.quality, schedule });
            self.shut_out.push(event);
        }
        let is_finished = attempt.ending != Ending::DayEnded || attempt.review.is_some();
        if is_finished && !attempt.undone && self.attempted_on[0] != Some(attempt.day) {
            self.attempted_on = [Some(attempt.day), self.attempted_on[0]];
        }
        let Some(review) = attempt.review else { return };
        self.previous_review = self.review.replace(review);
        self.shut_out.clear();
        self.first_reviewed.get_or_insert(attempt.day);
        self.has_lapsed |= review.quality.is_lapse();
        if !review.quality.is_lapse() {
            self.first_passed.get_or_insert(attempt.day);
        }
        self.judged_reviews += usize::from(attempt.ending != Ending::SelfRated);
        self.first_tries += usize::from(attempt.is_first_try());
        if let Some(pitfall) = attempt.pitfalls().next_back().filter(|_| review.quality.is_lapse())
        {
            self.last_diagnosed_lapse = Some((attempt.sequence, pitfall.to_owned()));
        }
    }

    /// A claim stands only if the card was new or due, which a merged history may deny.
    fn schedule_after(&self, claim: Claim, day: Day) -> Option<Schedule> {
        let Claim { quality, max_interval_days, early } = claim;
        let before = self.review.map(|review| review.schedule.capped(max_interval_days));
        let stands =
            before.is_none_or(|before| before.due() <= day || (early && before.reviewed != day));
        let before = before.or(Schedule::of_known_card(self.known_since, day));
        stands.then(|| Schedule::after(before, quality, day).capped(max_interval_days))
    }

    /// Applies the cap that is set now, and makes due what a clock set ahead would hide.
    pub(super) fn settle(&mut self, today: Day, max_interval_days: u32) {
        let settle = |review: &mut Review| {
            let schedule = &mut review.schedule;
            *schedule = schedule.capped(max_interval_days);
            let days_ahead = (schedule.reviewed - today).num_days();
            let is_past_cap = (schedule.due() - today).num_days() > max_interval_days.into();
            // Crossing the date line puts a review one day ahead.
            let is_dated_ahead = days_ahead > 1 && (days_ahead > MOST_DAYS_AHEAD || is_past_cap);
            if is_dated_ahead {
                schedule.reviewed = today - Days::new(schedule.interval_days.into());
            }
            is_dated_ahead
        };
        self.previous_review.as_mut().map(settle);
        self.is_dated_ahead = self.review.as_mut().is_some_and(settle);
        if self.known_since.is_some_and(|since| (since - today).num_days() > 1) {
            self.known_since = Some(today - DAYS_TO_SPOT_CHECK);
        }
    }
}

pub(super) fn spot_check_from(known_since: Day) -> Day {
    known_since + DAYS_TO_SPOT_CHECK
}
