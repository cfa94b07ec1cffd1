//! `explain`'s steps, and what `card verify` proves of them.

use crate::support::{User, assert_mentions};
use crate::terminal::Terminal;
use serde_json::json;

const LEAVES_ALTERNATE_SCREEN: &str = "\x1b[?1049l";

#[test]
fn a_walkthrough_is_computed_from_the_users_input() {
    let user = User::new();
    let arguments = ["explain", "two-sum", "--input", "nums = [3, 3], target = 6"];
    assert_mentions(
        &user.text(&arguments),
        &[" 1. 3 needs 6 - 3 = 3", "nums *3**3*", "answer    [0, 1]"],
    );
    let walkthrough = user.json(&arguments)["walkthrough"].take();
    assert_eq!(walkthrough["answer"], json!([0, 1]));
    let array = &walkthrough["steps"][0]["pictures"][0];
    assert_eq!(
        array["rows"][0]["cells"],
        json!([{ "text": "3", "mark": "current" }, { "text": "3" }])
    );
    assert_eq!((&array["kind"], &array["pointers"][0]["at"]), (&json!("array"), &json!(0)));
}

#[test]
fn a_long_one_is_folded_unless_stepped_and_a_huge_one_is_a_note() {
    let user = User::new();
    let long = ["explain", "unique-paths", "--input", "m = 7, n = 7"];
    assert_mentions(&user.text(&long), &["are left out", "38. ", "924"]);
    assert_mentions(&user.text(&[&long[..], &["--step"]].concat()), &["20. ", "38. ", "924"]);
    let huge = ["explain", "unique-paths", "--input", "m = 100, n = 5"];
    assert_mentions(&user.text(&huge), &["too large to walk through", "4421275"]);
    assert_eq!(user.json(&huge)["walkthrough"]["too_large"], true);
}

#[test]
fn keys_move_through_the_steps_and_the_terminal_is_restored() {
    let user = User::new();
    for (last_key, code) in [("q", 0), ("\x03", 130)] {
        let mut terminal = Terminal::open(user.command(&["explain", "1", "--step"]), 80, 24);
        assert_mentions(&terminal.until("q quit"), &["step 1 of 4", "target"]);
        for (key, place) in
            [(" ", "step 2"), ("\x1b[C", "step 3"), ("b", "step 2"), ("G", "[0, 3]")]
        {
            terminal.press(key);
            assert_mentions(&terminal.until("q quit"), &[place]);
        }
        terminal.press(last_key);
        let (rest, exit) = terminal.finish();
        assert!(rest.contains(LEAVES_ALTERNATE_SCREEN) && !terminal.is_raw(), "{rest:?}");
        assert_eq!(exit, Some(code));
    }
}

#[test]
fn a_card_without_one_refuses_to_step_and_records_nothing() {
    let user = User::new();
    user.add_card("own-bare", "");
    assert_mentions(&user.error(&["explain", "own-bare", "--step"]), &["no walkthrough"]);
    assert_eq!(user.json(&["export"])["events"], json!([]));
}

#[test]
fn verify_finds_a_walkthrough_that_is_wrong_or_unreadable() {
    let user = User::new();
    let findings = |teach_on: u8, body: &str| {
        user.add_card("own-walk", &format!("teach_on = {{ n = {teach_on} }}"));
        let hook = format!(
            "pub fn walkthrough(walk: &mut Walk, n: i32) -> i32 {{ walk.step(\"A.\"); walk.step(\"B.\"); {body} }}"
        );
        user.write("home/problems/own-walk/hooks.rs", hook);
        user.json(&["card", "verify", "own-walk", "--quick"])["cards"][0]["findings"].to_string()
    };
    let wide = "walk.array(\"a\", 0..n * 9); n";
    assert!(!findings(1, wide).contains("hooks.rs"));
    assert_eq!(user.json(&["explain", "own-walk"])["input"], json!({ "n": 1 }));
    assert_mentions(&findings(9, wide), &["step 2 does not fit 80 columns"]);
    assert_mentions(&findings(10, wide), &["`teach_on` is not legal"]);
    assert_mentions(&findings(1, "n.min(6)"), &["ends in 6, and the reference gives"]);
    assert_mentions(&findings(1, "assert!(n != 3); n"), &["hooks.rs:1", "panic"]);
    assert_mentions(&findings(1, "walk.only_if(false); n"), &["all but 0 small inputs too large"]);
}
