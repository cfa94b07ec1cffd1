//! `start`, and the files that it writes.

use crate::support::{Ran, User, assert_mentions};
use std::fs;
use std::path::PathBuf;

const CARD: &str = "dungeon-game";

fn start(user: &User, arguments: &[&str]) -> PathBuf {
    user.json(&[&["start"], arguments].concat())["file"].as_str().unwrap().into()
}

fn read(path: &PathBuf) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn start_opens_the_first_card_with_a_starter_that_cargo_accepts() {
    let user = User::new();
    let file = start(&user, &[]);
    assert_eq!(file, user.path("home/work/minimum-path-sum/solution.rs"));
    assert_mentions(
        &read(&file),
        &["// drill: minimum-path-sum", "// Example 1", "fn min_path_sum"],
    );
    let mut cargo = user.program("cargo");
    Ran::from(
        cargo.args(["check", "--offline"]).current_dir(file.parent().unwrap()).output().unwrap(),
    )
    .expect_code(0);
}

#[test]
fn an_open_attempt_gets_its_file_back() {
    let mut user = User::new();
    let file = start(&user, &[CARD]);
    fs::write(&file, "half done").unwrap();
    start(&user, &[CARD, "--lang", "python"]);
    user.wait_minutes(12);
    assert_mentions(
        &user.text(&["start", CARD, "--lang", "rust"]),
        &["Reopened", "The timer is at 12 min"],
    );
    assert_eq!(read(&file), "half done");
}

#[test]
fn a_new_attempt_keeps_every_earlier_solution() {
    let user = User::new();
    for solution in ["first", "second"] {
        fs::write(start(&user, &[CARD]), solution).unwrap();
        user.text(&["give-up", "--json"]);
        user.text(&["hint", CARD]);
    }
    assert_mentions(&read(&start(&user, &[CARD])), &["fn calculate_minimum_hp"]);
    user.text(&["give-up", "--json"]);
    start(&user, &[CARD]);
    let earlier = fs::read_dir(user.path("home/work/dungeon-game/earlier")).unwrap();
    let mut kept: Vec<String> = earlier.map(|entry| read(&entry.unwrap().path())).collect();
    kept.sort();
    assert_eq!(kept, ["first", "second"], "an untouched starter is not worth keeping");
}

#[test]
fn the_language_is_the_configs_else_the_last_used() {
    let user = User::new();
    start(&user, &[CARD, "--lang", "python"]);
    assert!(start(&user, &["64"]).ends_with("solution.py"));
    user.configure("language = \"rust\"\nworkspace = \"desk\"");
    assert_eq!(start(&user, &["62"]), user.path("home/desk/unique-paths/solution.rs"));
    assert!(start(&user, &[CARD]).ends_with("solution.py"), "an open attempt keeps its language");
    assert_mentions(&user.error(&["start", "--lang", "cobol"]), &["cobol", "python"]);
    user.configure("\nlanguage = \"cobol\"");
    assert_mentions(&user.error(&["today"]), &["line 2", "cobol", "python"]);
}

#[test]
fn no_editor_opens_without_a_terminal() {
    let user = User::new();
    user.configure("editor = \"touch edited\"");
    user.text(&["start"]);
    assert!(!user.path("edited").exists());
}

#[test]
fn a_start_that_fails_records_nothing() {
    let user = User::new();
    user.write("home/work", "a file in the way");
    assert_mentions(&user.error(&["start"]), &["cannot write in", "workspace"]);
    user.configure("new_per_day = 0");
    assert_mentions(&user.error(&["start"]), &["queue is empty", "name a card"]);
    assert_eq!(user.json(&["history"]), serde_json::json!([]));
}

#[test]
fn a_linked_solution_still_leads_to_its_file_once_set_aside() {
    let user = User::new();
    user.write("mine.rs", "my work");
    fs::create_dir_all(user.path("home/work/dungeon-game")).unwrap();
    std::os::unix::fs::symlink("../../../mine.rs", user.path("home/work/dungeon-game/solution.rs"))
        .unwrap();
    let earlier = user.json(&["start", CARD])["earlier"].as_str().unwrap().into();
    assert_eq!([read(&earlier), read(&user.path("mine.rs"))], ["my work"; 2]);
}

#[test]
fn a_card_that_cannot_be_written_whole_is_not_written_at_all() {
    let user = User::new();
    // A limit on file size stands in for a full disk.
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" card new mine";
    let output = user.program("sh").args(["-c", script, env!("CARGO_BIN_EXE_drill")]).output();
    assert_mentions(&Ran::from(output.unwrap()).expect_code(2).stderr, &["free space"]);
    assert_eq!(fs::read_dir(user.path("home/problems")).unwrap().count(), 0);
}
