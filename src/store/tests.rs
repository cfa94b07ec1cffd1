//! Properties of the history, over random lives of one or two machines.

use super::*;
use crate::deck::{Difficulty, Link};
use crate::trainer::{Ending, Plan, Review, Verdict};
use chrono::{DateTime, FixedOffset, NaiveTime, TimeDelta, Weekday};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::HashMap;
use std::path::Path;
use tempfile::TempDir;

const CARDS: [&str; 3] = ["a", "b", "c"];
const CAP: u32 = 30;

#[derive(Clone, Debug)]
enum Step {
    Start(&'static str),
    Hint(&'static str),
    Explain(&'static str),
    Check(&'static str, Verdict),
    GiveUp(&'static str),
    Suspend(&'static str, bool),
    Rate(u8),
    Undo,
    Done(&'static str, u8),
    Known(&'static str, bool),
    Note(&'static str, u8),
    Link(&'static str, bool),
    Plan(Option<u32>),
    Mock,
    FinishMock,
    WaitHours(i64),
}

fn steps(hours: std::ops::Range<i64>) -> impl Strategy<Value = Vec<Step>> {
    let card = || prop::sample::select(&CARDS[..]);
    let verdict = prop::sample::select(
        &[Verdict::Accepted, Verdict::Accepted, Verdict::WrongAnswer, Verdict::CompileError][..],
    );
    let step = prop_oneof![
        2 => card().prop_map(Step::Start),
        1 => card().prop_map(Step::Hint),
        1 => card().prop_map(Step::Explain),
        9 => (card(), verdict).prop_map(|(card, verdict)| Step::Check(card, verdict)),
        1 => card().prop_map(Step::GiveUp),
        1 => (card(), any::<bool>()).prop_map(|(card, suspended)| Step::Suspend(card, suspended)),
        1 => (0..=5u8).prop_map(Step::Rate),
        1 => Just(Step::Undo),
        1 => (card(), 0..=5u8).prop_map(|(card, quality)| Step::Done(card, quality)),
        1 => (card(), any::<bool>()).prop_map(|(card, known)| Step::Known(card, known)),
        1 => (card(), 0..3u8).prop_map(|(card, length)| Step::Note(card, length)),
        1 => (card(), any::<bool>()).prop_map(|(card, is_added)| Step::Link(card, is_added)),
        1 => prop::option::of(20..180u32).prop_map(Step::Plan),
        1 => Just(Step::Mock),
        1 => Just(Step::FinishMock),
        2 => (1..4i64).prop_map(Step::WaitHours),
        6 => hours.prop_map(Step::WaitHours),
    ];
    prop::collection::vec(step, 0..40)
}

/// Its clock is sometimes set back.
fn life() -> impl Strategy<Value = Vec<Step>> {
    steps(-40..120)
}

struct Machine {
    _folder: TempDir,
    store: Store,
    clock: DateTime<FixedOffset>,
}

impl Machine {
    fn after(steps: &[Step]) -> Machine {
        let folder = TempDir::new().unwrap();
        let store = Store::new(folder.path().join("drill.db"), CAP, Day::default());
        let mut machine = Machine {
            _folder: folder,
            store,
            clock: "2027-01-04T21:00:00.123+05:30".parse().unwrap(),
        };
        steps.iter().for_each(|step| machine.take(step));
        machine
    }

    fn now(&self) -> Moment {
        Moment::new(self.clock, NaiveTime::MIN)
    }

    fn take(&mut self, step: &Step) {
        let (store, now, file) = (&self.store, self.now(), Path::new("/work/solution.rs"));
        let start = |card| StartRecord { card, language: "rust", file: Some(file) };
        let done = match *step {
            Step::Start(card) => store.record_start(&start(card), now).map(drop),
            Step::Hint(card) => store.record_hint(card, 3, now).map(drop),
            Step::Explain(card) => store.record_explain(card, now),
            Step::Check(card, verdict) => {
                let (pitfall, counterexample) =
                    verdict.is_failure().then_some(("slip", r#"{"n":"'\""}"#)).unzip();
                let code = "// é\0'; DROP TABLE events; --\n";
                let submission = CheckRecord {
                    growth: None,
                    card,
                    target_minutes: 20,
                    language: "rust",
                    verdict,
                    seed: u64::MAX,
                    passed: 1,
                    total: 2,
                    pitfall,
                    file,
                    code,
                    counterexample,
                };
                store.record_check(&submission, now).map(drop)
            }
            Step::GiveUp(card) => store.record_giving_up(card, now).map(drop),
            Step::Suspend(card, suspended) => store.set_suspended(card, suspended, now).map(drop),
            Step::Rate(quality) => store.rate(quality.try_into().unwrap(), now).map(drop),
            Step::Undo => store.undo(None, now).map(drop),
            Step::Done(card, quality) => {
                store.record_done(card, quality.try_into().unwrap(), now).map(drop)
            }
            Step::Known(card, known) => store.set_known(&[card], known, now).map(drop),
            Step::Note(card, length) => store.set_note(card, &"'é\n".repeat(length.into()), now),
            Step::Link(card, is_added) => {
                let (title, topic) = (format!("{card} at {}", now.at), String::new());
                let link = Link { title, url: None, difficulty: Difficulty::Hard, topic };
                store.set_link(card, is_added.then_some(link), now)
            }
            Step::Plan(minutes) => {
                let (date, rest) = (Some(now.day + TimeDelta::days(9)), vec![Weekday::Wed]);
                let plan =
                    minutes.map(|minutes| Plan { date, minutes, rest, ..Plan::new(now.day) });
                store.set_plan(plan, now).map(drop)
            }
            Step::Mock if self.progress().running_mock(now).is_some() => return,
            Step::Mock => store.record_mock(&[start("a"), start("b")], 90, now).map(drop),
            Step::FinishMock => match self.progress().unfinished_mock() {
                Some(mock) => store.finish_mock(mock.id, now).map(drop),
                None => return,
            },
            Step::WaitHours(hours) => return self.clock += TimeDelta::hours(hours),
        };
        done.unwrap();
    }

    fn export(&self) -> String {
        let mut json = Vec::new();
        write_json(&self.store.events().unwrap(), &mut json).unwrap();
        String::from_utf8(json).unwrap()
    }

    fn import(&self, export: &str) -> usize {
        self.store.import("export", export.as_bytes()).unwrap().imported
    }

    fn progress(&self) -> Progress {
        self.store.progress(self.now()).unwrap()
    }

    /// Every review that stands, in the order made.
    fn reviews(&self) -> Vec<(String, Review)> {
        let mut reviews = Vec::new();
        self.store
            .replay(self.now(), &mut |attempt| {
                reviews.extend(attempt.review.map(|review| (attempt.card, review)))
            })
            .unwrap();
        reviews
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(174), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn undo_steps_back_through_every_review(here in life(), there in life()) {
        let mut machine = Machine::after(&here);
        machine.import(&Machine::after(&there).export());
        machine.take(&Step::WaitHours(24 * 365));
        let mut reviews = machine.reviews();
        while reviews.pop().is_some() {
            machine.take(&Step::Undo);
            prop_assert_eq!(&machine.reviews(), &reviews);
        }
        prop_assert!(machine.store.undo(None, machine.now()).unwrap().is_none());
    }

    #[test]
    fn undo_restores_the_schedule_whatever_practice_followed(steps in steps(0..120), quality in 0..=5u8) {
        let mut machine = Machine::after(&steps);
        machine.take(&Step::WaitHours(24 * i64::from(CAP) + 24));
        let before = machine.reviews();
        let accepted = Step::Check("a", Verdict::Accepted);
        for step in [&accepted, &Step::Rate(quality), &accepted, &Step::Check("a", Verdict::WrongAnswer), &Step::Undo, &Step::WaitHours(24)] {
            machine.take(step);
        }
        prop_assert_eq!(machine.reviews(), before);
    }

    #[test]
    fn export_then_import_is_the_identity(steps in life()) {
        let original = Machine::after(&steps);
        let copy = Machine { clock: original.clock, ..Machine::after(&[]) };
        copy.import(&original.export());
        prop_assert_eq!(copy.import(&original.export()), 0);
        prop_assert_eq!(copy.export(), original.export());
        // One snapshot grew event by event, and the other comes from a replay.
        prop_assert_eq!(copy.store.read(Snapshot::load).unwrap(), original.store.read(Snapshot::load).unwrap());
    }

    #[test]
    fn merge_order_does_not_matter(shared in life(), here in life(), there in life()) {
        let mut one = Machine::after(&shared);
        let mut other = Machine { clock: one.clock, ..Machine::after(&[]) };
        other.import(&one.export());
        here.iter().for_each(|step| one.take(step));
        there.iter().for_each(|step| other.take(step));
        let exports = (one.export(), other.export());
        one.import(&exports.1);
        other.import(&exports.0);
        other.clock = one.clock;
        prop_assert_eq!(one.export(), other.export());
        prop_assert_eq!(one.progress(), other.progress());
        prop_assert_eq!(one.store.notes().unwrap(), other.store.notes().unwrap());
        prop_assert_eq!(one.store.links().unwrap(), other.store.links().unwrap());
    }

    #[test]
    fn the_backups_alone_hold_the_whole_history(steps in life()) {
        let machine = Machine::after(&steps);
        let export = machine.export();
        std::fs::write(&machine.store.path, "").unwrap();
        machine.store.restore(None).unwrap();
        prop_assert_eq!(machine.export(), export);
    }

    #[test]
    fn reviews_stay_in_bounds_and_come_early_only_when_they_say_so(here in life(), there in life()) {
        let machine = Machine::after(&here);
        machine.import(&Machine::after(&there).export());
        let is_early = |stored: &StoredEvent| stored.event.action.claim().is_some_and(|claim| claim.early);
        let early: Vec<_> = machine.store.events().unwrap().into_iter().filter(is_early).map(|it| it.event.id).collect();
        let mut due: HashMap<String, Day> = HashMap::new();
        for (card, Review { schedule, event, .. }) in machine.reviews() {
            prop_assert!(schedule.ease >= 130 && (1..=CAP).contains(&schedule.interval_days));
            prop_assert!(due.insert(card, schedule.due()).is_none_or(|due| due <= schedule.reviewed || early.contains(&event)));
        }
    }
}

#[test]
fn a_failed_or_hinted_attempt_lapses_when_its_day_ends_and_an_idle_one_leaves_nothing() {
    let mut machine = Machine::after(&[
        Step::Check("a", Verdict::WrongAnswer),
        Step::Check("b", Verdict::CompileError),
        Step::Hint("c"),
    ]);
    assert_eq!(machine.reviews(), []);
    let monday = machine.now().day;
    machine.take(&Step::WaitHours(72));
    let mut attempts = Vec::new();
    machine.store.replay(machine.now(), &mut |attempt| attempts.push(attempt)).unwrap();
    assert!(attempts.iter().all(|attempt| attempt.ending == Ending::DayEnded));
    let reviews = attempts.iter().map(|attempt| {
        attempt.review.map(|review| (review.quality.get(), review.schedule.reviewed))
    });
    assert_eq!(reviews.collect::<Vec<_>>(), [Some((1, monday)), None, Some((1, monday))]);
}

#[test]
fn open_attempts_and_counterexamples_come_back() {
    let failed = Step::Check("b", Verdict::WrongAnswer);
    let machine = Machine::after(&[
        Step::Start("a"),
        failed.clone(),
        failed,
        Step::Hint("c"),
        Step::Start("a"),
    ]);
    let progress = machine.progress();
    let files = progress.open_attempts().map(|Attempt { card, sequence, .. }| {
        (card.as_str(), machine.store.files_of(card, *sequence).unwrap().len())
    });
    assert_eq!(files.collect::<Vec<_>>(), [("a", 2), ("c", 0), ("b", 2)]);
    assert_eq!(machine.store.counterexamples("b").unwrap(), [r#"{"n":"'\""}"#]);
    assert!(machine.store.counterexamples("a").unwrap().is_empty());
    assert_eq!(machine.store.health().unwrap().events, 5);
}

#[test]
fn a_missing_outdated_or_unreadable_snapshot_changes_nothing() {
    let machine = Machine::after(&[Step::Check("a", Verdict::Accepted), Step::Start("b")]);
    let expected = machine.progress();
    let by_other_rules =
        r#"UPDATE snapshot SET rules = '0.1.0', json = replace(json, '"a"', '"z"')"#;
    for damage in [by_other_rules, "UPDATE snapshot SET json = '{'", "DELETE FROM snapshot"] {
        assert_eq!(machine.store.write(|database| database.execute(damage, [])).unwrap(), 1);
        assert_eq!(machine.progress(), expected);
    }
}

#[test]
fn a_wiped_page_costs_only_the_rows_on_it() {
    const PAGE: usize = 4096;
    let machine = Machine::after(&[Step::Check("a", Verdict::WrongAnswer)]);
    let model = machine.store.events().unwrap().remove(0);
    let copies = (1..=300).map(|number| {
        let mut copy = model.clone();
        copy.event.id = uuid::Uuid::from_u128(number);
        copy.event.sequence += number as i64;
        // The longest of these spill into a chain of overflow pages.
        copy.attachment.code = Some("é".repeat(if number % 100 == 0 { 7000 } else { 9 }));
        copy
    });
    let mut export = Vec::new();
    write_json(&copies.collect::<Vec<_>>(), &mut export).unwrap();
    machine.import(&String::from_utf8(export).unwrap());
    let (all, bytes) =
        (machine.store.events().unwrap(), std::fs::read(&machine.store.path).unwrap());

    let mut losses = Vec::new();
    for page in 0..bytes.len() / PAGE {
        let (damaged, mut bytes) = (Machine::after(&[]), bytes.clone());
        bytes[page * PAGE..][..PAGE].fill(0);
        std::fs::write(&damaged.store.path, bytes).unwrap();
        damaged.store.restore(None).unwrap();
        let restored = damaged.store.events().unwrap();
        let original: HashMap<_, _> = all.iter().map(|it| (it.event.id, it)).collect();
        for StoredEvent { event, attachment } in &restored {
            let original = original[&event.id];
            assert!(
                *event == original.event
                    && (*attachment == original.attachment || attachment.code.is_none())
            );
        }
        losses.push(all.len() - restored.len());
    }
    // The header costs nothing, and each event lies on exactly one page.
    assert_eq!((losses[0], losses.iter().sum()), (0, all.len()), "{losses:?}");
}
