//! Export and import.

use crate::support::{Ran, User, assert_mentions, repository};
use serde_json::{Value as Json, json};
use std::fs;

const CARD: &str = "dungeon-game";

/// Swaps exports, checks that both machines then agree, and gives their statistics.
fn swap(desk: &User, laptop: &User) -> Json {
    let exports = (desk.text(&["export"]), laptop.text(&["export"]));
    desk.import(&exports.1);
    laptop.import(&exports.0);
    for command in ["export", "list", "today", "stats"] {
        assert_eq!(desk.json(&[command]), laptop.json(&[command]));
    }
    desk.json(&["stats"])
}

#[test]
fn importing_twice_changes_nothing() {
    let (desk, laptop) = (User::new(), User::new());
    desk.review(CARD, 5);
    let export = desk.text(&["export"]);
    assert_eq!(laptop.import(&export), json!({ "imported": 2, "already_known": 0 }));
    let piped = laptop
        .command(&["import", "-", "--json"])
        .stdin(fs::File::open(laptop.path("export.json")).unwrap())
        .output();
    assert_eq!(Ran::from(piped.unwrap()).json(), json!({ "imported": 0, "already_known": 2 }));
    assert_eq!(laptop.text(&["export"]), export);
}

#[test]
fn two_reviews_of_one_card_on_one_day_merge_into_the_first() {
    let (mut desk, mut laptop) = (User::new(), User::new());
    desk.review(CARD, 5);
    laptop.wait_minutes(60);
    laptop.review(CARD, 3);
    desk.wait_minutes(60);
    assert_eq!(swap(&desk, &laptop)["reviews"], 1);
    assert_eq!(laptop.json(&["show", CARD])["review"]["quality"], 5);

    laptop.text(&["undo"]);
    assert_eq!(swap(&desk, &laptop)["reviews"], 0);
}

#[test]
fn an_undo_takes_back_only_the_review_that_it_saw() {
    let (mut desk, mut laptop) = (User::new(), User::new());
    desk.review(CARD, 5);
    laptop.wait_minutes(30);
    laptop.review(CARD, 3);
    desk.wait_minutes(60);
    desk.text(&["undo"]);
    assert_eq!(swap(&desk, &laptop)["reviews"], 1);
    assert_eq!(desk.json(&["show", CARD])["review"]["quality"], 3);
}

#[test]
fn a_bad_file_changes_nothing() {
    let (desk, laptop) = (User::new(), User::new());
    desk.review("minimum-path-sum", 4);
    desk.review(CARD, 5);
    laptop.review(CARD, 3);
    let (export, before) = (desk.text(&["export"]), laptop.text(&["export"]));
    for (text, cause) in [
        (export[..export.len() - 40].to_owned(), "cut short"),
        (String::new(), "empty"),
        (r#"{"name": "my-package", "version": 1}"#.to_owned(), "not a JSON export"),
        (desk.text(&["export", "--format", "csv"]), "not a JSON export"),
        (export.replace(r#""version":1"#, r#""version":2"#), "update drill"),
        (export.replace(r#""quality":5"#, r#""quality":6"#), "line 5"),
        (
            export.replace(r#""max_interval_days":365"#, r#""max_interval_days":0"#),
            "max_interval_days",
        ),
        (export.replace(r#""kind":"rate""#, r#""kind":"dance""#), "dance"),
    ] {
        laptop.write("bad.json", text);
        assert_mentions(&laptop.error(&["import", "bad.json"]), &["bad.json", cause]);
    }
    assert_mentions(&laptop.error(&["import", "absent.json"]), &["cannot read absent.json"]);
    assert_eq!(laptop.text(&["export"]), before);
}

#[test]
fn no_csv_cell_reads_as_a_formula() {
    let user = User::new();
    user.import_failure("@card", "2027-01-01", "+slip", "=1+1,\"a\"\nb");
    user.import_failure(CARD, "2027-01-02", "-slip", "\n =cmd()");
    let export = user.text(&["export", "--format", "csv"]);
    let rows: Vec<std::collections::HashMap<String, String>> =
        csv::Reader::from_reader(export.as_bytes()).deserialize().map(Result::unwrap).collect();
    assert_eq!(
        [&rows[0]["card"], &rows[0]["pitfall"], &rows[0]["code"]],
        ["'@card", "'+slip", "'=1+1,\"a\"\nb"]
    );
    assert_eq!(
        [&rows[1]["card"], &rows[1]["pitfall"], &rows[1]["code"], &rows[1]["quality"]],
        [CARD, "'-slip", "'\n =cmd()", "1"]
    );
}

#[test]
fn a_card_that_left_the_deck_keeps_its_history() {
    let mut user = User::new();
    user.add_card("own-gone", "");
    user.review("own-gone", 4);
    fs::remove_dir_all(user.path("home/problems")).unwrap();
    user.wait_days(1);
    assert!(user.queued("due").is_empty());
    assert_eq!(user.json(&["history", "own-gone"])[0]["review"]["quality"], 4);
    user.add_card("own-gone", "");
    assert_eq!(user.queued("due"), ["own-gone"]);
}

/// These two files never change: every later release must read them.
#[test]
fn the_version_1_database_and_export_still_open() {
    let (mut from_database, mut from_export) = (User::new(), User::new());
    from_database
        .write("home/drill.db", fs::read(repository("tests/fixtures/history-v1.db")).unwrap());
    from_export.import(&fs::read_to_string(repository("tests/fixtures/history-v1.json")).unwrap());
    assert_eq!(from_database.json(&["export"]), from_export.json(&["export"]));
    for user in [&mut from_database, &mut from_export] {
        user.wait_days(2);
        let stats = user.json(&["stats"]);
        assert_eq!([&stats["streak"], &stats["reviews"]], [2, 3]);
        assert_eq!(
            user.json(&["show", CARD])["review"],
            json!({ "quality": 5, "repetitions": 2, "interval_days": 6, "ease": 2.46, "due": "2027-01-11" })
        );
        assert_mentions(
            &user.text(&["history", CARD, "--code"]),
            &["wrong answer", "fn calculate_minimum_hp"],
        );
        assert_eq!(user.review("minimum-path-sum", 4)["repetitions"], 1);
    }
}
