//! A database that drill must not, or cannot, use.

use crate::support::{User, assert_mentions};
use rusqlite::Connection;
use std::fs;

fn user_with_history() -> User {
    let user = User::new();
    user.review("dungeon-game", 4);
    user
}

#[track_caller]
fn assert_refused_untouched(user: &User, command: &[&str], words: &[&str]) {
    let before = fs::read(user.path("home/drill.db")).unwrap();
    assert_mentions(&user.error(command), &[&["drill.db"], words].concat());
    assert!(fs::read(user.path("home/drill.db")).unwrap() == before, "the database changed");
}

fn overwrite(user: &User, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(user.path("home/drill.db")).unwrap();
    change(&mut bytes);
    user.write("home/drill.db", bytes);
}

#[test]
fn a_newer_database_is_refused() {
    let user = user_with_history();
    Connection::open(user.path("home/drill.db"))
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    assert_refused_untouched(&user, &["today"], &["newer drill", "update"]);
    assert_refused_untouched(&user, &["give-up", "64"], &["newer drill"]);
}

#[test]
fn another_programs_database_is_refused() {
    let user = User::new();
    Connection::open(user.write("home/drill.db", ""))
        .unwrap()
        .execute_batch("CREATE TABLE holes (depth)")
        .unwrap();
    assert_refused_untouched(&user, &["give-up", "64"], &["another program", "move it away"]);
}

#[test]
fn a_corrupt_database_gets_a_cause_and_a_fix() {
    let damages: [fn(&mut Vec<u8>); 3] = [
        |bytes| bytes[..16].fill(b'x'),
        |bytes| bytes[4096..].fill(0xff),
        |bytes| bytes.truncate(5000),
    ];
    for damage in damages {
        let user = user_with_history();
        overwrite(&user, damage);
        assert_refused_untouched(&user, &["today"], &["corrupt", "drill import"]);
        assert_refused_untouched(&user, &["give-up", "64"], &["corrupt"]);
    }
}

#[test]
fn a_read_only_database_can_still_be_read() {
    let user = user_with_history();
    // Permissions do not bind root. This byte of the header makes SQLite refuse writes by anyone.
    overwrite(&user, |bytes| bytes[18] = 3);
    assert_eq!(user.json(&["stats"])["reviews"], 1);
    assert_refused_untouched(&user, &["give-up", "64"], &["read-only", "writable"]);
}

#[test]
fn a_home_that_is_a_file_is_named() {
    let user = User::new();
    user.write("home", "");
    assert_mentions(&user.error(&["give-up", "64"]), &["DRILL_HOME"]);
}
