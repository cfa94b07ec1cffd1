//! A folder of old solutions.

use crate::support::{User, assert_mentions, card_file};
use serde_json::{Value as Json, json};
use std::fs;

#[test]
fn right_files_become_known_wrong_ones_are_shown_and_the_rest_are_skipped() {
    let user = User::new();
    let wrong = card_file("dungeon-game", "wrong/missing-floor.rs");
    user.write("old/0001.rs", card_file("two-sum", "reference.rs"));
    user.write("old/deep/thief.rs", card_file("house-robber-ii", "reference.rs"));
    user.write("old/knight.rs", &wrong);
    user.write("old/empty.rs", "");
    user.write("old/tool.rs", "fn main() {}");
    user.write("old/.gitignore", "target/");
    user.write("old/target/built.rs", card_file("3sum", "reference.rs"));
    (0..10_000).for_each(|number| drop(user.write(&format!("old/photos/{number}.jpg"), "")));
    for (target, link) in
        [("..", "old/deep/up"), ("self.rs", "old/self.rs"), ("0001.rs", "old/again.rs")]
    {
        std::os::unix::fs::symlink(target, user.path(link)).unwrap();
    }

    let adopted = user.run(&["adopt", "old", "old/deep", "--json"]).expect_code(0).json();
    let row = |file: &Json| {
        ["file", "card", "verdict"].map(|field| file[field].as_str().unwrap()).join(" ")
    };
    let files: Vec<String> = adopted["files"].as_array().unwrap().iter().map(row).collect();
    let expected = [
        "old/0001.rs two-sum accepted",
        "old/deep/thief.rs house-robber-ii accepted",
        "old/knight.rs dungeon-game wrong_answer",
    ];
    assert_eq!(files, expected);
    assert_eq!(adopted["known"], json!(["house-robber-ii", "two-sum"]));
    assert_eq!(adopted["skipped"].as_array().unwrap().len(), 10_004);

    let screen = user.text(&["adopt", "old"]);
    assert_mentions(
        &screen,
        &[
            "old/knight.rs",
            "dungeon   [[-1, 1]]",
            "Diagnosis",
            "9999 more",
            "link to a folder",
            "is empty",
        ],
    );
    assert!(screen.lines().count() < 30, "{screen}");
    assert_eq!(
        (user.json(&["history"]), user.json(&["stats"])["streak"].take()),
        (json!([]), json!(0))
    );
    assert_eq!(fs::read_to_string(user.path("old/knight.rs")).unwrap(), wrong);
}

#[test]
fn a_missing_path_is_refused_before_anything_is_judged() {
    let user = User::new();
    user.write("one.rs", card_file("two-sum", "reference.rs"));
    assert_mentions(&user.error(&["adopt", "one.rs", "absent"]), &["cannot read absent"]);
    assert_eq!(user.json(&["show", "1"])["known"], false);
}
