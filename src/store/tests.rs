//! Properties of the history, over random lives of one or two machines.

use super::*;
use crate::trainer::{Day, Ending, Review, Verdict};
use chrono::{DateTime, FixedOffset, NaiveTime, TimeDelta};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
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
        5 => hours.prop_map(Step::WaitHours),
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
        let store = Store::new(folder.path().join("drill.db"), CAP);
        let mut machine = Machine {
            _folder: folder,
            store,
            clock: "2027-01-04T09:00:00.123+05:30".parse().unwrap(),
        };
        steps.iter().for_each(|step| machine.take(step));
        machine
    }

    fn now(&self) -> Moment {
        Moment::new(self.clock, NaiveTime::MIN)
    }

    fn take(&mut self, step: &Step) {
        let (store, now, file) = (&self.store, self.now(), Path::new("/work/solution.rs"));
        let done = match *step {
            Step::Start(card) => store.record_start(card, "rust", file, now).map(drop),
            Step::Hint(card) => store.record_hint(card, 3, now).map(drop),
            Step::Explain(card) => store.record_explain(card, now),
            Step::Check(card, verdict) => {
                let (pitfall, counterexample) =
                    verdict.is_failure().then_some(("slip", r#"{"n":"'\""}"#)).unzip();
                let code = "// é\0'; DROP TABLE events; --\n";
                let submission = CheckRecord {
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
            Step::Undo => store.undo(now).map(drop),
            Step::WaitHours(hours) => return self.clock += TimeDelta::hours(hours),
        };
        done.unwrap();
    }

    fn export(&self) -> String {
        let mut json = Vec::new();
        write_json(&self.store.entries().unwrap(), &mut json).unwrap();
        String::from_utf8(json).unwrap()
    }

    fn import(&self, export: &str) -> usize {
        self.store.merge(&parse_export(export).unwrap()).unwrap().imported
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
        prop_assert!(machine.store.undo(machine.now()).unwrap().is_none());
    }

    #[test]
    fn undo_restores_the_schedule_whatever_practice_followed(steps in steps(0..120), quality in 0..=5u8) {
        let mut machine = Machine::after(&steps);
        machine.take(&Step::WaitHours(24 * i64::from(CAP)));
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
    }

    #[test]
    fn reviews_stay_in_bounds_and_never_come_early(here in life(), there in life()) {
        let machine = Machine::after(&here);
        machine.import(&Machine::after(&there).export());
        let mut due: HashMap<String, Day> = HashMap::new();
        for (card, Review { schedule, .. }) in machine.reviews() {
            prop_assert!(schedule.ease >= 130 && (1..=CAP).contains(&schedule.interval_days));
            prop_assert!(due.insert(card, schedule.due()).is_none_or(|due| due <= schedule.reviewed));
        }
    }
}

#[test]
fn a_failed_attempt_lapses_when_its_day_ends_and_an_idle_one_leaves_nothing() {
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
    assert_eq!(reviews.collect::<Vec<_>>(), [Some((1, monday)), None, None]);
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
    let open = machine.store.open_attempts(machine.now()).unwrap();
    let files = open.iter().map(|attempt| (attempt.card.as_str(), attempt.files.len()));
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
