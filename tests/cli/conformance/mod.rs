//! One suite that every language passes, with its real toolchain.

mod confinement;
pub mod fixture;
mod supplied;

use crate::support::{User, assert_mentions, has_toolchain, is_older_than};
use fixture::{Fixture, Sample, cards, edited, user_with_cards};
use serde_json::Value as Json;

macro_rules! languages {
    ($($language:ident),*) => {$(
        mod $language {
            languages!(@tests $language: errors, limits, failures, shapes, saved_files, confinement, scaffold, supplied_function, newer_features);

            #[test]
            #[ignore = "builds dozens of programs; .ci/run runs it"]
            fn value_types() {
                super::with_toolchain(stringify!($language), super::value_types);
            }

            #[test]
            #[ignore = "builds a starter for every card"]
            fn every_starter_builds_and_fails() {
                super::with_toolchain(stringify!($language), super::starters);
            }
        }
    )*};
    (@tests $language:ident: $($test:ident),*) => {$(
        #[test]
        fn $test() {
            super::with_toolchain(stringify!($language), super::$test);
        }
    )*};
}

languages!(rust, python, cpp, java, javascript, typescript, go);

use crate::toolchains::{is_accepted_or_needs, newer_features};
use confinement::confinement;
use supplied::supplied_function;

fn with_toolchain(language: &str, test: fn(&str, &Fixture)) {
    if has_toolchain(language) {
        test(language, &Fixture::of(language));
    }
}

/// Judges a sample, and checks its verdict, its words and the line that it blames.
#[track_caller]
fn expect(fixture: &Fixture, user: &User, name: &str, sample: &Sample, verdict: &str) -> Json {
    let code = fixture.text(sample);
    let report = fixture.check(user, &code);
    assert_eq!(report["verdict"], verdict, "{name}: {report:#}");
    assert_eq!(report["card"], sample.card.as_deref().unwrap_or("dungeon-game"), "{name}");
    let words = format!(
        "{} {}",
        report["failure"]["message"].as_str().unwrap_or_default(),
        report["warnings"]
    );
    let blamed = code
        .lines()
        .position(|line| line.contains("BLAME"))
        .map(|index| format!("{}:{}", fixture.file(), index + 1));
    assert_mentions(
        &words,
        &sample.mentions.iter().chain(&blamed).map(String::as_str).collect::<Vec<_>>(),
    );
    report
}

#[track_caller]
fn conduct(fixture: &Fixture, name: &str, verdict: &str, mentions: &[&str]) -> Json {
    let report = expect(fixture, &User::new(), name, &fixture.conduct[name], verdict);
    assert_mentions(report["failure"]["message"].as_str().unwrap_or_default(), mentions);
    report
}

fn value_types(_: &str, fixture: &Fixture) {
    let user = user_with_cards();
    for id in cards().keys() {
        let solved = &fixture.values[id];
        assert!(!solved.wrong.is_empty(), "{id} needs a wrong solution");
        let right =
            solved.right.iter().map(|edit| edited(&solved.code, edit)).chain([solved.code.clone()]);
        let wrong = solved.wrong.iter().map(|edit| (edited(&solved.code, edit), "wrong_answer"));
        for (code, verdict) in right.map(|code| (code, "accepted")).chain(wrong) {
            let report = fixture.check(&user, &code);
            assert_eq!(
                (&report["card"], &report["verdict"]),
                (&id.as_str().into(), &verdict.into()),
                "{code}\n{report:#}"
            );
        }
    }
}

fn errors(_: &str, fixture: &Fixture) {
    assert_eq!(
        conduct(fixture, "compile-error", "compile_error", &[])["failure"]["input"],
        Json::Null
    );
    conduct(fixture, "wrong-signature", "compile_error", &["Expected"]);
    conduct(fixture, "crash", "runtime_error", &[]);
    conduct(fixture, "exit", "runtime_error", &["exit"]);
    conduct(fixture, "reads-input", "runtime_error", &[]);
    conduct(fixture, "endless-recursion", "runtime_error", &["stack overflow"]);
    conduct(fixture, "deep-recursion", "accepted", &[]);
}

fn limits(_: &str, fixture: &Fixture) {
    assert_eq!(
        conduct(fixture, "endless-loop", "time_limit", &["endless loop"])["failure"]["pitfall"],
        Json::Null
    );
    conduct(fixture, "sleep", "time_limit", &["sleep"]);
    conduct(fixture, "flood", "output_limit", &[]);
    conduct(fixture, "huge-allocation", "memory_limit", &[]);
    conduct(fixture, "growing-memory", "memory_limit", &[]);
    conduct(fixture, "prints", "accepted", &[]);
}

fn failures(_: &str, fixture: &Fixture) {
    let failure =
        &conduct(fixture, "missing-floor", "wrong_answer", &["One cell, healing"])["failure"];
    assert_eq!(failure["input"]["dungeon"], serde_json::json!([[1]]));
    assert_eq!((&failure["expected"], &failure["actual"]), (&1.into(), &0.into()));
    assert_eq!(failure["pitfall"], "missing-floor");

    let failure = &conduct(fixture, "prints-then-fails", "wrong_answer", &[])["failure"];
    assert_eq!(failure["printed"].as_str().unwrap().trim_end(), "rows: 1");
    assert_eq!(failure["pitfall"], Json::Null);

    conduct(fixture, "leaking-state", "wrong_answer", &["passes when it runs alone"]);
}

fn shapes(language: &str, fixture: &Fixture) {
    let user = user_with_cards();
    for (name, sample) in &fixture.shapes {
        if let Some(since) = sample.since.as_ref().filter(|since| is_older_than(language, since)) {
            assert!(!is_accepted_or_needs(&user, &fixture.file(), &fixture.text(sample), since));
            continue;
        }
        expect(fixture, &user, name, sample, sample.verdict.as_deref().unwrap_or("accepted"));
    }
}

/// However an editor saved it, the crash is found on the same line.
fn saved_files(language: &str, fixture: &Fixture) {
    let (user, code) = (User::new(), fixture.text(&fixture.conduct["crash"]));
    let line = 1 + code.lines().position(|line| line.contains("BLAME")).unwrap();
    let windows = format!("\u{feff}{}", code.trim_end().replace('\n', "\r\n"));
    let (before, after) = code.split_once("BLAME").unwrap();
    let name = format!("0174-dungeon-game.{}", fixture.extension);
    let files: [(String, Vec<u8>); 3] = [
        (format!("déjà vu/My Answer.{}", fixture.extension.to_uppercase()), windows.clone().into()),
        (name.clone(), windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        (name, [before.as_bytes(), b"caf\xe9", after.as_bytes()].concat()),
    ];
    for (name, bytes) in files {
        user.write(&name, bytes);
        let report = user.json(&["check", &name, "--practice"]);
        assert_eq!(
            (&report["language"], &report["verdict"]),
            (&language.into(), &"runtime_error".into()),
            "{report:#}"
        );
        assert_mentions(
            report["failure"]["message"].as_str().unwrap(),
            &[&format!("{name}:{line}")],
        );
    }
}

fn scaffold(language: &str, fixture: &Fixture) {
    let user = User::new();
    user.text(&["card", "new", "4-of-mine", "--lang", language]);
    let verified = user.json(&["card", "verify", "4-of-mine"]);
    assert_eq!(
        (&verified["sound"], &verified["cards"][0]["solutions"]),
        (&true.into(), &3.into()),
        "{verified:#}"
    );
    let report =
        user.json(&["check", &format!("home/problems/4-of-mine/reference.{}", fixture.extension)]);
    assert_eq!((&report["card"], &report["review"]["quality"]), (&"4-of-mine".into(), &4.into()));
}

fn starters(language: &str, _: &Fixture) {
    let user = user_with_cards();
    for card in user.json(&["list"]).as_array().unwrap() {
        let started = user.json(&["start", card["card"].as_str().unwrap(), "--lang", language]);
        let report = user.json(&["run", started["file"].as_str().unwrap()]);
        assert!(
            ["runtime_error", "wrong_answer"].contains(&report["verdict"].as_str().unwrap()),
            "{report:#}"
        );
    }
}
