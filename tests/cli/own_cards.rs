//! Cards of one's own: what does not load, and what `card verify` finds.

use crate::support::{DOCTOR, Ran, User, assert_mentions};
use std::fs;

/// A scaffolded card with these replacements in its card.toml, and the line of the first.
fn edited_card(edits: &[(&str, &str)]) -> (User, usize) {
    let user = User::new();
    user.text(&["card", "new", "mine"]);
    let path = user.path("home/problems/mine/card.toml");
    let original = fs::read_to_string(&path).unwrap();
    let line = 1 + original.lines().position(|line| line.contains(edits[0].0)).unwrap();
    fs::write(path, edits.iter().fold(original, |text, (from, to)| text.replacen(from, to, 1)))
        .unwrap();
    (user, line)
}

fn findings(user: &User) -> String {
    user.run(&["card", "verify", "mine"]).expect_code(1).stdout
}

#[test]
fn a_broken_card_is_reported_with_its_line_and_blocks_nothing() {
    let breaks = [
        ("target_minutes = 10", "target_minuets = 10", "target_minuets"),
        ("target_minutes = 10", "target_minutes = 100000", "1 to 240"),
        ("format = 1", "format = 2\nfrom_the_future = true", "update drill"),
        ("returns = \"int\"", "returns = \"integer\"", "unknown type"),
        ("len = [0, 1000]", "len = [0, 4000000000]", "limit"),
        ("len = [0, 1000]", "len = [9, 1]", "wrong way round"),
        ("len = [0, 1000], ", "", "needs `len`"),
        ("difficulty = \"easy\"", "difficulty = easy", "quoted"),
    ];
    for (from, to, cause) in breaks {
        let (user, line) = edited_card(&[(from, to)]);
        let today = user.run(&["today"]).expect_code(0);
        assert_mentions(&today.stdout, &["Dungeon Game"]);
        for report in [today.stderr, findings(&user), user.error(&["show", "mine"])] {
            assert_mentions(&report, &[&format!("mine/card.toml:{line}:"), cause]);
        }
    }
}

#[test]
fn an_id_must_be_free_and_plain() {
    let (user, _) = edited_card(&[("10", "11")]);
    for id in ["mine", "dungeon-game"] {
        assert_mentions(&user.error(&["card", "new", id]), &["already taken"]);
    }
    assert_mentions(&user.error(&["card", "new", "../Up"]), &["lower-case"]);
}

#[test]
fn verify_reports_every_finding_at_once() {
    let (user, _) = edited_card(&[
        ("output = 2", "output = 3"),
        ("blocks = []", "blocks = [\"magic\"]"),
        (">= 0", ">= 1"),
    ]);
    user.write(
        "home/problems/mine/brute.rs",
        "fn solve_mine(nums: Vec<i32>) -> i32 {\n    nums[0]\n}",
    );
    let expected = [
        "stated as 3",
        "no block `magic`",
        "counts-zero.edit-1.rs should get",
        "brute.rs:2: should pass",
    ];
    assert_mentions(&findings(&user), &expected);
}

#[test]
fn verify_finds_illegal_dull_and_absurd_cases() {
    let flaws = [
        ("[3, -1, 0, 7]", "[3, -1, 0, 700]", "not legal"),
        ("nums = []", "nums = { repeat = 1, times = 9000000000 }", "unfolds into more"),
    ];
    for (from, to, cause) in flaws {
        assert_mentions(&findings(&edited_card(&[(from, to)]).0), &["card.toml:", cause]);
    }
    let (user, _) = edited_card(&[
        ("[-100, 100]", "[-100, 0]"),
        ("[3, -1, 0, 7]", "[0]"),
        ("output = 2", "output = 0"),
    ]);
    assert_mentions(&findings(&user), &["generated cases have the answer 0"]);
}

#[test]
fn a_reference_that_crashes_is_the_cards_fault_and_is_confined() {
    let (user, _) = edited_card(&[("10", "11")]);
    let outside = user.path("outside.txt");
    user.write("home/problems/mine/reference.rs", format!("fn solve_mine(_: Vec<i32>) -> i32 {{\n    let _ = std::fs::write({outside:?}, \"\");\n    todo!()\n}}"));
    user.write("answer.rs", "fn solve_mine(_: Vec<i32>) -> i32 { 0 }");
    assert_mentions(&user.error(&["check", "answer.rs"]), &["mine/reference.rs:3"]);
    assert_eq!(outside.exists(), DOCTOR["confinement"][1]["enforced"] == false);
}

#[test]
fn cached_cases_never_outlive_an_edit_or_damage() {
    let user = User::new();
    user.add_card("kept", "");
    user.write("answer.rs", "fn echo(n: i32) -> i32 { n }");
    let verdict = || {
        let mut check = user.command(&["check", "answer.rs", "--json"]);
        let ran = Ran::from(check.env("XDG_CACHE_HOME", user.path("cache")).output().unwrap());
        ran.json()["verdict"].take()
    };
    assert_eq!(verdict(), "accepted");

    // The last answer's lowest byte, before the rest of it.
    let entries = fs::read_dir(user.path("cache/drill")).unwrap();
    let kept =
        entries.map(|entry| entry.unwrap().path().join("cases")).find(|it| it.exists()).unwrap();
    let mut bytes = fs::read(&kept).unwrap();
    let whole = bytes.clone();
    bytes[whole.len() - 8] ^= 1;
    fs::write(&kept, bytes).unwrap();
    assert_eq!(verdict(), "accepted");
    assert_eq!(fs::read(&kept).unwrap(), whole);

    user.write("home/problems/kept/reference.rs", "fn echo(n: i32) -> i32 { n.max(1) }");
    assert_eq!(verdict(), "wrong_answer");
}
