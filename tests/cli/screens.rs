//! The commands that only show things.

use crate::learner::cards;
use crate::support::{Ran, User, assert_mentions};
use serde_json::json;

const CARD: &str = "dungeon-game";
const REPORTS: [&[&str]; 13] = [
    &["plan"],
    &["ready"],
    &["note", CARD],
    &["list", "--list", "neetcode-150"],
    &["today"],
    &["list"],
    &["show", CARD],
    &["blocks"],
    &["blocks", "reverse-dp"],
    &["stats"],
    &["history"],
    &["history", CARD],
    &["hint", CARD],
];

fn seasoned() -> User {
    let mut user = User::new();
    user.import_failure(CARD, "2027-01-03", "forward-dp", "let bell = '\x07\x1b[2J';");
    user.review("minimum-path-sum", 5);
    user.wait_days(1);
    user
}

#[test]
fn every_screen_fits_80_columns_has_no_colour_and_ends_with_a_step() {
    let planner = seasoned();
    planner.text(&["plan", "--date", "1w", "--list", "grind-75", "--rest", "sat"]);
    for user in [User::new(), seasoned(), planner] {
        for command in REPORTS {
            let text = user.text(command);
            assert!(
                text.lines().all(|line| line.chars().count() <= 80) && !text.contains('\x1b'),
                "{text}"
            );
            assert!(text.rsplit("\n\n").next().unwrap().starts_with("Next: drill"), "{text}");
            assert!(!user.json(command).is_null());
        }
    }
}

#[test]
fn the_technique_stays_hidden_until_asked_for() {
    let user = User::new();
    for command in [&["today"][..], &["show", CARD]] {
        let shown = (user.text(command) + &user.json(command).to_string()).to_lowercase();
        assert!(
            ["dynamic programming", "reverse", "survival", "rolling"]
                .iter()
                .all(|word| !shown.contains(word)),
            "{shown}"
        );
    }
    assert!(
        !(user.text(&["list"]) + &user.json(&["list"]).to_string()).contains("Dynamic Programming")
    );
    assert_mentions(&user.text(&["list", "--topic", "2-d dynamic"]), &["Dynamic Programming"]);
}

#[test]
fn show_finds_a_card_by_any_of_its_names() {
    let user = User::new();
    for name in ["174", "DUNGEON game", "dung"] {
        assert_eq!(user.json(&["show", name])["card"], CARD);
    }
    assert_mentions(
        &user.text(&["show", CARD]),
        &["[[-2,  -3,  3],", "Constraints", "calculateMinimumHP"],
    );
    assert_mentions(&user.error(&["show", "dungoen-game"]), &["did you mean `dungeon-game`"]);
    assert_mentions(&user.error(&["show"]), &["no attempt is open", "drill start"]);
}

#[test]
fn list_filters_combine() {
    let user = seasoned();
    user.text(&["suspend", "minimum-path-sum"]);
    let listed = |filters: &[&str]| cards(&user.json(&[&["list"], filters].concat()));
    assert_eq!(listed(&["--state", "due"]), [CARD]);
    assert_eq!(listed(&["--state", "lapsed"]), [CARD]);
    assert_eq!(listed(&["--state", "suspended"]), ["minimum-path-sum"]);
    assert_eq!(listed(&["--state", "new"]).len(), user.deck().len() - 2);
    assert_eq!(listed(&["--state", "learned", "--difficulty", "Medium"]), ["minimum-path-sum"]);
    assert_eq!(listed(&["--block", "survival-floor", "--difficulty", "hard", "KNIGHT"]), [CARD]);
    assert_mentions(&user.text(&["list", "zzzz"]), &["No card fits"]);
    assert_mentions(&user.error(&["list", "--topic", "cooking"]), &["the topics are"]);
    assert_mentions(
        &user.error(&["list", "--block", "revrse-dp"]),
        &["did you mean", "`reverse-dp`"],
    );
}

#[test]
fn hints_come_one_at_a_time_and_start_over_with_the_attempt() {
    let mut user = User::new();
    assert_eq!(user.json(&["hint", CARD])["number"], 1);
    assert_eq!([(); 3].map(|()| user.json(&["hint"])["number"].take()), [2, 3, 3]);
    assert_eq!(user.json(&["history"])[0]["hints"], 3);
    user.wait_days(1);
    assert_eq!(user.json(&["hint", CARD])["number"], 1);
    user.add_card("own-bare", "");
    assert_mentions(&user.error(&["hint", "own-bare"]), &["no hints"]);
}

#[test]
fn stats_and_blocks_point_at_what_went_wrong() {
    let user = seasoned();
    let stats = user.json(&["stats"]);
    assert_eq!(
        stats["pitfalls"],
        json!([{ "card": CARD, "pitfall": "forward-dp", "attempts": 1 }])
    );
    assert_eq!(stats["activity"], json!({ "2027-01-03": 1, "2027-01-04": 1 }));
    assert_eq!(
        (stats["forecast"].as_array().unwrap().len(), &stats["forecast"][0]),
        (14, &json!({ "date": "2027-01-05", "due": 2 }))
    );
    assert_eq!(stats["weakest_blocks"][0]["strength"], 0);
    assert_eq!(user.json(&["blocks", "reverse-dp"])["level"], "weak");
    assert_eq!(user.json(&["blocks", "trie"])["level"], "unseen");
}

#[test]
fn history_shows_code_only_on_request_and_as_plain_text() {
    let user = seasoned();
    assert_eq!(cards(&user.json(&["history"])), ["minimum-path-sum", CARD]);
    assert_eq!(cards(&user.json(&["history", "-n", "1"])), ["minimum-path-sum"]);
    assert!(!user.json(&["history", CARD]).to_string().contains("bell"));
    let coloured = Ran::from(
        user.command(&["history", CARD, "--code"])
            .env("CLICOLOR_FORCE", "1")
            .env_remove("NO_COLOR")
            .output()
            .unwrap(),
    );
    assert_mentions(&coloured.stdout, &["\x1b[1m", r" bell = '\u{7}\u{1b}[2J';"]);
}

#[test]
fn a_broken_card_is_a_warning() {
    let user = User::new();
    user.add_card("own-broken", "colour = \"red\"");
    let ran = user.run(&["today", "--json"]).expect_code(0);
    assert_mentions(&ran.stderr, &["warning", "card.toml:8", "colour"]);
    assert_eq!(ran.json()["new"][0]["card"], "minimum-path-sum");
}

#[test]
fn a_closed_pipe_ends_drill_quietly() {
    for command in [
        &["list"][..],
        &["list", "--json"],
        &["export"],
        &["export", "--format", "csv"],
        &["completions", "zsh"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::from(User::new().command(command).stdout(writer).output().unwrap());
        assert_eq!(ran.expect_code(0).stderr, "");
    }
}

#[test]
fn every_command_has_examples_completions_and_a_man_page() {
    let user = User::new();
    let help = user.text(&["--help"]);
    let listing = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<&str> = listing
        .filter_map(|line| line.get(2..)?.split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .collect();
    assert!(commands.contains(&"give-up"));
    for command in &commands {
        assert_mentions(&user.text(&[command, "--help"]), &["Examples:"]);
    }
    for shell in ["bash", "zsh", "fish"] {
        assert_mentions(&user.text(&["completions", shell]), &commands);
    }
    user.text(&["completions", "--man-pages", "."]);
    for command in &commands {
        let page = std::fs::read_to_string(user.path(&format!("drill-{command}.1"))).unwrap();
        assert_mentions(&page, &["SYNOPSIS", "Examples:"]);
    }
    assert_mentions(&user.error(&["completions"]), &["SHELL"]);
}
