//! Cards that the user already knows.

use crate::learner::cards;
use crate::support::{User, assert_mentions};
use serde_json::json;

#[test]
fn a_known_card_is_not_new_and_is_no_review() {
    let user = User::new();
    assert_eq!(
        user.json(&["known", "64", "dungeon", "64"])["known"],
        json!(["minimum-path-sum", "dungeon-game"])
    );
    assert_eq!(user.queued("new"), user.deck()[2..4]);
    let stats = user.json(&["stats"]);
    assert_eq!([&stats["reviews"], &stats["streak"], &stats["learned"]], [0, 0, 0]);
    assert_eq!(user.json(&["list"])[0]["known"], true);
    user.text(&["known", "--undo", "64"]);
    assert_eq!(cards(&user.json(&["list", "--state", "known"])), ["dungeon-game"]);
    assert_eq!(user.queued("new")[0], "minimum-path-sum");
}

#[test]
fn a_bad_name_marks_nothing_and_a_review_outranks_a_mark() {
    let user = User::new();
    assert_mentions(&user.error(&["known", "1", "no-such-card"]), &["no card is called"]);
    assert_mentions(&user.error(&["known"]), &["--list or --topic"]);
    assert_mentions(&user.error(&["known", "--topic", ""]), &["the topic is empty"]);
    user.review("clone-graph", 0);
    let marked = user.json(&["known", "--topic", "graphs"]);
    assert_eq!(marked["already_reviewed"], json!(["clone-graph"]));
    let known = cards(&user.json(&["list", "--state", "known"]));
    assert_eq!(marked["known"], json!(known));
    assert!(!known.iter().any(|card| card == "two-sum" || card == "alien-dictionary"));
}

#[test]
fn spot_checks_come_one_a_day_from_a_week_on_and_hold_nothing_back() {
    let mut user = User::new();
    user.text(&["known", "--list", "blind-75"]);
    user.wait_days(6);
    assert!(user.queued("due").is_empty());
    for (quality, interval) in [(3, 15), (2, 1)] {
        user.wait_days(1);
        let due = user.queued("due");
        assert_eq!(due.len(), 1);
        assert_eq!(user.review(&due[0], quality)["interval_days"], interval);
        assert_eq!((user.queued("due").len(), user.queued("new").len()), (0, 2));
        assert_eq!(user.json(&["show", &due[0]])["known"], quality == 3);
    }
}

#[test]
fn a_mark_made_today_does_not_improve_todays_review() {
    let user = User::new();
    user.text(&["hint", "two-sum"]);
    user.text(&["known", "two-sum"]);
    assert_eq!(user.review("two-sum", 3)["interval_days"], 1);
    assert_mentions(&user.text(&["undo"]), &["marked as known"]);
}
