//! The built-in deck as a whole.

use crate::support::{User, assert_mentions, card_file, repository};
use serde_json::Value as Json;
use std::fs;

fn manifest(id: &str) -> toml::Table {
    card_file(id, "card.toml").parse().unwrap()
}

#[test]
fn every_folder_loads_and_the_order_runs_from_easy_to_hard() {
    let user = User::new();
    let ids = user.deck();
    assert_eq!(
        ids.len(),
        fs::read_dir(repository("problems"))
            .unwrap()
            .flatten()
            .filter(|entry| entry.path().is_dir())
            .count()
    );
    assert_eq!(ids[..2], ["minimum-path-sum", "dungeon-game"]);
    for (place, id) in ids.iter().enumerate() {
        for required in
            manifest(id).get("requires").and_then(toml::Value::as_array).into_iter().flatten()
        {
            assert!(
                ids[..place].iter().any(|earlier| Some(earlier.as_str()) == required.as_str()),
                "{id} comes before {required}"
            );
        }
    }
    let problems: Vec<toml::Table> =
        ids[2..].iter().map(|id| manifest(id)).filter(|card| card.contains_key("number")).collect();
    let drills = ids.iter().filter(|id| manifest(id).contains_key("drill_for")).count();
    assert_eq!(2 + problems.len() + drills, ids.len(), "every problem has its number");
    assert!(problems.is_sorted_by_key(|card| {
        ["easy", "medium", "hard"].iter().position(|name| card["difficulty"].as_str() == Some(name))
    }));
    assert!(
        problems
            .windows(3)
            .all(|run| run[0]["topic"] != run[1]["topic"] || run[1]["topic"] != run[2]["topic"])
    );
}

#[test]
fn every_statement_and_lesson_fits_80_columns() {
    let user = User::new();
    let mut too_wide = Vec::new();
    for id in user.deck() {
        let explained = |language| user.text(&["explain", &id, "--lang", language]);
        let screens = user.text(&["show", &id]) + &explained("rust") + &explained("python");
        let wide = screens.lines().filter(|line| line.chars().count() > 80);
        too_wide.extend(wide.map(|line| format!("{id}: {line}")));
    }
    assert_eq!(too_wide, [""; 0]);
}

/// The card that `run` takes a file for.
fn card_of(user: &User, name: &str, code: &str) -> Json {
    user.write(name, code);
    user.json(&["run", name])["card"].clone()
}

#[test]
fn a_shared_name_is_settled_by_the_file_then_by_an_open_attempt() {
    let (user, code) = (User::new(), card_file("house-robber", "reference.rs"));
    let names = [
        ("house_robber.rs", "house-robber"),
        ("HouseRobberII.rs", "house-robber-ii"),
        ("house_robber_2.rs", "house-robber-ii"),
        ("0198.rs", "house-robber"),
        ("213. Circle/solution.rs", "house-robber-ii"),
    ];
    for (name, card) in names {
        assert_eq!(card_of(&user, name, &code), card, "{name}");
    }
    assert_eq!(
        card_of(&user, "house_robber.rs", &format!("// drill: 213\n{code}")),
        "house-robber-ii"
    );
    user.write("mine.rs", &code);
    assert_mentions(&user.error(&["run", "mine.rs"]), &["house-robber, house-robber-ii", "--card"]);
    user.text(&["hint", "house-robber-ii"]);
    assert_eq!(card_of(&user, "mine.rs", &code), "house-robber-ii");
}

#[test]
fn a_shared_name_stays_with_the_older_card_unless_something_says_otherwise() {
    let user = User::new();
    let (sorted, rotated) = ("two-sum-ii-input-array-is-sorted", "search-in-rotated-sorted-array");
    let stub = |header: &str| format!("class Solution:\n    def {header}:\n        return 0\n");
    for (name, header, card) in [
        ("a.py", "twoSum(self, numbers, target)", "two-sum"),
        ("two_sum.py", "twoSum(self, nums, target)", "two-sum"),
        ("TwoSumII.py", "twoSum(self, nums, target)", sorted),
        ("167.py", "twoSum(self, nums, target)", sorted),
        ("a.py", "maxProfit(self, prices)", "best-time-to-buy-and-sell-stock"),
        ("05. Binary Search/a.py", "search(self, nums, target)", rotated),
        ("binary_search.py", "search(self, nums, target)", "binary-search"),
        ("a.py", "merge(self, intervals)", "merge-intervals"),
        ("a.py", "merge(self, a, m, b, n)", "merge-sorted-array"),
        ("longestPalindrome.py", "longestPalindrome(self, s)", "longest-palindromic-substring"),
        ("longest-palindrome.py", "longestPalindrome(self, s)", "longest-palindrome"),
        ("a.py", "longestPalindrome(self, s: str) -> int", "longest-palindrome"),
        (
            "a.py",
            "lowestCommonAncestor(self, root, p, q)",
            "lowest-common-ancestor-of-a-binary-search-tree",
        ),
    ] {
        assert_eq!(card_of(&user, name, &stub(header)), card, "{name}: {header}");
    }
    assert_eq!(user.json(&["show", "coin"])["card"], "coin-change");

    user.write("mine.rs", card_file(sorted, "reference.rs"));
    let check = ["check", "mine.rs", "--practice"];
    assert_eq!(user.json(&check)["also_fits"], serde_json::json!([sorted]));
    let failed = user.run(&check).expect_code(1).stdout;
    assert_mentions(&failed, &["also fits Two Sum II", &format!("check mine.rs --card {sorted}")]);
    assert_eq!(user.json(&["adopt", "mine.rs"])["known"], serde_json::json!([sorted]));
    user.text(&["hint", sorted]);
    assert_mentions(&user.text(&check), &["Accepted  Two Sum II", "also fits Two Sum."]);
}

#[test]
fn an_everyday_name_that_a_newer_card_has_takes_no_file_away() {
    let user = User::new();
    let with = |card: &str, more: &str| card_file(card, "reference.py") + more;
    for (card, more) in [
        ("maximum-subarray", "def solve(nums):\n    print(Solution().maxSubArray(nums))\n"),
        ("reverse-linked-list", "def reverse(head):\n    return head\n"),
    ] {
        assert_eq!(card_of(&user, "mine.py", &with(card, more)), card);
    }
    let cuts = "def isPalindrome(s):\n    return True\ndef partition(s):\n    isPalindrome(s)\n";
    assert_eq!(card_of(&user, "mine.py", cuts), "palindrome-partitioning");
}

#[test]
fn a_helper_named_like_another_card_does_not_mislead() {
    let user = User::new();
    let trie = card_file("implement-trie-prefix-tree", "reference.rs");
    assert_eq!(card_of(&user, "mine.rs", &trie), "implement-trie-prefix-tree");
    let uses_trie =
        "fn find_words(_: Vec<Vec<char>>, _: Vec<String>) -> Vec<String> { Trie::new(); vec![] }";
    assert_eq!(card_of(&user, "mine.rs", &format!("{trie}{uses_trie}")), "word-search-ii");
}

#[test]
fn a_users_card_replaces_the_built_in_one_and_keeps_its_history() {
    let user = User::new();
    let deck = user.deck();
    user.add_card("two-sum", "number = 217");
    user.review("two-sum", 4);
    let shown = user.run(&["show", "217", "--json"]);
    assert_eq!([&shown.stderr, shown.json()["title"].as_str().unwrap()], ["", "Own two-sum"]);
    assert_eq!((user.deck().len(), user.due_date("two-sum")), (deck.len(), "2027-01-05".into()));
    user.write("mine.rs", "fn echo(n: i32) -> i32 { n }");
    assert_eq!(user.json(&["check", "mine.rs", "--card", "two-sum"])["verdict"], "accepted");
    assert_eq!(
        user.run_with_own_programs(&["doctor", "--json"]).json()["replaced_cards"],
        serde_json::json!(["two-sum"])
    );
    assert_mentions(
        &user.run_with_own_programs(&["doctor"]).stdout,
        &["your own `two-sum` replaces"],
    );

    user.add_card("two-sum", "colour = 1");
    assert_mentions(&user.error(&["show", "two-sum"]), &["is broken", "colour"]);
    fs::remove_file(user.path("home/problems/two-sum/card.toml")).unwrap();
    assert_eq!(user.json(&["show", "two-sum"])["title"], "Two Sum");
}

#[test]
fn a_requires_chain_sets_the_order_and_a_loop_is_a_finding() {
    let user = User::new();
    for (id, required) in [("own-a", "own-b"), ("own-b", "own-c"), ("own-c", "two-sum")] {
        user.add_card(id, &format!("requires = [{required:?}]"));
    }
    let own = || user.deck().into_iter().filter(|id| id.starts_with("own-")).collect::<Vec<_>>();
    let has_loop = |id| user.run(&["card", "verify", id]).stdout.contains("leads back");
    assert_eq!(own(), ["own-c", "own-b", "own-a"]);
    assert!(!has_loop("own-b"));
    user.add_card("own-c", r#"requires = ["two-sum", "own-b"]"#);
    assert_eq!((own().len(), has_loop("own-b"), has_loop("own-a")), (3, true, false));
}

#[test]
#[ignore = "takes many minutes, and needs python3"]
fn only_equivalent_mutants_of_the_references_survive() {
    let user = User::new();
    let folders = user.deck().into_iter().map(|id| repository("problems").join(id));
    let mut mutate = user.program("python3");
    mutate
        .arg(repository("tests/mutation/mutate.py"))
        .arg(env!("CARGO_BIN_EXE_drill"))
        .args(folders);
    assert!(mutate.status().unwrap().success());
}
