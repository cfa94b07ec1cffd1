//! How well an attempt went.

use super::{Attempt, Claim, Day, Earned, Growth, Moment, Progress, Quality, Verdict};

/// The reason for a quality.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    GaveUp,
    GaveUpAfterFailing,
    /// The day ended after a failed check or a hint.
    LeftUnsolved,
    UnsolvedInMock,
    Accepted(AttemptFacts),
    SelfRated(Quality),
}

/// What bears on the grade of an accepted attempt.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct AttemptFacts {
    pub is_after_mock_ended: bool,
    pub explained: bool,
    pub hints: usize,
    pub failures: usize,
    /// Since `start`, where that was used.
    pub seconds: Option<u32>,
    pub target_minutes: u32,
    /// Only where it was slower than expected.
    pub slower_growth: Option<Growth>,
}

impl AttemptFacts {
    /// Whether it took more than this many times the target.
    pub fn is_over_target(self, times: u32) -> bool {
        self.seconds.is_some_and(|seconds| seconds > times * self.target_minutes * 60)
    }
}

impl Grade {
    pub fn quality(self) -> Quality {
        Quality::new(match self {
            Grade::GaveUp => 0,
            Grade::GaveUpAfterFailing | Grade::LeftUnsolved | Grade::UnsolvedInMock => 1,
            Grade::SelfRated(quality) => quality.get(),
            Grade::Accepted(facts) if facts.explained || facts.is_after_mock_ended => 2,
            Grade::Accepted(facts)
                if facts.hints > 0
                    || facts.failures > 1
                    || facts.is_over_target(2)
                    || facts.slower_growth.is_some() =>
            {
                3
            }
            Grade::Accepted(facts)
                if facts.failures > 0 || facts.seconds.is_none() || facts.is_over_target(1) =>
            {
                4
            }
            Grade::Accepted(_) => 5,
        })
    }
}

impl Progress {
    /// What a check with this verdict would earn now.
    pub fn grade_check(
        &self,
        card: &str,
        verdict: Verdict,
        growth: Option<Growth>,
        target_minutes: u32,
        now: Moment,
    ) -> Option<Grade> {
        let attempt = self.open_attempt(card);
        let mock = attempt.and_then(|attempt| attempt.mock);
        let mock = self.mocks.iter().rfind(|known| Some(known.id) == mock);
        if verdict != Verdict::Accepted {
            let grade = if mock.is_some() { Grade::UnsolvedInMock } else { Grade::LeftUnsolved };
            return verdict.is_failure().then_some(grade);
        }
        let days = [now.day, self.day_of_attempt(card, now.day)];
        let explained_on = self.state(card).and_then(|state| state.explained_on);
        Some(Grade::Accepted(AttemptFacts {
            is_after_mock_ended: mock.is_some_and(|mock| now.at > mock.ends_at),
            explained: explained_on.is_some_and(|day| days.contains(&day)),
            hints: attempt.map_or(0, |attempt| attempt.hints),
            failures: attempt.map_or(0, Attempt::failures),
            seconds: attempt.and_then(|attempt| attempt.seconds_until(now.at)),
            target_minutes,
            slower_growth: growth.filter(|growth| growth.slower),
        }))
    }

    pub fn grade_giving_up(&self, card: &str) -> Grade {
        match self.open_attempt(card) {
            Some(attempt) if attempt.mock.is_some() => Grade::UnsolvedInMock,
            Some(attempt) if attempt.failures() > 0 => Grade::GaveUpAfterFailing,
            _ => Grade::GaveUp,
        }
    }

    /// What to record with a grade: a review if the card is new or due, and else practice.
    pub fn earned(&self, card: &str, grade: Grade, today: Day, max_interval_days: u32) -> Earned {
        let (quality, day) = (grade.quality(), self.day_of_attempt(card, today));
        let is_in_mock = grade == Grade::UnsolvedInMock
            || self.open_attempt(card).is_some_and(|attempt| attempt.mock.is_some());
        let is_due = self.is_new_or_due(card, day);
        let early = self.state(card).is_some_and(|state| state.is_dated_ahead)
            || (!is_due && is_in_mock && quality.is_lapse());
        let review = (is_due || early).then_some(Claim { quality, max_interval_days, early });
        Earned { review, practice_quality: review.is_none().then_some(quality) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deck::GrowthClass::{Linear, Quadratic};

    #[test]
    fn the_worst_circumstance_decides() {
        let quality = |facts| Grade::Accepted(facts).quality().get();
        let quick = AttemptFacts { seconds: Some(1200), target_minutes: 20, ..Default::default() };
        assert_eq!(quality(quick), 5);
        let taking = |seconds| quality(AttemptFacts { seconds, ..quick });
        assert_eq!([None, Some(1201), Some(2400), Some(2401)].map(taking), [4, 4, 4, 3]);
        assert_eq!(quality(AttemptFacts { failures: 1, ..quick }), 4);
        assert_eq!(quality(AttemptFacts { failures: 2, ..quick }), 3);
        assert_eq!(quality(AttemptFacts { failures: 1, seconds: Some(2401), ..quick }), 3);
        assert_eq!(quality(AttemptFacts { hints: 1, failures: 1, ..quick }), 3);
        assert_eq!(quality(AttemptFacts { explained: true, hints: 3, failures: 5, ..quick }), 2);
        assert_eq!(quality(AttemptFacts { is_after_mock_ended: true, ..quick }), 2);
        let slower_growth = Some(Growth { measured: Quadratic, expected: Linear, slower: true });
        assert_eq!(quality(AttemptFacts { slower_growth, ..quick }), 3);
        assert_eq!(quality(AttemptFacts { slower_growth, explained: true, ..quick }), 2);
    }
}
