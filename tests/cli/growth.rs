//! Measured growth: its grade, where it shows, and how often it is right.

use crate::support::{DOCTOR, User, assert_mentions, card_file, has_toolchain};
use serde_json::{Value as Json, json};
use std::collections::BTreeMap;
use std::fs;

fn quadratic() -> Json {
    json!({ "measured": "O(n^2)", "expected": "O(n)", "slower": true })
}

/// On a busy machine drill may abstain, so a story that needs it to be sure gets a few tries.
fn once_sure(story: impl Fn() -> Option<()>) {
    assert!((0..4).any(|_| story().is_some()), "growth was never named");
}

/// An own card whose function is `fibonacci(n)`, with these lines in its `[growth]`.
fn with_fibonacci(growth: &str) -> User {
    let user = User::new();
    let manifest = format!(
        "format = 1\ntitle = 'Fibonacci'\ndifficulty = 'easy'\ntarget_minutes = 5\nstatement = '.'
         [function]\nname = 'fibonacci'\nreturns = 'int'
         params = [{{ name = 'n', type = 'int', values = [1, 27], rules = ['size'] }}]
         [growth]\n{growth}\n[[examples]]\ninput = {{ n = 5 }}\noutput = 5"
    );
    user.write("home/problems/fibonacci/card.toml", manifest);
    user.write("home/problems/fibonacci/reference.py", LOOP);
    user
}

const SHAPE: &str = "expected = 'O(n)'\nup_to = 27\ninput.n = 'n'";
const LOOP: &str = "def fibonacci(n):
    a, b = 0, 1
    for _ in range(n): a, b = b, a + b
    return a";
const RECURSION: &str = "def fibonacci(n): return n if n < 2 else fibonacci(n-1) + fibonacci(n-2)";

#[test]
fn a_slower_pass_earns_at_most_3_and_its_growth_is_kept() {
    once_sure(|| {
        let user = User::new();
        user.text(&["start", "two-sum", "--no-edit"]);
        user.write("pairs.rs", card_file("two-sum", "slow/every-pair.rs"));
        let screen = user.text(&["check", "pairs.rs"]);
        screen.contains("grows like").then_some(())?;
        let reason = "its growth is O(n^2), where O(n) is expected";
        let words = Vec::from_iter(screen.split_whitespace()).join(" ");
        assert_mentions(&words, &["Accepted", "█", "Quality 3", reason]);
        assert_mentions(&user.text(&["history", "two-sum"]), &["O(n^2)"]);

        let other = User::new();
        other.write("history.json", user.text(&["export"]));
        other.text(&["import", "history.json"]);
        let attempt = &other.json(&["history"])[0];
        assert_eq!(
            [&attempt["checks"][0]["growth"], &attempt["quality"]],
            [&quadratic(), &json!(3)]
        );
        Some(())
    });
}

#[test]
fn a_mock_keeps_growth_for_its_debrief() {
    once_sure(|| {
        let user = User::new();
        user.write("home/lists/one", "1");
        user.text(&["plan", "--list", "one"]);
        let mock = user.json(&["mock", "--problems", "1", "--lang", "rust"]);
        let file = mock["cards"][0]["file"].as_str().unwrap();
        fs::write(file, card_file("two-sum", "slow/every-pair.rs")).unwrap();
        for screen in [user.text(&["check"]), user.text(&["history", "two-sum"])] {
            assert!(!screen.contains("O(n"), "{screen}");
        }
        let problem = &user.json(&["mock", "--finish"])["cards"][0];
        problem["growth"].as_object()?;
        assert_eq!([&problem["growth"], &problem["review"]["quality"]], [&quadratic(), &json!(3)]);
        Some(())
    });
}

#[test]
fn adopt_names_a_slower_file_and_how_to_take_its_card_back() {
    once_sure(|| {
        let user = User::new();
        user.write("pairs.rs", card_file("two-sum", "slow/every-pair.rs"));
        let screen = user.text(&["adopt", "pairs.rs"]);
        screen.contains("too slow").then_some(())?;
        assert_mentions(&screen, &["pairs.rs: O(n^2)", "drill known --undo two-sum"]);
        Some(())
    });
}

#[test]
fn exponential_time_is_named_on_an_own_card() {
    if !has_toolchain("python") {
        return;
    }
    let user = with_fibonacci(SHAPE);
    user.write("mine.py", RECURSION);
    once_sure(|| {
        let check = user.json(&["check", "mine.py", "--practice"]);
        assert_eq!(check["verdict"], "accepted");
        (check["growth"]["measured"] == "O(2^n)").then_some(())
    });
}

#[test]
fn a_hard_shape_that_fails_leaves_the_verdict_and_is_a_finding() {
    if !has_toolchain("python") {
        return;
    }
    for (input, warnings, finding) in [("'n/0'", 1, "not of type int"), ("'-n'", 0, "not legal")] {
        let user = with_fibonacci(&format!("expected = 'O(n)'\nup_to = 27\ninput.n = {input}"));
        user.write("mine.py", LOOP.replace("    a, b = 0", "    assert n > 0; a, b = 0"));
        let check = user.json(&["check", "mine.py"]);
        assert_eq!([&check["verdict"], &check["growth"]], [&json!("accepted"), &json!(null)]);
        assert_eq!(check["warnings"].as_array().unwrap().len(), warnings);
        assert_mentions(&user.run(&["card", "verify", "fibonacci"]).stdout, &["at n = 4", finding]);
    }
    let refused = with_fibonacci("expected = 'O(n)'").run(&["card", "verify", "fibonacci"]);
    assert_mentions(&refused.expect_code(1).stdout, &["`up_to`", "`unmeasured`"]);
}

#[test]
fn verify_holds_each_solution_to_its_folder() {
    if !has_toolchain("python") {
        return;
    }
    let user = with_fibonacci(SHAPE);
    user.write("home/problems/fibonacci/slow/loop.py", LOOP);
    user.write("home/problems/fibonacci/right/recursion.py", RECURSION);
    once_sure(|| {
        let findings = user.run(&["card", "verify", "fibonacci"]).expect_code(1).stdout;
        assert_mentions(&findings, &["slow/loop.py:1: should be called slower"]);
        findings.contains("right/recursion.py:1: measures O(").then_some(())
    });
}

/// Prints the figures in docs/judge.md. Run it on a busy machine.
#[test]
#[ignore = "takes many minutes"]
fn growth_seldom_accuses_and_mostly_names_in_every_language() {
    #[derive(Debug, Default)]
    struct Tally {
        solutions: usize,
        measurements: usize,
        called_slower: usize,
        not_sure: usize,
    }
    let mut tallies: BTreeMap<(String, bool), Tally> = BTreeMap::new();
    for solution in User::new().json(&["card", "growth", "--times", "30"]).as_array().unwrap() {
        let language = solution["language"].as_str().unwrap().to_owned();
        let tally = tallies.entry((language, solution["should_be_slower"] == true)).or_default();
        tally.solutions += 1;
        for measurement in solution["measurements"].as_array().unwrap() {
            tally.measurements += 1;
            tally.called_slower += usize::from(measurement["growth"]["slower"] == true);
            tally.not_sure += usize::from(measurement["growth"].is_null());
        }
    }
    println!("(language, should be slower): {tallies:#?}");
    for toolchain in DOCTOR["toolchains"].as_array().unwrap() {
        let language = toolchain["language"].as_str().unwrap();
        if has_toolchain(language) {
            let of = |is_slow| tallies.get(&(language.to_owned(), is_slow));
            let (right, slow) = of(false).zip(of(true)).expect("references and slow/ files");
            assert!(right.called_slower * 500 < right.measurements, "{language}: {right:?}");
            assert!(slow.called_slower * 10 >= slow.measurements * 9, "{language}: {slow:?}");
        }
    }
}

#[test]
fn typescript_is_timed_on_a_build_of_its_own_where_its_text_is_javascripts() {
    if !has_toolchain("typescript") {
        return;
    }
    let user = with_fibonacci(SHAPE);
    let code =
        "function fibonacci(n) { let [a, b] = [0, 1]; while (n--) [a, b] = [b, a + b]; return a; }";
    user.write("home/problems/fibonacci/reference.js", code);
    let surveyed = user.json(&["card", "growth", "fibonacci"]);
    let copy = surveyed.as_array().unwrap().iter().find(|it| it["language"] == "typescript");
    assert_ne!(copy.unwrap()["measurements"][0]["ladders"], json!([]));
}
