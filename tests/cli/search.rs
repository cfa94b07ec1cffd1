//! The search: what it finds, and what it must never hold against a solution.

use crate::support::{User, assert_mentions, card_file, has_toolchain, repository};
use serde_json::{Value as Json, json};
use std::path::Path;

fn check(user: &User, card: &str, file: &str, code: &str, seed: &str) -> Json {
    user.write(file, code);
    user.json(&["check", file, "--card", card, "--seed", seed])
}

/// The subtly wrong solutions that some seed does not reject, and how many were tried.
fn accepted(
    is_chosen: impl Fn(&str) -> bool,
    seeds: &[&str],
    drill: Option<&str>,
) -> (Vec<String>, usize) {
    let text = std::fs::read_to_string(repository("tests/fixtures/subtly-wrong.toml")).unwrap();
    let kinds: toml::Table = text.parse().unwrap();
    let all = kinds.values().flat_map(|kind| kind.as_table().unwrap());
    let chosen = Vec::from_iter(all.filter(|(name, _)| is_chosen(name)));
    let is_accepted = |(name, code): &&(&String, &toml::Value)| {
        let (user, card) = (User::new(), name.split(':').next().unwrap());
        let file =
            format!("mine.{}", Path::new(name).extension().map_or("py", |it| it.to_str().unwrap()));
        user.write(&file, code.as_str().unwrap());
        seeds.iter().any(|seed| {
            let mut command = user.program(drill.unwrap_or(env!("CARGO_BIN_EXE_drill")));
            command.args(["check", &file, "--card", card, "--practice", "--json", "--seed", seed]);
            let output = command.output().unwrap();
            // Version 0.1.0 gives no verdict on some wrong trees, which is no rejection.
            if drill.is_some() && output.status.code() == Some(2) {
                return true;
            }
            let report: Json = serde_json::from_slice(&output.stdout).unwrap();
            let verdict = report["verdict"].as_str().unwrap();
            assert!(
                ["accepted", "wrong_answer", "runtime_error"].contains(&verdict),
                "{name}: {report:#}"
            );
            verdict == "accepted"
        })
    };
    (chosen.iter().filter(is_accepted).map(|(name, _)| name.to_string()).collect(), chosen.len())
}

#[test]
fn each_kind_of_subtle_mistake_is_found() {
    const TELLING: [&str; 14] = [
        "keeps only the two longest matches",
        "equal its great-grandparent",
        "matches inorder and size",
        "10**9 - 7 ends the list",
        "a rare delimiter",
        "sum, squares and xor",
        "a digit in base 53",
        "a polynomial of the nodes",
        "a parity mask",
        "adds up the children's hashes",
        "knows a word by its rolling hash",
        "counts up to 63",
        "contains-duplicate: counts in bytes",
        "caps a flood",
    ];
    if has_toolchain("python") {
        let is_telling = |name: &str| TELLING.iter().any(|part| name.contains(part));
        assert_eq!(accepted(is_telling, &["1"], None), (vec![], TELLING.len()));
    }
}

#[test]
#[ignore = "judges some fifty solutions on three seeds"]
fn nine_in_ten_subtly_wrong_solutions_are_rejected_on_every_seed() {
    let tried_on = |drill: Option<&str>| {
        let (missed, tried) = accepted(|_| true, &["1", "2", "3"], drill);
        println!(
            "{} rejects {} of {tried}; not {missed:#?}",
            drill.unwrap_or("drill"),
            tried - missed.len()
        );
        (missed.len(), tried)
    };
    if let Ok(released) = std::env::var("DRILL_RELEASED") {
        tried_on(Some(&released));
    }
    let (missed, tried) = tried_on(None);
    assert!(10 * missed <= tried);
}

/// A right solution to Jump Game, with a statement of its own first.
fn jump_game(statement: &str) -> String {
    format!(
        "static CALLS: std::sync::atomic::AtomicUsize = std::sync::atomic::AtomicUsize::new(0);
        fn can_jump(nums: Vec<i32>) -> bool {{
            let calls = CALLS.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
            {statement}
            (0..nums.len()).try_fold(0, |reach, at| (at <= reach).then(|| reach.max(at + nums[at] as usize))).is_some()
        }}"
    )
}

fn check_jump_game(statement: &str) -> Json {
    check(&User::new(), "jump-game", "mine.rs", &jump_game(statement), "1")
}

/// True of one tiny input that only the search holds.
const IS_RARE: &str = "nums == [0, 1, 1, 0, 1, 0, 1]";

#[test]
fn ten_thousand_cases_run_and_a_seed_replays_them() {
    let report = check_jump_game("");
    assert_eq!(report["verdict"], "accepted");
    assert_eq!(report["cases"]["passed"], report["cases"]["total"]);
    assert!(report["cases"]["total"].as_u64().unwrap() >= 10_000, "{report:#}");
    assert_eq!(check_jump_game("")["cases"], report["cases"]);
    let stairs = card_file("climbing-stairs", "reference.rs");
    assert_eq!(
        check(&User::new(), "climbing-stairs", "mine.rs", &stairs, "1")["cases"]["total"],
        45
    );
}

#[test]
fn the_searchs_cases_can_be_listed_and_all_differ() {
    let cases = User::new().json(&["card", "cases", "coin-change", "--seed", "1", "--search"]);
    let cases = cases.as_array().unwrap();
    let inputs = std::collections::HashSet::<&Json>::from_iter(cases.iter().map(|it| &it["input"]));
    assert!(cases.len() >= 10_000 && inputs.len() == cases.len(), "{} differ", inputs.len());
}

#[test]
fn a_crash_or_an_endless_loop_within_a_batch_is_put_down_to_its_own_case() {
    for (statement, verdict, words) in [
        ("loop { std::hint::black_box(0); }", "time_limit", "endless loop"),
        ("std::process::exit(3);", "runtime_error", "exit"),
    ] {
        let report = check_jump_game(&format!("if {IS_RARE} {{ {statement} }}"));
        assert_eq!(report["verdict"], verdict, "{report:#}");
        assert_eq!(report["failure"]["input"]["nums"], json!([0, 1, 1, 0, 1, 0, 1]));
        assert_mentions(report["failure"]["message"].as_str().unwrap(), &[words]);
        assert!(report["cases"]["passed"].as_u64().unwrap() > 500, "{report:#}");
    }
}

#[test]
fn running_out_of_time_in_the_search_is_no_verdict_and_the_count_shows_it() {
    let work = "let started = std::time::Instant::now();
        while calls > 1500 && started.elapsed().as_millis() < 20 {}";
    let report = check_jump_game(work);
    assert_eq!(report["verdict"], "accepted", "{report:#}");
    assert!((1500..10_000).contains(&report["cases"]["total"].as_u64().unwrap()), "{report:#}");
}

#[test]
fn a_pool_that_thousands_of_cases_exhaust_is_no_failure() {
    let report = check_jump_game("assert!(calls < 4000);");
    assert_eq!(report["verdict"], "accepted", "{report:#}");
    assert!(report["cases"]["total"].as_u64().unwrap() >= 10_000, "{report:#}");
}

#[test]
fn what_the_search_finds_is_shrunk_and_remembered() {
    let (user, code) = (User::new(), jump_game("if nums.contains(&74_123) { return false; }"));
    let first = check(&user, "jump-game", "mine.rs", &code, "1");
    assert_eq!(first["failure"]["input"]["nums"], json!([74_123]));
    // No constant gives the marker away now.
    let hidden = code.replace("74_123", "\"the marker is now 74123\"[18..].parse().unwrap()");
    assert_eq!(
        check(&user, "jump-game", "mine.rs", &hidden, "2")["failure"]["input"],
        first["failure"]["input"]
    );
    assert_eq!(check(&User::new(), "jump-game", "mine.rs", &hidden, "2")["verdict"], "accepted");
}

#[test]
fn an_own_card_is_searched_whatever_the_language_of_its_reference() {
    for (language, extension) in [("python", "py"), ("javascript", "js")] {
        if has_toolchain(language) {
            let user = User::new();
            user.text(&["card", "new", "mine", "--lang", language]);
            let report =
                user.json(&["check", &format!("home/problems/mine/reference.{extension}")]);
            assert!(report["cases"]["passed"].as_u64().unwrap() >= 10_000, "{report:#}");
        }
    }
}
