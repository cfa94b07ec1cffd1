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
    assert_eq!(
        laptop.import(&export),
        json!({ "imported": 2, "already_known": 0, "dated_ahead": 0 })
    );
    let piped = laptop
        .command(&["import", "-", "--json"])
        .stdin(fs::File::open(laptop.path("export.json")).unwrap())
        .output();
    assert_eq!(
        Ran::from(piped.unwrap()).json(),
        json!({ "imported": 0, "already_known": 2, "dated_ahead": 0 })
    );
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
        (export.replace(r#""version":2"#, r#""version":3"#), "update drill"),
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
fn no_csv_cell_reads_as_a_formula_or_a_terminal_command() {
    let user = User::new();
    user.import_failure("@card", "2027-01-01", "+slip", "=1+1,\"a\"\nb");
    user.import_failure(CARD, "2027-01-02", "-slip", "\n =cmd()");
    user.text(&["note", CARD, "\u{1b}[2J\u{9b}"]);
    user.import_failure(CARD, "2027-01-03", "slip", "\u{1b}]0;title\u{7}\r");
    let export = user.text(&["export", "--format", "csv"]);
    assert!(export.chars().all(|letter| letter == '\n' || !letter.is_control()), "{export:?}");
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

#[test]
fn an_upgrade_is_backed_up_and_a_read_only_old_database_is_still_read() {
    let old = fs::read(repository("tests/fixtures/history-v1.db")).unwrap();
    let schema = |user: &User, file| {
        let database = rusqlite::Connection::open(user.path(file)).unwrap();
        database.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0)).unwrap()
    };
    let user = User::new();
    user.write("home/drill.db", &old);
    let export = user.text(&["export"]);
    assert_eq!(
        ["home/drill.db", "home/backups/drill-2027-01-04-schema-1.db"].map(|it| schema(&user, it)),
        [2, 1]
    );

    let (reader, mut read_only) = (User::new(), old);
    read_only[18] = 3;
    reader.write("home/drill.db", &read_only);
    assert_eq!(reader.text(&["export"]), export);
    assert!(fs::read(reader.path("home/drill.db")).unwrap() == read_only);
}

/// The released drill made this export, in each situation whose rule has since been corrected.
#[test]
fn corrected_rules_leave_past_attempts_as_they_were() {
    let mut user = User::new();
    user.wait_days(9);
    user.import(&fs::read_to_string(repository("tests/fixtures/old-grades-v1.json")).unwrap());
    let attempt = |attempt: &Json| {
        format!("{} {} {}", attempt["date"], attempt["card"], attempt["review"]["quality"])
            .replace('"', "")
    };
    let history: Vec<String> =
        user.json(&["history"]).as_array().unwrap().iter().rev().map(attempt).collect();
    let expected = [
        "2027-01-04 two-sum 4",
        "2027-01-04 valid-anagram 3",
        "2027-01-04 coin-change null",
        "2027-01-04 climbing-stairs 1",
        "2027-01-05 climbing-stairs 4",
    ];
    assert_eq!(history, expected);
}

#[test]
fn all_that_a_user_tells_drill_travels() {
    let (mut desk, mut laptop) = (User::new(), User::new());
    desk.write("home/lists/mine.txt", "1\n15\n322\n");
    desk.text(&["plan", "--date", "2w", "--list", "mine", "--rest", "sun"]);
    desk.text(&["known", "1"]);
    desk.text(&["note", "15", "from the desk"]);
    laptop.wait_minutes(5);
    laptop.text(&["note", "15", "from the laptop"]);
    laptop.text(&["add", "Far Away"]);
    laptop.text(&["done", "far-away", "4"]);
    desk.wait_minutes(5);
    swap(&desk, &laptop);
    assert_eq!(desk.json(&["note", "15"])["note"], "from the laptop");
    assert_eq!(desk.json(&["show", "far-away"])["review"]["quality"], 4);
    let plan = laptop.json(&["plan"]);
    assert_eq!([&plan["total"], &plan["seen"], &plan["days_left"]], [3, 1, 14]);
}

#[test]
fn an_export_is_read_however_it_was_saved() {
    let user = User::new();
    user.review(CARD, 4);
    let export = user.json(&["export"]);
    let reordered = format!(
        "\u{feff}{:#}",
        json!({ "events": export["events"], "version": 2, "format": "drill-history" })
    );
    for bytes in [
        reordered.clone().into_bytes(),
        reordered.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        let other = User::new();
        other.write("saved.json", bytes);
        assert_eq!(other.json(&["import", "saved.json"])["imported"], 2);
    }
}

#[test]
fn the_highest_sequence_leaves_later_exports_importable() {
    let with_sequence = |sequence: i64| {
        let event = json!({ "id": uuid::Uuid::new_v4(), "sequence": sequence, "at": "2027-01-04T09:00:00Z", "day": "2027-01-04", "card": CARD, "kind": "explain" });
        json!({ "format": "drill-history", "version": 1, "events": [event] }).to_string()
    };
    let (user, other) = (User::new(), User::new());
    user.import(&with_sequence((1 << 53) - 1));
    user.review(CARD, 4);
    assert_eq!(other.import(&user.text(&["export"]))["imported"], 3);
    assert_eq!(other.json(&["show", CARD])["review"]["quality"], 4);
    other.write("bad.json", with_sequence(i64::MAX));
    assert_mentions(&other.error(&["import", "bad.json"]), &["`sequence`", "out of range"]);
}

#[test]
fn one_event_from_a_wrong_clock_does_not_spoil_later_merges() {
    let (mut desk, mut laptop) = (User::new(), User::new());
    desk.wait_days(3650);
    desk.text(&["note", "15", "from the future"]);
    desk.wait_days(-3650);
    desk.text(&["plan", "--date", "5w"]);
    swap(&desk, &laptop);
    desk.wait_days(1);
    for note in ["a", "b", "older"] {
        desk.text(&["note", "1", note]);
    }
    desk.review(CARD, 5);
    desk.text(&["plan", "--minutes", "30"]);
    laptop.wait_days(4);
    laptop.text(&["note", "1", "newer"]);
    laptop.review(CARD, 4);
    laptop.text(&["plan", "--minutes", "45"]);
    desk.wait_days(3);
    desk.write("laptop.json", laptop.text(&["export"]));
    assert_mentions(&desk.text(&["import", "laptop.json"]), &["replaced your plan", "1 note"]);
    assert_eq!(swap(&desk, &laptop)["reviews"], 2);
    assert_eq!(laptop.json(&["note", "1"])["note"], "newer");
}
