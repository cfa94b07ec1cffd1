//! What scripts may rely on: the released flags, JSON fields, exit codes, settings and card format.
//! The fixtures were taken from the released binary. They may gain entries, and never lose one.

use crate::daily::solver;
use crate::support::{User, repository};
use serde::Deserialize;
use serde_json::Value as Json;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Interface {
    csv_columns: String,
    /// By command: its flags, and the values that its arguments take.
    help: BTreeMap<String, Vec<String>>,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    #[serde(default)]
    days_later: i64,
    run: String,
    exit: i32,
    /// `POINTER TYPE`. A field that was null need only exist.
    #[serde(default)]
    fields: Vec<String>,
    /// By pointer: the words that scripts compare with.
    #[serde(default)]
    values: BTreeMap<String, Json>,
}

fn interface() -> Interface {
    toml::from_str(&fixture("interface-v1.toml")).unwrap()
}

fn fixture(name: &str) -> String {
    fs::read_to_string(repository("tests/fixtures").join(name)).unwrap()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

fn type_of(value: &Json) -> &'static str {
    match value {
        Json::Null => "null",
        Json::Bool(_) => "boolean",
        Json::Number(_) => "number",
        Json::String(_) => "string",
        Json::Array(_) => "array",
        Json::Object(_) => "object",
    }
}

#[test]
fn every_released_flag_and_value_is_still_offered() {
    let user = User::new();
    for (command, wanted) in interface().help {
        let help = user.text(&command.split(' ').chain(["--help"]).collect::<Vec<_>>());
        let words: Vec<&str> =
            help.split(|letter: char| !letter.is_alphanumeric() && letter != '-').collect();
        for word in wanted {
            assert!(words.contains(&word.as_str()), "`drill {command}` lost `{word}`");
        }
    }
}

#[test]
fn a_released_script_gets_the_same_exit_codes_and_fields() {
    let mut user = solver();
    user.configure(&fixture("config-v1.toml"));
    user.write("history.json", fixture("history-v1.json"));
    user.write("input.json", "[[-5]]");
    copy_folder(&repository("tests/fixtures/card-v1"), &user.path("home/problems/card-v1"));
    for step in interface().steps {
        user.wait_days(step.days_later);
        let words = shlex::split(&step.run).unwrap();
        let ran = user.run(&words.iter().map(String::as_str).collect::<Vec<_>>());
        assert_eq!(ran.code, Some(step.exit), "drill {}\n{ran:?}", step.run);
        if step.exit == 2 {
            assert_eq!(ran.stdout, "", "drill {}", step.run);
        }
        if !words.iter().any(|word| word == "--json") || step.exit == 2 {
            continue;
        }
        let document = ran.json();
        for field in &step.fields {
            let (pointer, wanted) = field.split_once(' ').unwrap();
            let found = document.pointer(pointer).map(type_of);
            let is_kept = found == Some(wanted) || (wanted == "null" && found.is_some());
            assert!(is_kept, "drill {}: {field} is now {found:?}\n{document:#}", step.run);
        }
        for (pointer, wanted) in &step.values {
            assert_eq!(document.pointer(pointer), Some(wanted), "drill {}: {pointer}", step.run);
        }
    }
}

#[test]
fn the_csv_export_starts_with_the_released_columns() {
    let export = User::new().text(&["export", "--format", "csv"]);
    assert!(export.starts_with(&interface().csv_columns), "{export}");
}

#[test]
fn every_released_card_answers_to_its_id() {
    let deck = User::new().deck();
    for id in fixture("deck-v1.txt").lines() {
        assert!(deck.iter().any(|card| card == id), "`{id}` has left the deck");
    }
}

#[test]
fn every_released_block_answers_to_its_id_and_title() {
    let user = User::new();
    for line in fixture("blocks-v1.txt").lines() {
        let (id, title) = line.split_once(' ').unwrap();
        assert_eq!(user.json(&["blocks", title])["block"], id);
    }
}
