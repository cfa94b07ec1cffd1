//! What a plan promises, held against simulated learners.

use super::learner::{Habits, LEARNERS, Learner, PERFECT, first_day, plan};
use crate::deck::{Deck, Difficulty};
use crate::trainer::{Plan, Syllabus, Task, TaskKind};
use chrono::Weekday;
use std::collections::BTreeSet;

const WEEKS: [i64; 7] = [1, 2, 3, 5, 8, 13, 26];
const MINUTES: [u32; 6] = [20, 30, 45, 75, 110, 180];

fn deck() -> Deck {
    Deck::load("no own cards".as_ref())
}

fn every_plan(mut test: impl FnMut(i64, u32)) {
    WEEKS.iter().for_each(|weeks| MINUTES.iter().for_each(|minutes| test(7 * weeks, *minutes)));
}

fn minutes_of(tasks: &[Task], is_counted: impl Fn(TaskKind) -> bool) -> u32 {
    tasks.iter().filter(|task| is_counted(task.kind)).map(|task| task.minutes).sum()
}

fn ids<'a>(tasks: &[Task<'a>]) -> Vec<&'a str> {
    tasks.iter().map(|task| task.card.id.as_str()).collect()
}

#[test]
fn every_day_of_every_plan_keeps_the_rules() {
    let deck = deck();
    for habits in LEARNERS {
        every_plan(|days, minutes| {
            let mut learner = Learner::new(&deck, habits.clone(), Some(plan(days, minutes)));
            for day in 0..days {
                learner.wake_on(day);
                let tasks = learner.situation().queue().tasks;
                let context = format!(
                    "{}, day {day} of {days}, {minutes} min: {:?}",
                    habits.name,
                    ids(&tasks)
                );
                assert!(!tasks.is_empty(), "{context}");
                assert!(tasks.len() == 1 || minutes_of(&tasks, |_| true) <= minutes, "{context}");
                let is_final = 10 * (day + 1) > 9 * days;
                let has_new = tasks.iter().any(|task| task.kind == TaskKind::New);
                assert_eq!(has_new, !is_final && !learner.unseen().is_empty(), "{context}");
                let reviews = minutes_of(&tasks, |kind| kind != TaskKind::New);
                assert!(!has_new || reviews <= minutes / 2, "{context}");
                let spot_checks =
                    tasks.iter().filter(|it| matches!(it.kind, TaskKind::SpotCheck(_)));
                assert!(spot_checks.count() <= usize::from(day >= 7), "{context}");
                learner.work_through(day, &tasks);
            }
        });
    }
}

#[test]
fn the_forecast_of_the_first_day_is_what_happens() {
    let deck = deck();
    for habits in [PERFECT, Habits { knows_half: true, ..PERFECT }] {
        every_plan(|days, minutes| {
            let mut learner = Learner::new(&deck, habits.clone(), Some(plan(days, minutes)));
            let forecast = learner.situation().planner().unwrap().forecast();
            let left_out: BTreeSet<&str> =
                forecast.left_out.iter().map(|it| it.id.as_str()).collect();
            (0..days).for_each(|day| learner.live(day));
            assert_eq!(
                left_out,
                BTreeSet::from_iter(learner.unseen()),
                "{days} days, {minutes} min"
            );
        });
    }
}

#[test]
fn on_track_is_never_said_to_someone_who_will_not_finish() {
    let (deck, mut promises) = (deck(), 0);
    for habits in LEARNERS {
        every_plan(|days, minutes| {
            let mut learner = Learner::new(&deck, habits.clone(), Some(plan(days, minutes)));
            let mut promised_on = None;
            for day in 0..days {
                learner.wake_on(day);
                // No forecast can know of days that will be missed, or of habits not yet shown.
                let is_foreseeable = day >= habits.missed_days.end
                    && (learner.progress.reviews >= 10 || habits.name == PERFECT.name);
                if promised_on.is_none() && is_foreseeable {
                    let forecast = learner.situation().planner().unwrap().forecast();
                    promised_on = forecast.is_on_track().then_some(day);
                }
                // The rest of a long plan is only reviews.
                if promised_on.is_some() && learner.unseen().is_empty() {
                    break;
                }
                learner.live(day);
            }
            promises += usize::from(promised_on.is_some());
            let context =
                format!("{}, {days} days, {minutes} min, on day {promised_on:?}", habits.name);
            assert_eq!(promised_on.is_some(), learner.unseen().is_empty(), "{context}");
        });
    }
    assert!((50..150).contains(&promises), "both outcomes must be common: {promises}");
}

#[test]
fn five_weeks_at_110_minutes_cover_the_blind_75_despite_two_missed_days() {
    let deck = deck();
    for (first_missed, fails_one_in) in (0..34).flat_map(|day| [(day, None), (day, Some(3))]) {
        let habits =
            Habits { missed_days: first_missed..first_missed + 2, fails_one_in, ..PERFECT };
        let mut learner = Learner::new(&deck, habits, Some(plan(35, 110)));
        (0..35).for_each(|day| learner.live(day));
        assert_eq!(
            (learner.syllabus.cards.len(), learner.unseen()),
            (75, vec![]),
            "{first_missed}"
        );
    }
}

#[test]
fn the_minutes_needed_are_enough_and_five_fewer_are_not() {
    let deck = deck();
    every_plan(|days, minutes| {
        let planner = |minutes| {
            Learner::new(&deck, PERFECT, Some(plan(days, minutes))).situation().planner().unwrap()
        };
        let needed = planner(minutes).minutes_needed().unwrap();
        assert_eq!(needed <= minutes, planner(minutes).forecast().is_on_track());
        assert!(planner(needed).forecast().is_on_track(), "{days} days, {needed} min");
        assert!(!planner(needed - 5).forecast().is_on_track(), "{days} days, {needed} min");
    });
}

#[test]
fn one_long_card_a_day_does_not_make_five_minutes_enough() {
    let deck = deck();
    let learner = Learner::new(&deck, PERFECT, Some(plan(182, 5)));
    assert!(!learner.situation().planner().unwrap().forecast().is_on_track());
}

#[test]
fn every_topic_is_met_in_the_first_half_when_the_time_allows_it() {
    let deck = deck();
    for (habits, focus) in [(0, None), (1, Some("Trees")), (4, Some("Graphs"))] {
        every_plan(|days, minutes| {
            let focus = Vec::from_iter(focus.map(String::from));
            let plan = Plan { focus, ..plan(days, minutes) };
            let mut learner = Learner::new(&deck, LEARNERS[habits].clone(), Some(plan));
            (0..days / 2).for_each(|day| learner.live(day));
            let readiness = learner.situation().readiness();
            let unmet =
                readiness.topics.iter().filter(|(_, counts)| counts.unseen() == counts.total);
            // A day is sure to bring one card, or else one for each hour.
            let sure_cards = days / 2 * i64::from(minutes / 60).max(1);
            assert!(
                unmet.count() == 0 || sure_cards < readiness.topics.len() as i64,
                "{days} days, {minutes} min"
            );
        });
    }
}

#[test]
fn a_beginner_starts_easy_and_the_cards_on_most_lists_come_first() {
    let deck = deck();
    let focus = vec!["Advanced Graphs".to_owned()];
    let focused = Learner::new(&deck, PERFECT, Some(Plan { focus, ..plan(35, 90) }));
    let tasks = focused.situation().queue().tasks;
    assert_eq!(tasks[0].card.difficulty, Difficulty::Easy);
    assert!(ids(&tasks).contains(&"alien-dictionary"), "{:?}", ids(&tasks));

    let mut learner = Learner::new(&deck, PERFECT, Some(plan(35, 70)));
    (0..35).for_each(|day| learner.live(day));
    let unseen = learner.unseen();
    assert!(!unseen.is_empty() && unseen.iter().all(|id| deck.lists_with(id) < 3), "{unseen:?}");
}

#[test]
fn a_drill_comes_just_before_the_first_problem_of_its_block() {
    let deck = deck();
    for (habits, days, minutes) in
        [(0, 35, 180), (0, 91, 75), (1, 56, 110), (4, 35, 110), (0, 35, 90), (0, 14, 60)]
    {
        let mut learner = Learner::new(&deck, LEARNERS[habits].clone(), Some(plan(days, minutes)));
        let mut drills = 0;
        for day in 0..days {
            learner.wake_on(day);
            let (progress, tasks) = (&learner.progress, learner.situation().queue().tasks);
            let is_new_to_them = |block: &str| {
                let cards = deck.cards.iter().filter(|card| card.uses_block(block));
                cards
                    .filter_map(|card| progress.state(&card.id))
                    .all(|state| state.first_passed.is_none() && state.known_since.is_none())
            };
            let mut drilled = BTreeSet::new();
            for (place, task) in tasks.iter().enumerate().filter(|it| it.1.kind == TaskKind::New) {
                let context = format!("{days} days, {minutes} min, day {day}: {:?}", ids(&tasks));
                if let Some(block) = &task.card.drill_for {
                    let next = tasks[place..].iter().find(|it| it.card.drill_for.is_none());
                    assert!(is_new_to_them(block) && drilled.insert(block), "{context}");
                    assert!(next.unwrap().card.uses_block(block), "{context}");
                    drills += 1;
                }
                for block in task.card.blocks.iter().filter(|block| is_new_to_them(block)) {
                    let is_met = progress.is_seen(&format!("{block}-drill"));
                    assert!(is_met || drilled.contains(block), "{block}, {context}");
                }
            }
            learner.live(day);
        }
        assert!(drills > 5, "{days} days, {minutes} min: {drills}");
    }
}

#[test]
fn a_drill_that_the_queue_has_no_place_for_is_offered_as_a_warm_up() {
    let deck = deck();
    for plan in [plan(35, 5), Plan::new(first_day())] {
        let mut learner = Learner::new(&deck, PERFECT, Some(plan));
        let queue = learner.situation().queue();
        let (problem, drill) = (queue.tasks[0].card, queue.warm_ups[0]);
        assert_eq!((&problem.drill_for, drill.drill_for.as_ref()), (&None, problem.blocks.first()));
        learner.attempt(drill);
        assert!(learner.situation().queue().warm_ups.iter().all(|card| card.id != drill.id));
    }
    assert!(Learner::new(&deck, PERFECT, None).situation().queue().warm_ups.is_empty());
}

#[test]
fn drills_push_few_problems_out_of_a_plan() {
    let (with_drills, mut without) = (deck(), deck());
    without.cards.iter_mut().for_each(|card| card.manifest.blocks.clear());
    every_plan(|days, minutes| {
        let left_out = |deck| {
            let learner = Learner::new(deck, PERFECT, Some(plan(days, minutes)));
            learner.situation().planner().unwrap().forecast().left_out.len()
        };
        let cost = left_out(&with_drills).saturating_sub(left_out(&without));
        assert!(cost <= 5, "{days} days, {minutes} min: {cost}");
    });
}

#[test]
fn a_day_holds_still_in_whatever_order_it_is_done() {
    let deck = deck();
    for habits in LEARNERS {
        let plan = Plan { rest: vec![Weekday::Sun], ..plan(21, 100) };
        let mut learner = Learner::new(&deck, habits, Some(plan));
        for day in 0..21 {
            learner.wake_on(day);
            let mut tasks = learner.situation().queue().tasks;
            assert_eq!(tasks.is_empty(), day % 7 == 6);
            while !tasks.is_empty() {
                learner.attempt(tasks.remove(day as usize % tasks.len()).card);
                assert_eq!(ids(&learner.situation().queue().tasks), ids(&tasks), "day {day}");
            }
        }
    }
}

#[test]
fn lapses_come_before_other_reviews() {
    let deck = deck();
    let mut learner = Learner::new(&deck, LEARNERS[1].clone(), Some(plan(35, 120)));
    (0..12).for_each(|day| learner.live(day));
    learner.wake_on(12);
    let queue = learner.situation().queue();
    let is_lapsed = |task: &Task| {
        learner.progress.review(&task.card.id).is_some_and(|it| it.quality.is_lapse())
    };
    assert!(is_lapsed(&queue.tasks[0]) && !queue.backlog.iter().all(is_lapsed));
}

#[test]
fn the_manuals_coverage_table_is_what_the_simulation_gives() {
    let deck = Deck::load("no-such-folder".as_ref());
    let blind_75 =
        Syllabus::new(&deck, deck.list("blind-75", "no-such-folder".as_ref()).ok()).cards;
    let row = |habits: &Habits| {
        let plans = [None, Some(45), Some(60), Some(90), Some(110), Some(180)];
        let seen = plans.map(|minutes| {
            let mut learner = Learner::new(&deck, habits.clone(), minutes.map(|it| plan(35, it)));
            (0..35).for_each(|day| learner.live(day));
            blind_75.iter().filter(|card| learner.progress.is_seen(&card.id)).count().to_string()
        });
        format!("| {} | {} |\n", habits.name, seen.join(" | "))
    };
    let table: String = LEARNERS.iter().map(row).collect();
    let manual = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/planning.md"));
    assert!(
        manual.unwrap().contains(&table),
        "from {}, docs/planning.md should say:\n{table}",
        first_day()
    );
}
