//! A function that the judge supplies. The conformance suite holds each language to it.

use crate::support::{User, assert_mentions, card_file, has_toolchain};

const CARD: &str = "first-bad-version";

#[test]
fn the_secret_is_shown_as_input_and_is_no_parameter() {
    let shown = User::new().text(&["show", CARD]);
    let supplied = "isBadVersion(version: int) -> bool, supplied by the judge";
    assert_mentions(
        &shown,
        &["firstBadVersion(n: int) -> int", supplied, "  bad       6", "1000000"],
    );
}

#[test]
fn a_bad_declaration_is_reported_with_its_line() {
    let toml = card_file(CARD, "card.toml");
    for (from, to, cause) in [
        ("secret = \"bad\"", "secret = \"n\"", "last parameter"),
        ("secret = \"bad\"", "secret = \"worst\"", "last parameter"),
        ("param = \"version\"", "param = \"a version\"", "identifier"),
        ("below = false", "below = -1", "all be booleans"),
        ("below = false", "below = true", "tell nothing"),
        ("below = false", "below = \"no\"", "true, false or a whole number"),
        ("java_class = \"VersionControl\"", "java_class = \"Solution\"", "no other class"),
        ("most_calls = 1000000", "most_calls = 0", "1 to 1000000000"),
        (
            "[function.supplied]\nname = \"isBadVersion\"",
            "[function.supplied]\nname = \"n\"",
            "`name`",
        ),
    ] {
        let user = User::new();
        user.write("home/problems/mine/card.toml", toml.replacen(from, to, 1));
        user.write("home/problems/mine/reference.rs", card_file(CARD, "reference.rs"));
        let line = 1 + toml[..toml.find(from).unwrap()].matches('\n').count();
        assert_mentions(&user.error(&["show", "mine"]), &[&format!("card.toml:{line}:"), cause]);
    }
}

#[test]
fn a_function_called_solution_is_not_enough_to_tell_the_card() {
    let user = User::new();
    user.write("answer.js", "var solution = function (nums) { return 0; };");
    assert_mentions(&user.error(&["check", "answer.js"]), &["--card"]);
}

#[test]
fn a_middle_that_overflows_is_named() {
    if has_toolchain("javascript") {
        let (user, right) = (User::new(), card_file(CARD, "reference.js"));
        user.write("answer.js", right.replace("Math.floor((low + high) / 2)", "(low + high) >> 1"));
        let report = user.json(&["check", "answer.js"]);
        assert_eq!(report["failure"]["pitfall"], "middle-overflows", "{report:#}");
    }
}

#[test]
fn a_time_out_on_a_large_number_is_not_called_an_endless_loop() {
    let user = User::new();
    let slow = "let start = std::time::Instant::now();
        while n > 1_000_000 && start.elapsed().as_secs() < 30 {}
        while low < high";
    user.write("answer.rs", card_file(CARD, "reference.rs").replace("while low < high", slow));
    let report = user.json(&["check", "answer.rs"]);
    let message = report["failure"]["message"].as_str().unwrap();
    assert_eq!(report["verdict"], "time_limit");
    assert!(message.contains("large number") && !message.contains("endless"), "{message}");
}
