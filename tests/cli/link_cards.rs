//! Problems from elsewhere.

use crate::support::{User, assert_mentions};
use serde_json::json;

const CARD: &str = "snakes-and-ladders";
const URL: &str = "https://example.com/problems/909";

fn with_link() -> User {
    let user = User::new();
    let added = user.json(&[
        "add",
        "Snakes and Ladders",
        "--url",
        URL,
        "--topic",
        "graphs",
        "--difficulty",
        "hard",
    ]);
    assert_eq!(added, json!({ "card": CARD }));
    user
}

#[test]
fn a_link_card_comes_next_and_is_scheduled_by_its_rating() {
    let mut user = with_link();
    assert_eq!(user.queued("new")[0], CARD);
    user.text(&["plan", "--date", "5w", "--list", "blind-75"]);
    assert_eq!(user.queued("new")[0], CARD);
    assert_mentions(&user.text(&["start"]), &[URL, "drill done"]);
    assert_eq!(user.json(&["done", "snakes", "4"])["review"]["due"], "2027-01-05");
    assert_eq!(user.json(&["done", CARD, "0"])["review"], json!(null));
    user.wait_days(1);
    assert_eq!(user.queued("due"), [CARD]);
    assert_eq!(user.json(&["done", CARD, "5"])["review"]["interval_days"], 6);
    assert_eq!(user.json(&["undo"])["review"]["interval_days"], 1);
    assert_eq!(user.json(&["list", "--topic", "graphs"])[0]["topic"], "Graphs");
}

#[test]
fn only_a_card_with_no_tests_is_rated_and_only_one_with_tests_is_judged() {
    let user = with_link();
    user.write("mine.rs", format!("// drill: {CARD}\nfn main() {{}}"));
    let commands: [&[&str]; 6] = [
        &["check", CARD],
        &["check", "mine.rs"],
        &["run", "mine.rs", "--card", CARD],
        &["hint", CARD],
        &["explain", CARD],
        &["card", "cases", CARD],
    ];
    for command in commands {
        assert_mentions(&user.error(command), &["no tests", "drill done"]);
    }
    assert_mentions(&user.error(&["done", "two-sum", "5"]), &["has tests", "drill check"]);
    assert_eq!(user.json(&["give-up", CARD])["review"]["quality"], 0);
}

#[test]
fn a_card_is_not_added_twice_and_removing_it_keeps_its_history() {
    let user = with_link();
    for title in ["snakes and LADDERS", "Two Sum"] {
        assert_mentions(&user.error(&["add", title]), &["in the deck already"]);
    }
    assert_mentions(&user.error(&["add", " "]), &["title is empty"]);
    assert_mentions(&user.error(&["add", "--remove", "two-sum"]), &["drill suspend"]);
    user.text(&["done", CARD, "3"]);
    user.text(&["add", "--remove", CARD]);
    assert!(!user.deck().contains(&CARD.to_owned()));
    user.text(&["card", "new", CARD]);
    assert_eq!(user.json(&["show", CARD])["review"]["quality"], 3);
}
