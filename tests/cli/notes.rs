//! Notes, past mistakes, `history --diff` and the sheet.

use crate::daily::solver;
use crate::support::{User, assert_mentions, card_file};
use serde_json::json;

const CARD: &str = "dungeon-game";
const NOTE: &str = "- fill from the goal; '\"; DROP TABLE events; -- é";

#[test]
fn a_note_and_past_mistakes_show_only_once_the_attempt_has_closed() {
    let mut user = solver();
    user.import_failure(CARD, "2027-01-03", "forward-dp", "");
    assert_eq!(user.json(&["note", CARD, NOTE]), json!({ "card": CARD, "note": NOTE }));
    assert_eq!(user.json(&["note", "174"])["note"], NOTE);
    let before: [&[&str]; 7] = [
        &["today"],
        &["show", CARD],
        &["start", CARD],
        &["hint"],
        &["check", "wrong.rs"],
        &["history", CARD],
        &["sheet"],
    ];
    for command in before {
        let shown = user.run(command).stdout + &user.json(command).to_string();
        assert!(!shown.contains("DROP TABLE") && !shown.contains("one best route"), "{shown}");
    }
    let after: [&[&str]; 5] = [
        &["check", "right.rs"],
        &["explain", CARD],
        &["history", CARD],
        &["give-up", CARD],
        &["sheet"],
    ];
    for command in after {
        assert_mentions(&user.text(command), &[NOTE, "one best route"]);
    }
    user.wait_days(1);
    assert_eq!(user.json(&["note", CARD, "--clear"])["note"], json!(null));
    assert!(!user.text(&["sheet"]).contains("DROP TABLE"));
}

#[test]
fn a_note_stays_text_and_has_a_limit() {
    let user = User::new();
    user.text(&["note", CARD, "one\u{1b}[2J\ntwo"]);
    assert_mentions(&user.error(&["note", CARD, &"x".repeat(70_000)]), &["too long"]);
    for command in [&["note", CARD][..], &["sheet"], &["history", CARD]] {
        assert_mentions(&user.text(command), &["one\\u{1b}[2J\n", "two"]);
    }
}

#[test]
fn the_sheet_has_repeated_mistakes_and_weak_blocks() {
    let user = User::new();
    for day in ["2027-01-01", "2027-01-02"] {
        user.import_failure(CARD, day, "missing-floor", "");
    }
    let block = user.json(&["blocks", "reverse-dp"])["name"].as_str().unwrap().to_owned();
    let sheet = user.text(&["sheet"]);
    assert_mentions(
        &sheet,
        &["# Before the interview", "**Dungeon Game**, 2 times: Healing", &format!("### {block}")],
    );
    assert_eq!(user.json(&["sheet"])["markdown"], sheet);
}

#[test]
fn diff_compares_the_last_two_accepted_solutions() {
    let user = User::new();
    for (step, name) in ["first", "second", "third"].iter().enumerate() {
        if step < 2 {
            assert_mentions(&user.error(&["history", CARD, "--diff"]), &["needs two"]);
        }
        user.write("mine.rs", format!("// {name}\n{}", card_file(CARD, "reference.rs")));
        user.text(&["check", "mine.rs"]);
    }
    user.import_failure(CARD, "2027-01-04", "slip", "// fourth");
    assert_mentions(&user.text(&["history", CARD, "--diff"]), &["-// second\n+// third\n"]);
}
