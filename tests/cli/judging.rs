//! The hidden set, shrinking, diagnosis and cost, on Dungeon Game.

use crate::support::{User, assert_mentions, card_file, has_toolchain};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value as Json, json};

const CARD: &str = "dungeon-game";

fn check(user: &User, code: &str, flags: &[&str]) -> Json {
    user.write("answer.rs", code);
    user.json(&[&["check", "answer.rs"], flags].concat())
}

/// The reference, with a statement of its own first.
fn sabotaged(statement: &str) -> String {
    card_file(CARD, "reference.rs").replacen("let columns", &format!("{statement}\nlet columns"), 1)
}

fn grid(input: &Json) -> Vec<Vec<i64>> {
    serde_json::from_value(input["dungeon"].clone()).unwrap()
}

/// The least health over every path, found by walking each one.
fn by_all_paths(
    dungeon: &[Vec<i64>],
    (row, column): (usize, usize),
    total: i64,
    lowest: i64,
) -> i64 {
    let total = total + dungeon[row][column];
    let steps = [(row + 1, column), (row, column + 1)]
        .into_iter()
        .filter(|&(row, column)| row < dungeon.len() && column < dungeon[0].len());
    steps
        .map(|step| by_all_paths(dungeon, step, total, lowest.min(total)))
        .min()
        .unwrap_or(1 - lowest.min(total))
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(174), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_oracle_agrees_with_a_search_of_all_paths(
        dungeon in (1..6usize, 1..6usize, prop_oneof![Just(4i64), Just(1000)])
            .prop_flat_map(|(rows, columns, most)| prop::collection::vec(prop::collection::vec(-most..=most, columns), rows))
    ) {
        let explained = User::new().json(&["explain", CARD, "--input", &json!(dungeon).to_string()]);
        prop_assert_eq!(&explained["answer"], by_all_paths(&dungeon, (0, 0), 0, 0));
    }
}

#[test]
fn the_hidden_set_reaches_every_bound_and_a_seed_replays_it() {
    let cases = |seed| User::new().json(&["card", "cases", CARD, "--seed", seed]);
    let first = cases("1");
    assert!(first == cases("1") && first != cases("2"));
    let grids: Vec<_> = first.as_array().unwrap().iter().map(|case| grid(&case["input"])).collect();
    assert!(grids.len() >= 300 && grids[0].concat().len() == 1);
    for shape in [(1, 1), (1, 200), (200, 1), (200, 200)] {
        for value in [-1000, 1000] {
            let is_corner = |grid: &Vec<Vec<i64>>| {
                (grid.len(), grid[0].len()) == shape
                    && grid.concat().iter().all(|cell| *cell == value)
            };
            assert!(grids.iter().any(is_corner), "no {shape:?} grid of {value}");
        }
    }
}

#[test]
fn a_forward_dp_is_named_and_shrunk_to_a_small_grid_whatever_the_seed() {
    for (file, seed) in [
        ("wrong/forward-dp.rs", "1"),
        ("wrong/forward-dp.rs", "77"),
        ("wrong/forward-dp.choose-then-enter.rs", "2"),
    ] {
        let failure = &check(&User::new(), &card_file(CARD, file), &["--seed", seed])["failure"];
        let dungeon = grid(&failure["input"]);
        assert!(
            dungeon.len() <= 3
                && dungeon[0].len() <= 3
                && dungeon.concat().iter().all(|cell| cell.abs() < 10),
            "{dungeon:?}"
        );
        assert_eq!(failure["expected"], by_all_paths(&dungeon, (0, 0), 0, 0));
        assert_ne!(failure["actual"], failure["expected"]);
        assert_eq!(failure["pitfall"], "forward-dp");
    }
}

#[test]
fn a_failure_is_shown_as_a_grid_with_its_name_and_diagnosis() {
    let user = User::new();
    user.write("answer.rs", card_file(CARD, "wrong/forward-dp.rs"));
    let screen = user.run(&["check", "answer.rs"]).expect_code(1).stdout;
    assert_mentions(
        &screen,
        &[
            "Wrong answer",
            "Best so far is not best in the end",
            "expected",
            "actual",
            "Diagnosis:",
            "Next: drill check answer.rs",
        ],
    );
    assert!(screen.lines().all(|line| line.chars().count() <= 80), "{screen}");
}

#[test]
fn a_cases_name_leads_the_message_only_when_the_input_is_that_case() {
    let user = User::new();
    let failure = &check(&user, &card_file(CARD, "wrong/forward-dp.rs"), &[])["failure"];
    let name = failure["case"].as_str().unwrap();
    assert_eq!(
        failure["message"],
        format!(
            "The answer is not the expected one.\nIt fails \"{name}\", and this simpler input too."
        )
    );
    user.write("answer.rs", sabotaged("if true { return -1; }"));
    let example = &user.json(&["run", "answer.rs"])["results"][0];
    assert_eq!(example["message"], "Example 1: The answer is not the expected one.");
}

#[test]
fn an_unknown_mistake_gets_no_diagnosis() {
    for statement in ["if true { return 1; }", "if dungeon.len() == 2 { return 3; }"] {
        let report = check(&User::new(), &sabotaged(statement), &[]);
        assert_eq!(
            (&report["verdict"], &report["failure"]["pitfall"]),
            (&json!("wrong_answer"), &Json::Null)
        );
    }
}

#[test]
fn an_unknown_mistake_gets_what_its_failures_share() {
    let user = User::new();
    let code = sabotaged("if dungeon.len() > dungeon[0].len() { return 0; }");
    let report = check(&user, &code, &[]);
    let pattern = report["failure"]["pattern"].as_str().unwrap();
    let parts = ["exactly when `dungeon` has more rows than columns.", "Every wrong answer is 0."];
    assert_mentions(pattern, &parts);
    let named = check(&user, &card_file(CARD, "wrong/forward-dp.rs"), &[]);
    assert_eq!(named["failure"]["pattern"], Json::Null);
}

#[test]
fn slow_is_told_from_wrong() {
    let report = check(&User::new(), &card_file(CARD, "wrong/no-memo.rs"), &[]);
    assert_eq!(
        (&report["verdict"], &report["failure"]["pitfall"]),
        (&json!("time_limit"), &json!("no-memo"))
    );
    assert_mentions(
        report["failure"]["message"].as_str().unwrap(),
        &["Right so far, but too slow"],
    );
}

#[test]
fn an_input_that_cannot_shrink_is_summarised_and_saved() {
    let user = User::new();
    user.write("answer.rs", sabotaged("if dungeon.len() > 150 { return -1; }"));
    let screen = user.run(&["check", "answer.rs"]).expect_code(1).stdout;
    assert!(screen.lines().count() < 30, "{screen}");
    let saved = user.path("home/work/dungeon-game/failing-input.json");
    assert_mentions(&screen, &[saved.to_str().unwrap()]);
    let replayed = user.json(&["run", "answer.rs", "--input", &format!("@{}", saved.display())]);
    assert_eq!(grid(&replayed["results"][0]["input"]), vec![vec![0]; 151]);
    assert_eq!(replayed["verdict"], "wrong_answer");
}

#[test]
fn a_counterexample_fails_again_under_a_seed_that_would_miss_it() {
    let (user, stranger) = (User::new(), User::new());
    let cases = |flags: &[&str]| {
        user.json(&[&["card", "cases", CARD], flags].concat()).as_array().unwrap().clone()
    };
    let fixed = cases(&[]);
    let fresh = cases(&["--seed", "1"])
        .into_iter()
        .find(|case| case["size"] == 12 && !fixed.contains(case))
        .unwrap();
    let code = sabotaged(&format!("if dungeon == {} {{ return -1; }}", fresh["input"]["dungeon"]));
    assert_eq!(check(&user, &code, &["--seed", "1"])["verdict"], "wrong_answer");
    assert_eq!(check(&user, &code, &["--seed", "2"])["failure"]["input"], fresh["input"]);
    assert_eq!(check(&stranger, &code, &["--seed", "2"])["verdict"], "accepted");
}

#[test]
fn a_full_table_raises_the_follow_up_and_one_row_does_not() {
    let mut samples =
        vec![("reference.rs", false), ("right/in-place.rs", false), ("right/full-table.rs", true)];
    if has_toolchain("python") {
        samples.extend([("reference.py", false), ("right/memoised.py", true)]);
    }
    for (file, is_raised) in samples {
        let path = crate::support::repository(&format!("problems/{CARD}/{file}"));
        let report = User::new().json(&["check", path.to_str().unwrap(), "--practice"]);
        assert_eq!(report["follow_up"].is_string(), is_raised, "{file}: {report:#}");
        assert_eq!(report["cost"]["case"], "200 x 200");
    }
}

#[test]
fn explain_draws_the_table_the_path_and_the_forward_dps_mistake() {
    let user = User::new();
    let screen = user.text(&["explain", CARD]);
    assert_mentions(
        &screen,
        &[
            "*-2* *-3*  *3*",
            "*7* *5* *2*",
            "Where \"forward dp\" goes wrong",
            "fn calculate_minimum_hp",
            "minimum-path-sum",
        ],
    );
    let trace = &user.json(&["explain", CARD])["trace"];
    assert_eq!(trace[1]["rows"], json!([["7", "5", "2"], ["6", "11", "5"], ["1", "1", "6"]]));
    let health: Vec<&Json> =
        trace[2]["rows"].as_array().unwrap().iter().map(|row| &row[2]).collect();
    assert_eq!(health, ["7", "5", "2", "5", "6", "1"]);
    assert_mentions(
        &user.text(&["explain", CARD, "--lang", "python", "--input", "[[-8]]"]),
        &["[9]", "def calculateMinimumHP"],
    );
}

#[test]
fn a_loop_that_first_hangs_on_a_large_number_is_shown_on_a_tiny_input() {
    let user = User::new();
    let never_passes_the_middle = "fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let (mut low, mut high) = (1, *piles.iter().max().unwrap() as i64);
        let start = std::time::Instant::now();
        while low < high && start.elapsed().as_secs() < 30 {
            let middle = (low + high) / 2;
            let hours: i64 = piles.iter().map(|&pile| (pile as i64 + middle - 1) / middle).sum();
            if hours <= h as i64 { high = middle } else { low = middle }
        }
        low as i32
    }";
    user.write("answer.rs", never_passes_the_middle);
    let failure = &user.json(&["check", "answer.rs"])["failure"];
    assert!(failure["message"].as_str().unwrap().contains("endless loop"), "{failure:#}");
    let piles = failure["input"]["piles"].as_array().unwrap();
    assert!(piles.iter().all(|pile| pile.as_i64().unwrap() <= 1000), "{failure:#}");
}

#[test]
fn a_python_generator_is_measured_to_its_end() {
    if has_toolchain("python") {
        let user = User::new();
        user.write("lazy.py", "def permute(nums):\n    yield from map(list, permutations(nums))");
        let bytes = &user.json(&["check", "lazy.py"])["cost"]["own"]["extra_bytes"];
        assert!(bytes.as_u64() > Some(720 * 6 * 8), "{bytes}");
    }
}
