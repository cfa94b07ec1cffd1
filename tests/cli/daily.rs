//! The daily loop, through the real judge: what each kind of attempt earns.

use crate::support::{Ran, User, assert_mentions, card_file, repository, skip};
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
    let [fail, fail_anew, hint, explain]: [&[&str]; 4] =
        [&["check", "wrong.rs"], &["check", "edited.rs"], &["hint"], &["explain"]];
    for (before, quality) in [
        (vec![fail, fail], 4),
        (vec![fail, fail_anew, fail], 3),
        (vec![hint], 3),
        (vec![hint, explain], 2),
    ] {
        let user = solver();
        user.write("edited.rs", fs::read_to_string(user.path("wrong.rs")).unwrap() + "// again");
        user.text(&["start", CARD]);
        before.iter().for_each(|command| drop(user.json(command)));
        assert_eq!(review_of(&user, "right.rs")["quality"], quality, "after {before:?}");
    }
}

#[test]
fn a_hint_left_unused_is_a_lapse_and_costs_the_next_attempt_nothing() {
    let mut user = solver();
    user.text(&["hint", CARD]);
    user.text(&["explain", CARD]);
    user.wait_days(1);
    assert_eq!(user.json(&["show", CARD])["review"]["quality"], 1);
    assert_eq!(user.json(&["stats"])["learned"], 0);
    assert_eq!(review_of(&user, "right.rs")["quality"], 4);
    assert_eq!(user.json(&["stats"])["learned"], 1);
}

#[test]
fn a_failed_check_lapses_on_giving_up_or_when_the_day_ends() {
    let mut user = solver();
    assert_eq!(review_of(&user, "wrong.rs"), json!(null));
    assert_eq!(user.json(&["give-up"])["review"]["quality"], 1);

    user.set_clock("2027-01-06T03:59:00+01:00");
    assert_eq!(review_of(&user, "wrong.rs"), json!(null));
    user.wait_minutes(181);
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

#[test]
fn more_than_twice_the_target_earns_3_and_practice_keeps_its_quality() {
    let mut user = solver();
    user.text(&["start", CARD]);
    user.wait_minutes(120);
    assert_mentions(&user.text(&["check", "right.rs"]), &["Quality 3", "120 min", "twice"]);
    user.text(&["start", CARD]);
    let practice = user.json(&["check", "right.rs"]);
    assert_eq!([&practice["review"], &practice["quality"]], [&json!(null), &json!(5)]);
    let history = user.json(&["history"]);
    assert_eq!([&history[0]["quality"], &history[1]["quality"]], [5, 3]);
}

#[test]
fn an_attempt_runs_on_past_the_start_of_a_new_day() {
    let mut user = solver();
    user.set_clock("2027-01-05T03:55:00+01:00");
    let file = user.json(&["start", CARD])["file"].as_str().unwrap().to_owned();
    fs::copy(user.path("wrong.rs"), &file).unwrap();
    user.wait_minutes(3);
    assert_eq!(user.json(&["check"])["verdict"], "wrong_answer");
    user.wait_minutes(3);
    user.text(&["hint", "two-sum"]);
    fs::copy(user.path("right.rs"), &file).unwrap();
    let review = user.json(&["check"])["review"].take();
    assert_eq!([&review["quality"], &review["due"]], [&json!(4), &json!("2027-01-05")]);
    let history = user.json(&["history", CARD]);
    assert_eq!((history.as_array().unwrap().len(), &history[0]["date"]), (1, &json!("2027-01-04")));
}

#[test]
fn a_result_that_cannot_be_printed_is_not_called_unrecorded() {
    let Ok(full) = fs::File::create("/dev/full") else { return skip("a full standard output") };
    let user = solver();
    let to_full = |arguments: &[&str]| {
        Ran::from(user.command(arguments).stdout(full.try_clone().unwrap()).output().unwrap())
    };
    to_full(&["check", "right.rs", "--practice"]).expect_code(2);
    assert_mentions(&to_full(&["check", "right.rs"]).expect_code(0).stderr, &["is recorded"]);
    assert_eq!(user.json(&["stats"])["reviews"], 1);
}

#[test]
fn check_and_run_take_a_card_and_a_pasted_input() {
    let user = User::new();
    assert_mentions(&user.error(&["check", "1"]), &["Two Sum has no solution file", "drill start"]);
    assert_mentions(&user.error(&["run", "two-smu"]), &["does not exist", "`two-sum`"]);
    let file = user.json(&["start", "two-sum"])["file"].as_str().unwrap().to_owned();
    fs::write(file, card_file("two-sum", "reference.rs")).unwrap();
    user.text(&["start", CARD]);
    for input in ["nums = [2,7], target = 9", "[2,7]\n9"] {
        let ran = user.json(&["run", "two-sum", "--input", input]);
        assert_eq!(ran["results"][0]["input"], json!({ "nums": [2, 7], "target": 9 }));
    }
    assert_eq!(user.json(&["check", "1"])["review"]["quality"], 5);
    assert_eq!(user.json(&["check", "1"])["verdict"], "accepted", "with its attempt closed");
}
