//! Mock interviews.

use crate::learner::cards;
use crate::support::{User, assert_mentions, card_file};
use serde_json::{Value as Json, json};
use std::fs;

const CARD: &str = "dungeon-game";

/// A user whose next mock can only be Dungeon Game and Two Sum.
fn candidate() -> User {
    let user = User::new();
    user.write("home/lists/pair", "1\n174");
    user.text(&["plan", "--list", "pair"]);
    user
}

fn save(mock: &Json, card: &str, file: &str) {
    let problem = mock["cards"].as_array().unwrap().iter().find(|problem| problem["card"] == card);
    fs::write(problem.unwrap()["file"].as_str().unwrap(), card_file(card, file)).unwrap();
}

#[test]
fn a_mock_hides_all_help_until_its_debrief() {
    let mut user = candidate();
    let mock = user.json(&["mock"]);
    assert_eq!(
        (cards(&mock["cards"]), &mock["ends_at"]),
        (vec!["two-sum".into(), CARD.into()], &json!("2027-01-04T09:45:00+01:00"))
    );
    for command in ["hint", "explain", "give-up", "note"] {
        assert_mentions(&user.error(&[command, CARD]), &["mock", "--finish"]);
    }
    user.text(&["hint", "3sum"]);
    assert_mentions(&user.error(&["mock", "--minutes", "30"]), &["under way already"]);

    user.wait_minutes(14);
    assert_eq!(user.json(&["mock"])["cards"], mock["cards"]);
    assert_mentions(&user.text(&["mock"]), &["31 min left"]);
    save(&mock, CARD, "wrong/missing-floor.rs");
    let failed = user.json(&["check"]);
    assert_eq!([&failed["card"], &failed["mock"]["seconds_left"]], [&json!(CARD), &json!(31 * 60)]);
    assert_eq!(
        [&failed["failure"]["diagnosis"], &failed["failure"]["input"]["dungeon"]],
        [&json!(null), &json!([[-1, 1]])]
    );
    for command in ["history", "stats", "sheet"] {
        assert!(!user.json(&[command]).to_string().contains("missing-floor"), "{command}");
    }
    save(&mock, "two-sum", "reference.rs");
    assert_mentions(
        &user.text(&["check"]),
        &["Accepted", "31 min left", "drill start dungeon-game"],
    );

    let debrief = user.json(&["mock", "--finish"]);
    let [solved, unsolved] = [&debrief["cards"][0], &debrief["cards"][1]];
    assert_eq!(
        [&debrief["solved"], &solved["verdict"], &solved["seconds"]],
        [&json!(1), &json!("accepted"), &json!(840)]
    );
    assert_eq!(
        [&unsolved["failed_checks"][0]["pitfall"], &unsolved["review"]["quality"]],
        [&json!("missing-floor"), &json!(1)]
    );
    assert_eq!(user.json(&["ready"])["mocks"][0]["solved"], 1);
    assert_mentions(&user.error(&["mock", "--finish"]), &["no mock"]);
    user.text(&["explain", CARD]);
}

#[test]
fn each_problem_is_charged_its_own_time_and_a_late_pass_is_not_solved() {
    for (minutes, solved, quality) in [(20, 2, 5), (26, 1, 2)] {
        let mut user = candidate();
        let mock = user.json(&["mock"]);
        for (card, minutes) in [("two-sum", 20), (CARD, minutes)] {
            user.wait_minutes(minutes);
            save(&mock, card, "reference.rs");
            user.text(&["check"]);
        }
        let debrief = user.json(&["mock", "--finish"]);
        let second = &debrief["cards"][1];
        assert_eq!(
            [&debrief["solved"], &second["seconds"], &second["review"]["quality"]],
            [solved, minutes * 60, quality]
        );
    }
}

#[test]
fn a_mock_that_is_walked_away_from_lapses_even_cards_that_were_not_due() {
    let mut user = User::new();
    let hard = cards(&user.json(&["list", "--difficulty", "hard"]));
    for _ in 0..2 {
        hard.iter().for_each(|card| drop(user.review(card, 5)));
        user.wait_days(1);
    }
    let drawn = cards(&user.json(&["mock", "--difficulty", "hard"])["cards"]);
    user.wait_days(1);
    assert_eq!(cards(&user.json(&["list", "--state", "lapsed"])).len(), 2);
    assert_eq!(user.json(&["ready"])["mocks"][0]["solved"], 0);
    let next = cards(&user.json(&["mock", "--difficulty", "hard"])["cards"]);
    assert!(next.iter().all(|card| !drawn.contains(card)), "the longest unseen come first");
}

#[test]
fn problems_are_unseen_and_of_different_topics() {
    let user = User::new();
    user.text(&["known", "--topic", "trees"]);
    assert_mentions(&user.error(&["mock", "--problems", "20"]), &["topics have", "--problems"]);
    assert_mentions(&user.error(&["mock", "--minutes", "0"]), &["from 1 to 180"]);
    let drawn = cards(&user.json(&["mock", "--problems", "16"])["cards"]);
    let listed = user.json(&["list", "--topic", ""]);
    let topics = listed
        .as_array()
        .unwrap()
        .iter()
        .filter(|card| drawn.iter().any(|id| card["card"] == **id));
    let topics: std::collections::BTreeSet<&str> =
        topics.map(|card| card["topic"].as_str().unwrap()).collect();
    assert!(
        topics.len() == 16 && !topics.contains("Trees") && !topics.contains("Building blocks"),
        "{topics:?}"
    );
}
