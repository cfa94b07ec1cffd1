//! The daily loop, through the real judge: what each kind of attempt earns.

use crate::support::{User, assert_mentions, repository};
use serde_json::{Value as Json, json};
use std::fs;

const CARD: &str = "dungeon-game";

/// A user with a right, a wrong and an unfinished solution to Dungeon Game at hand.
pub fn solver() -> User {
    let user = User::new();
    let right = fs::read_to_string(repository("problems/dungeon-game/reference.rs")).unwrap();
    user.write(
        "wrong.rs",
        fs::read(repository("problems/dungeon-game/wrong/missing-floor.rs")).unwrap(),
    );
    user.write("typo.rs", right.replace("need[0]", "ned[0]"));
    user.write("right.rs", right);
    user
}

fn review_of(user: &User, file: &str) -> Json {
    user.json(&["check", file])["review"].take()
}

#[test]
fn a_pasted_solution_is_judged_and_scheduled_once_a_day() {
    let mut user = solver();
    let checked = user.json(&["check", "right.rs"]);
    let first = json!({ "quality": 4, "repetitions": 1, "interval_days": 1, "ease": 2.5, "due": "2027-01-05" });
    assert_eq!([&checked["review"], &checked["streak"]], [&first, &json!(1)]);
    assert_eq!(review_of(&user, "right.rs"), json!(null));
    assert_eq!(user.queued("new"), ["minimum-path-sum"]);

    user.wait_days(1);
    assert_eq!(user.queued("due"), [CARD]);
    assert_mentions(
        &user.text(&["check", "right.rs"]),
        &["Quality 4", "in 6 days", "Streak: 2 days"],
    );
    user.wait_days(1);
    let practice = user.json(&["check", "wrong.rs"]);
    assert_eq!([&practice["review"], &practice["streak"]], [&json!(null), &json!(3)]);
    user.wait_days(1);
    assert_eq!(user.due_date(CARD), "2027-01-11", "failing at practice is no lapse");
}

#[test]
fn a_timed_attempt_earns_5_within_the_target_despite_a_typo() {
    for (minutes, quality) in [(25, 5), (26, 4)] {
        let mut user = solver();
        let file = user.json(&["start", CARD])["file"].as_str().unwrap().to_owned();
        fs::copy(user.path("typo.rs"), &file).unwrap();
        let typo = user.json(&["check"]);
        assert_eq!([&typo["verdict"], &typo["streak"]], [&json!("compile_error"), &json!(0)]);
        user.wait_minutes(minutes);
        fs::copy(user.path("right.rs"), &file).unwrap();
        assert_eq!(user.json(&["check"])["review"]["quality"], quality);
        let stats = user.json(&["stats"]);
        assert_eq!(
            [&stats["solve_time"]["median_seconds"], &stats["first_try_rate"]],
            [&json!(minutes * 60), &json!(1.0)]
        );
    }
}

#[test]
fn help_and_failures_lower_the_quality() {
    let (fail, hint, explain): (&[&str], &[&str], &[&str]) =
        (&["check", "wrong.rs"], &["hint"], &["explain"]);
    for (before, quality) in
        [(vec![fail], 4), (vec![fail, fail], 3), (vec![hint], 3), (vec![hint, explain], 2)]
    {
        let user = solver();
        user.text(&["start", CARD]);
        before.iter().for_each(|command| drop(user.json(command)));
        assert_eq!(review_of(&user, "right.rs")["quality"], quality, "after {before:?}");
    }
}

#[test]
fn yesterdays_help_costs_nothing() {
    let mut user = solver();
    user.text(&["hint", CARD]);
    user.text(&["explain", CARD]);
    user.wait_days(1);
    assert_eq!(review_of(&user, "right.rs")["quality"], 4);
}

#[test]
fn a_failed_check_lapses_on_giving_up_or_when_the_day_ends() {
    let mut user = solver();
    assert_eq!(review_of(&user, "wrong.rs"), json!(null));
    assert_eq!(user.json(&["give-up"])["review"]["quality"], 1);

    user.set_clock("2027-01-06T03:59:00+01:00");
    assert_eq!(review_of(&user, "wrong.rs"), json!(null));
    user.wait_minutes(1);
    let lapse = user.json(&["show", CARD])["review"].take();
    assert_eq!([&lapse["quality"], &lapse["due"]], [&json!(1), &json!("2027-01-06")]);
    assert_eq!(review_of(&user, "right.rs")["quality"], 4, "a new day is a new attempt");
    assert_mentions(
        &user.text(&["history", CARD, "--code"]),
        &["wrong answer", "missing-floor", "need[0]"],
    );
}

#[test]
fn editing_a_cards_target_leaves_its_reviews_alone() {
    let mut user = User::new();
    user.add_card("own-echo", "");
    let file = user.json(&["start", "own-echo"])["file"].as_str().unwrap().to_owned();
    fs::copy(user.path("home/problems/own-echo/reference.rs"), file).unwrap();
    user.wait_minutes(9);
    assert_eq!(user.json(&["check"])["review"]["quality"], 5);
    let manifest = user.path("home/problems/own-echo/card.toml");
    fs::write(
        &manifest,
        fs::read_to_string(&manifest).unwrap().replace("target_minutes = 10", "target_minutes = 1"),
    )
    .unwrap();
    assert_eq!(user.json(&["history"])[0]["review"]["quality"], 5);
}
