//! "Am I ready?", from what was observed.

use super::{CardState, Day, Progress, Question, QuizRecord, Situation, strength};
use crate::deck::Card;
use std::collections::BTreeMap;

const STEPS: usize = 3;
const DAYS_BETWEEN_MOCKS: i64 = 7;
/// A plan's first mock is suggested this long after its start.
const DAYS_BEFORE_FIRST_MOCK: i64 = 5;

/// Each card is in at most one of `solved`, `known` and `lapsed`; the rest are unseen.
#[derive(Default)]
pub struct Counts {
    pub total: usize,
    /// The latest review is a pass.
    pub solved: usize,
    /// Those of the solved ones that are late for their next review.
    pub overdue: usize,
    /// Marked as known, and not reviewed.
    pub known: usize,
    pub lapsed: usize,
    pub judged_reviews: usize,
    pub first_tries: usize,
}

pub struct Readiness<'a> {
    pub overall: Counts,
    /// The least covered first.
    pub topics: Vec<(&'a str, Counts)>,
    pub quiz: QuizResults<'a>,
    pub steps: Vec<NextStep<'a>>,
}

/// From the latest answers about each card of the deck.
pub struct QuizResults<'a> {
    pub technique: QuizScore,
    pub time: QuizScore,
    /// The latest first.
    pub missed: Vec<&'a Card>,
}

#[derive(serde::Serialize)]
pub struct QuizScore {
    pub asked: usize,
    pub right: usize,
}

pub enum NextStep<'a> {
    /// The plan leaves cards out. Holds the daily minutes that would fit them.
    FixPlan(Option<u32>),
    Relearn(&'a Card),
    MeetTopic(&'a str),
    Mock,
    /// A miss of an earlier day is waiting.
    Quiz,
    MakePlan,
    CoverTopic(&'a str),
    SpotCheck(&'a Card),
    Practise(&'a Card),
    ReadSheet,
}

impl Counts {
    fn add(&mut self, state: Option<&CardState>, today: Day) {
        self.total += 1;
        let Some(state) = state else { return };
        match state.review {
            Some(review) if review.quality.is_lapse() => self.lapsed += 1,
            Some(review) => {
                self.solved += 1;
                self.overdue += usize::from(review.schedule.due() < today);
            }
            None => self.known += usize::from(state.is_known()),
        }
        self.judged_reviews += state.judged_reviews;
        self.first_tries += state.first_tries;
    }

    /// Every card has been solved, and none is late for its review.
    pub fn is_proven(&self) -> bool {
        self.solved == self.total && self.overdue == 0
    }

    pub fn unseen(&self) -> usize {
        self.total - self.solved - self.known - self.lapsed
    }

    pub fn first_try_rate(&self) -> Option<f64> {
        let rate = self.first_tries as f64 / self.judged_reviews as f64;
        (self.judged_reviews > 0).then(|| (rate * 100.0).round() / 100.0)
    }
}

impl Progress {
    fn has_recent_mock(&self, today: Day) -> bool {
        let days_since = self.mocks.last().map(|mock| (today - mock.day).num_days());
        days_since.is_some_and(|days| (-1..DAYS_BETWEEN_MOCKS).contains(&days))
    }

    /// Once a week, under a plan with a date.
    pub fn is_mock_suggested(&self, today: Day) -> bool {
        self.plan(today).is_some_and(|plan| {
            plan.date.is_some_and(|date| today < date)
                && (today - plan.started).num_days() >= DAYS_BEFORE_FIRST_MOCK
                && !plan.is_rest_day(today)
                && !self.has_recent_mock(today)
        })
    }
}

impl<'a> Situation<'a, '_> {
    /// Over the whole syllabus.
    pub fn counts(self) -> Counts {
        let mut counts = Counts::default();
        self.syllabus
            .cards
            .iter()
            .for_each(|card| counts.add(self.progress.state(&card.id), self.today));
        counts
    }

    pub fn readiness(self) -> Readiness<'a> {
        let overall = self.counts();
        let mut topics: BTreeMap<&str, Counts> = BTreeMap::new();
        for card in &self.syllabus.cards {
            let state = self.progress.state(&card.id);

            topics.entry(&card.topic).or_default().add(state, self.today);
        }
        let mut topics: Vec<(&str, Counts)> = topics.into_iter().collect();
        topics.sort_by_key(|(_, counts)| {
            let covered = 1000 * (counts.solved + counts.known) / counts.total;
            (covered, 1000 * counts.solved / counts.total, std::cmp::Reverse(counts.total))
        });
        let steps = self.next_steps(&topics, &overall);
        Readiness { overall, topics, quiz: self.quiz_results(), steps }
    }

    fn quiz_records(self) -> impl Iterator<Item = (&'a Card, QuizRecord)> {
        let record = move |card: &'a Card| Some((card, self.progress.quiz_record(&card.id)?));
        self.deck.cards.iter().filter_map(record)
    }

    fn quiz_results(self) -> QuizResults<'a> {
        let [technique, time] = Question::ALL.map(|question| {
            let answers = || self.quiz_records().filter_map(|(_, it)| it.was_right(question));
            QuizScore { asked: answers().count(), right: answers().filter(|right| *right).count() }
        });
        let mut missed: Vec<_> = self.quiz_records().filter(|(_, it)| it.is_missed()).collect();
        missed.sort_by_key(|(_, record)| std::cmp::Reverse(record.asked_on));
        QuizResults { technique, time, missed: missed.into_iter().map(|(card, _)| card).collect() }
    }

    /// The most pressing of each kind of step first; then further ones of the same kinds.
    fn next_steps(self, topics: &[(&'a str, Counts)], overall: &Counts) -> Vec<NextStep<'a>> {
        let Situation { progress, today, .. } = self;
        let mut cards = self.syllabus.cards.clone();
        cards.retain(|card| !progress.is_suspended(&card.id));
        cards.sort_by_key(|card| strength::of_card(progress, card));
        let cards_where = |holds: fn(&CardState) -> bool| {
            cards.iter().copied().filter(move |card| progress.state(&card.id).is_some_and(holds))
        };
        let open_topics = |is_met: bool| {
            let fits = move |counts: &Counts| {
                counts.unseen() > 0 && (counts.unseen() < counts.total) == is_met
            };
            let topics =
                topics.iter().filter(move |(topic, counts)| !topic.is_empty() && fits(counts));
            topics.map(|(topic, _)| *topic)
        };
        let planner = self.planner();
        let is_final =
            self.plan().and_then(|plan| plan.final_days_from()).is_some_and(|from| today >= from);
        let fix_plan = planner.as_ref().filter(|it| !is_final && !it.forecast().is_on_track());
        let is_mock_due = !progress.has_recent_mock(today) && overall.unseen() < overall.total;
        let is_quiz_due = self.quiz_records().any(|(card, record)| {
            record.is_missed() && record.asked_on < today && !progress.is_suspended(&card.id)
        });
        let kinds: [Vec<NextStep>; 10] = [
            Vec::from_iter(fix_plan.map(|planner| NextStep::FixPlan(planner.minutes_needed()))),
            Vec::from_iter(
                (planner.is_none() && overall.unseen() > 0).then_some(NextStep::MakePlan),
            ),
            cards_where(|state| state.review.is_some_and(|review| review.quality.is_lapse()))
                .map(NextStep::Relearn)
                .collect(),
            open_topics(false).map(NextStep::MeetTopic).collect(),
            Vec::from_iter(is_mock_due.then_some(NextStep::Mock)),
            Vec::from_iter(is_quiz_due.then_some(NextStep::Quiz)),
            open_topics(true).filter(|_| !is_final).map(NextStep::CoverTopic).collect(),
            cards_where(|state| state.spot_check_from().is_some())
                .map(NextStep::SpotCheck)
                .collect(),
            cards_where(|state| state.review.is_some_and(|review| !review.quality.is_lapse()))
                .map(NextStep::Practise)
                .collect(),
            Vec::from_iter(is_final.then_some(NextStep::ReadSheet)),
        ];
        let mut steps: Vec<_> =
            kinds.into_iter().flat_map(|kind| kind.into_iter().enumerate()).collect();
        steps.sort_by_key(|(turn, _)| *turn);
        steps.into_iter().take(STEPS).map(|(_, step)| step).collect()
    }
}
