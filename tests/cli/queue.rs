//! What `today` offers, and when.

use crate::learner::cards;
use crate::support::{User, assert_mentions};
use serde_json::json;

#[test]
fn a_new_user_meets_the_opening_cards_and_reading_writes_nothing() {
    let user = User::new();
    let today = user.json(&["today"]);
    assert_eq!(
        [&today["date"], &today["streak"], &today["due"], &today["backlog"]],
        [&json!("2027-01-04"), &json!(0), &json!([]), &json!(0)]
    );
    assert_eq!(cards(&today["new"]), ["minimum-path-sum", "dungeon-game"]);
    assert_eq!(user.json(&[]), today);
    assert_mentions(
        &user.text(&[]),
        &["Minimum Path Sum", "Dungeon Game", "40 min", "Next: drill start"],
    );
    assert!(!user.path("home").exists());
}

#[test]
fn finished_cards_count_against_the_limits_and_a_backlog_holds_new_cards() {
    let mut user = User::new();
    let own = user.add_cards(7);
    own.iter().for_each(|card| drop(user.review(card, 4)));
    assert!(user.queued("new").is_empty());

    user.wait_days(1);
    assert_eq!((user.queued("due").len(), user.queued("new").len()), (5, 0));
    assert_eq!(user.json(&["today"])["backlog"], 2);
    assert_eq!(cards(&user.json(&["today", "--all"])["due"]), own);
    own[..5].iter().for_each(|card| drop(user.review(card, 4)));
    assert_eq!((user.queued("due").len(), user.queued("new").len()), (0, 0));
    assert_mentions(&user.text(&["today"]), &["Backlog: 2", "drill today --all"]);

    user.wait_days(1);
    assert_eq!(user.queued("due"), own[5..]);
    user.review("minimum-path-sum", 4);
    assert_eq!(user.queued("new"), ["dungeon-game"]);
}

#[test]
fn lateness_is_measured_against_the_interval() {
    let mut user = User::new();
    user.review("minimum-path-sum", 4);
    user.wait_days(1);
    assert_eq!(user.review("minimum-path-sum", 4)["due"], "2027-01-11");
    user.wait_days(8);
    assert_eq!(user.review("dungeon-game", 4)["due"], "2027-01-14");
    user.wait_days(2);
    assert_eq!(user.queued("due"), ["dungeon-game", "minimum-path-sum"]);
}

#[test]
fn an_idle_day_names_the_next_due_date_and_the_weakest_card() {
    let user = User::new();
    user.review("minimum-path-sum", 5);
    user.review("dungeon-game", 3);
    let today = user.json(&["today"]);
    assert_eq!([&today["next_due"], &today["practice"]["card"]], ["2027-01-05", "dungeon-game"]);
    assert_mentions(
        &user.text(&["today"]),
        &["Done for today", "Tue 5 Jan", "drill start dungeon-game"],
    );
}

#[test]
fn a_suspended_card_leaves_the_queue_and_keeps_its_schedule() {
    let mut user = User::new();
    user.review("dungeon-game", 4);
    user.wait_days(3);
    user.text(&["suspend", "174"]);
    user.text(&["suspend", "Minimum Path Sum"]);
    assert_eq!(user.json(&["suspend", "174"])["changed"], false);
    assert!(
        user.queued("due").is_empty()
            && !user.queued("new").contains(&"minimum-path-sum".to_owned())
    );
    user.text(&["resume", "dungeon"]);
    assert_eq!(user.json(&["today"])["due"][0]["due"], "2027-01-05");
}

#[test]
fn a_diagnosed_lapse_brings_its_blocks_drill_forward_then_offers_it_as_practice() {
    let mut user = User::new();
    user.add_card(
        "own-trap",
        r#"pitfalls = [{ id = "slip", block = "overflow-guard", diagnosis = "It overflows." }]"#,
    );
    user.add_card("own-drill", r#"drill_for = "overflow-guard""#);
    let drill = user.json(&["blocks", "overflow-guard"])["drill"].as_str().unwrap().to_owned();
    user.import_failure("own-trap", "2027-01-04", "slip", "");
    assert_eq!(user.queued("new")[0], "minimum-path-sum", "the attempt has not lapsed yet");

    user.wait_days(1);
    assert_eq!(user.queued("new"), [&drill, "minimum-path-sum"]);
    user.review(&drill, 4);
    assert_eq!(user.json(&["today"])["practice"]["card"], drill);
    user.review("own-trap", 4);
    assert_eq!(user.json(&["today"])["practice"], json!(null));
}
