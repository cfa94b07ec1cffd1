//! A damaged, emptied or missing database is noticed, and comes back whole.

use crate::support::{User, assert_mentions, repository};
use std::fs;

/// Eight days of reviews and notes, and their export.
fn seasoned() -> (User, String) {
    let mut user = User::new();
    for day in 0..8 {
        user.wait_days(1);
        user.review("dungeon-game", 0);
        user.text(&["note", "two-sum", &format!("day {day}")]);
    }
    let export = user.text(&["export"]);
    (user, export)
}

fn names_in(user: &User, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(user.path(folder)).unwrap();
    let mut names: Vec<String> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn five_daily_backups_are_kept_and_a_sound_history_is_left_alone() {
    let (user, export) = seasoned();
    let expected: Vec<String> = (8..=12)
        .flat_map(|day| ["db", "jsonl"].map(|kind| format!("drill-2027-01-{day:02}.{kind}")))
        .collect();
    assert_eq!(names_in(&user, "home/backups"), expected);
    let restored = user.json(&["restore"]);
    assert_eq!([&restored["events"], &restored["recovered"]], [24, 0]);
    assert_eq!(
        (names_in(&user, "home"), user.text(&["export"])),
        (vec!["backups".into(), "drill.db".into()], export)
    );
}

#[test]
fn each_kind_of_damage_is_noticed_and_repaired() {
    let (user, export) = seasoned();
    let database = user.path("home/drill.db");
    let edit = |change: fn(&mut Vec<u8>)| {
        let mut bytes = fs::read(&database).unwrap();
        change(&mut bytes);
        fs::write(&database, bytes).unwrap();
    };
    let damages: [&dyn Fn(); 5] = [
        &|| edit(Vec::clear),
        &|| edit(|bytes| bytes[..4096].fill(0)),
        &|| edit(|bytes| bytes[4096..8192].fill(0)),
        &|| edit(|bytes| bytes.truncate(5000)),
        &|| {
            fs::remove_file(&database).unwrap();
            std::os::unix::fs::symlink("/no/such/disk/drill.db", &database).unwrap();
        },
    ];
    for damage in damages {
        damage();
        let damaged = fs::read(&database).ok();
        assert_mentions(&user.error(&["export"]), &["drill.db", "drill restore"]);
        assert_eq!(
            user.run_with_own_programs(&["doctor", "--json"]).expect_code(2).json()["ok"],
            false
        );
        let restored = user.json(&["restore"]);
        assert_eq!(restored["events"], 24);
        assert_eq!(fs::read(restored["set_aside"].as_str().unwrap()).ok(), damaged);
        assert_eq!(user.text(&["export"]), export);
        user.run_with_own_programs(&["doctor"]).expect_code(0);
    }
}

#[test]
fn a_deleted_history_is_remarked_on_and_outlives_the_backups_of_a_new_one() {
    let (mut user, _) = seasoned();
    fs::remove_file(user.path("home/drill.db")).unwrap();
    assert_mentions(&user.run(&["today"]).expect_code(0).stderr, &["missing", "drill restore"]);
    for _ in 0..7 {
        user.text(&["explain", "two-sum"]);
        user.wait_days(1);
    }
    assert_eq!(user.json(&["restore"])["events"], 24 + 7);
}

#[test]
fn a_damaged_version_1_database_with_no_backup_gives_up_its_events() {
    let mut bytes = fs::read(repository("tests/fixtures/history-v1.db")).unwrap();
    let (user, whole) = (User::new(), User::new());
    whole.write("home/drill.db", &bytes);
    bytes[..4096].fill(0);
    user.write("home/drill.db", bytes);
    assert_mentions(&user.error(&["today"]), &["drill restore"]);
    user.text(&["restore"]);
    assert_eq!(user.text(&["export"]), whole.text(&["export"]));
}

#[test]
fn a_named_file_is_one_more_source_and_a_useless_one_changes_nothing() {
    let user = User::new();
    user.write("home/drill.db", "");
    user.write("notes.txt", "not a backup");
    assert_mentions(&user.error(&["restore", "notes.txt"]), &["notes.txt holds no event"]);
    assert_mentions(&user.error(&["restore", "absent.db"]), &["cannot read absent.db"]);
    assert_eq!(names_in(&user, "home"), ["drill.db"]);
    for fixture in ["history-v1.db", "history-v1.json"] {
        user.write("home/drill.db", "");
        let file = repository("tests/fixtures").join(fixture);
        assert_eq!(user.json(&["restore", file.to_str().unwrap()])["events"], 13);
        fs::remove_dir_all(user.path("home/backups")).unwrap();
    }
}

#[test]
fn a_newer_database_is_never_replaced() {
    let (user, _) = seasoned();
    let database = rusqlite::Connection::open(user.path("home/drill.db")).unwrap();
    database.pragma_update(None, "user_version", 99).unwrap();
    assert_mentions(&user.error(&["restore"]), &["newer drill"]);
}
