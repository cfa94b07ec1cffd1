//! What to do today.

use super::{Day, Plan, Planner, Progress, Schedule, Syllabus, Task, TaskKind, remedial, strength};
use crate::deck::{Card, Deck};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub reviews_per_day: usize,
    pub new_per_day: usize,
    pub max_interval_days: u32,
}

pub struct Queue<'a> {
    pub tasks: Vec<Task<'a>>,
    /// Due, but beyond the day's limit.
    pub backlog: Vec<Task<'a>>,
    /// Cards reviewed today, new ones included.
    pub finished: usize,
    /// The next day on which cards fall due, and how many do.
    pub next_due: Option<(Day, usize)>,
    pub practice: Option<(&'a Card, Offer)>,
    /// Under a plan, the drills that today's new problems need and the queue has no place for.
    pub warm_ups: Vec<&'a Card>,
    /// The new card that comes after today's.
    pub next_new: Option<&'a Card>,
    pub is_rest_day: bool,
}

/// Why a card is offered as practice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    /// It drills the block behind a recent lapse.
    RemedialDrill,
    Weakest,
}

/// All that decides a day's queue.
#[derive(Clone, Copy)]
pub struct Situation<'a, 'b> {
    pub deck: &'a Deck,
    pub syllabus: &'b Syllabus<'a>,
    pub progress: &'b Progress,
    pub today: Day,
    pub limits: Limits,
}

impl<'a, 'b> Situation<'a, 'b> {
    pub fn plan(self) -> Option<&'b Plan> {
        self.progress.plan(self.today)
    }

    /// `None` unless a plan with a date is in force.
    pub fn planner(self) -> Option<Planner<'a>> {
        let Situation { deck, syllabus, progress, today, limits } = self;
        Planner::new(deck, syllabus, progress, today, limits.max_interval_days)
    }

    fn active(self) -> impl Iterator<Item = &'a Card> {
        self.deck.cards.iter().filter(move |card| !self.progress.is_suspended(&card.id))
    }

    pub fn queue(self) -> Queue<'a> {
        let Situation { deck, progress, today, .. } = self;
        let scheduled = self.active().filter_map(|card| Some((card, progress.schedule(&card.id)?)));
        let (mut due, later): (Vec<_>, Vec<_>) =
            scheduled.partition(|(_, schedule)| schedule.due() <= today);
        due.sort_by(|(_, left), (_, right)| left.by_lateness(*right, today));
        due.sort_by_key(|(card, schedule)| {
            !progress.quiz_record(&card.id).is_some_and(|it| it.is_missed_since(schedule.reviewed))
        });
        let review =
            |(card, schedule): (&'a Card, Schedule)| task(card, TaskKind::Review(schedule.due()));
        let mut backlog: Vec<Task> = due.into_iter().map(review).collect();

        let done = FinishedToday::count(self);
        let is_rest_day = self.plan().is_some_and(|plan| plan.is_rest_day(today));
        let (tasks, next_new) = match self.planner() {
            _ if is_rest_day => (Vec::new(), None),
            Some(planner) => planner.today(),
            None => self.within_limits(&backlog, &done),
        };
        backlog.retain(|due| !is_rest_day && tasks.iter().all(|task| task.card.id != due.card.id));

        let coming = || later.iter().map(|(_, schedule)| schedule.due());
        let next_due =
            coming().min().map(|first| (first, coming().filter(|&day| day == first).count()));
        let remedial = remedial::drills(deck, progress).into_iter().find(|remedial| {
            remedial.still_lapsed && later.iter().any(|(card, _)| card.id == remedial.drill.id)
        });
        let weakest = later
            .iter()
            .filter(|_| tasks.is_empty() && backlog.is_empty())
            .min_by_key(|(card, schedule)| (strength::of_card(progress, card), schedule.ease))
            .map(|(card, _)| *card);
        let planned = tasks.iter().find(|task| task.kind == TaskKind::Practice);
        let weakest = planned.map(|task| task.card).or(weakest);
        let practice = remedial
            .map(|remedial| (remedial.drill, Offer::RemedialDrill))
            .or(weakest.map(|card| (card, Offer::Weakest)))
            .filter(|_| !is_rest_day);
        let finished = done.new + done.reviews + done.spot_checks;
        let warm_ups = if self.plan().is_some() { self.warm_ups(&tasks) } else { Vec::new() };
        Queue { tasks, backlog, finished, next_due, practice, warm_ups, next_new, is_rest_day }
    }

    fn warm_ups(self, tasks: &[Task]) -> Vec<&'a Card> {
        let Situation { deck, progress, .. } = self;
        let is_learnt = |card: &Card| {
            let state = progress.state(&card.id);
            state.is_some_and(|it| it.first_passed.is_some() || it.known_since.is_some())
        };
        let problems =
            tasks.iter().filter(|it| it.kind == TaskKind::New && it.card.drill_for.is_none());
        let mut drills: Vec<&Card> = Vec::new();
        for block in problems.flat_map(|task| &task.card.blocks) {
            let drill = self.active().find(|card| card.drill_for.as_ref() == Some(block));
            let offered = || tasks.iter().map(|task| task.card).chain(drills.iter().copied());
            let needed = drill.filter(|drill| {
                !progress.is_seen(&drill.id)
                    && offered().all(|card| card.id != drill.id)
                    && !deck.cards.iter().any(|card| card.uses_block(block) && is_learnt(card))
            });
            drills.extend(needed);
        }
        drills
    }

    /// The plain queue, and the new card after it.
    fn within_limits(
        self,
        due: &[Task<'a>],
        done: &FinishedToday,
    ) -> (Vec<Task<'a>>, Option<&'a Card>) {
        let Situation { progress, today, limits, .. } = self;
        let reviews = limits.reviews_per_day.saturating_sub(done.reviews);
        let new = if due.len() > reviews { 0 } else { limits.new_per_day.saturating_sub(done.new) };
        let unseen = self.unseen_in_order();
        let spot_checks = self.active().filter_map(|card| {
            let from = progress.state(&card.id)?.spot_check_from()?;
            (from <= today && done.spot_checks == 0 && limits.reviews_per_day > 0)
                .then_some((card, from))
        });
        let spot_check =
            spot_checks.min_by_key(|(card, from)| (!self.syllabus.contains(card), *from));
        let mut tasks: Vec<Task> = due.iter().take(reviews).copied().collect();
        tasks.extend(unseen.iter().take(new).map(|card| task(card, TaskKind::New)));
        tasks.extend(spot_check.map(|(card, from)| task(card, TaskKind::SpotCheck(from))));
        (tasks, unseen.get(new).copied())
    }

    /// Link cards, remedial drills, the topics in focus, and then the deck's order.
    fn unseen_in_order(self) -> Vec<&'a Card> {
        let drills = remedial::drills(self.deck, self.progress);
        let rank = |card: &Card| {
            let drill = drills.iter().position(|remedial| remedial.drill.id == card.id);
            let is_in_focus = self.plan().is_some_and(|plan| plan.focus.contains(&card.topic));
            let is_listed = self.syllabus.list.is_none() || self.syllabus.contains(card);
            (!card.has_tests() || drill.is_some() || is_listed).then_some((
                card.has_tests(),
                drill.unwrap_or(usize::MAX),
                !is_in_focus,
            ))
        };
        let unseen = self.active().filter(|card| !self.progress.is_seen(&card.id));
        let mut ranked: Vec<_> = unseen.filter_map(|card| Some((rank(card)?, card))).collect();
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(_, card)| card).collect()
    }

    /// Among these cards: a due lapse, an unseen card, a due card, an unchecked one, the weakest.
    pub fn most_useful(self, is_wanted: impl Fn(&Card) -> bool) -> Option<&'a Card> {
        let Situation { deck, progress, syllabus, today, .. } = self;
        let rank = |card: &&Card| {
            let is_due = progress.is_new_or_due(&card.id, today);
            let need = match progress.review(&card.id) {
                Some(review) if is_due && review.quality.is_lapse() => 0,
                None if !progress.is_seen(&card.id) && syllabus.contains(card) => 1,
                Some(_) if is_due => 2,
                None if !progress.is_seen(&card.id) => 3,
                None => 4,
                Some(_) => 5,
            };
            let is_blocked = card.requires.iter().filter_map(|id| deck.get(id)).any(|required| {
                is_wanted(required)
                    && syllabus.contains(required)
                    && !progress.is_seen(&required.id)
            });
            let popularity = std::cmp::Reverse(deck.lists_with(&card.id));
            (need, strength::of_card(progress, card), is_blocked, card.difficulty, popularity)
        };
        self.active().filter(|card| is_wanted(card)).min_by_key(rank)
    }
}

impl<'a> Queue<'a> {
    pub fn cards(&self) -> impl Iterator<Item = &'a Card> {
        self.tasks.iter().map(|task| task.card)
    }

    pub fn minutes(&self) -> u32 {
        self.tasks.iter().map(|task| task.minutes).sum()
    }
}

fn task(card: &Card, kind: TaskKind) -> Task<'_> {
    Task { card, kind, minutes: card.target_minutes }
}

/// How many cards of each kind have had their review today.
#[derive(Default)]
struct FinishedToday {
    new: usize,
    reviews: usize,
    spot_checks: usize,
}

impl FinishedToday {
    fn count(Situation { deck, progress, today, .. }: Situation) -> FinishedToday {
        let mut done = FinishedToday::default();
        for state in deck.cards.iter().filter_map(|card| progress.state(&card.id)) {
            if state.review.is_some_and(|review| review.schedule.reviewed == today) {
                match (state.first_reviewed == Some(today), state.known_since) {
                    (false, _) => done.reviews += 1,
                    (true, None) => done.new += 1,
                    (true, Some(_)) => done.spot_checks += 1,
                }
            }
        }
        done
    }
}
