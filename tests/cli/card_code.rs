//! A card's code can fail in any way without hanging drill or taking it down. Each runaway here
//! ends by itself, should a limit fail to stop it.

use crate::support::{User, assert_mentions};
#[cfg(target_os = "linux")]
use {
    crate::support::{Ran, card_file},
    std::{fs, process::Stdio},
};

/// A statement, and what drill says of it.
const RUNAWAYS: [(&str, &str); 5] = [
    ("let at = std::time::Instant::now(); while at.elapsed().as_secs() < 60 {}", "did not finish"),
    (
        "fn dive(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box(dive(n - 1)) } } dive(1 << 26);",
        "stack overflow",
    ),
    ("std::hint::black_box(Vec::<u8>::with_capacity(1 << 40));", "out of memory"),
    (
        "let held = std::hint::black_box(vec![1u8; 700 << 20]); std::thread::sleep(std::time::Duration::from_secs(1)); drop(held);",
        "more than 512 MiB",
    ),
    ("std::process::abort();", "an abort"),
];

fn echo(statement: &str) -> String {
    format!("fn echo(n: i32) -> i32 {{ {statement} n }}")
}

fn user_with_card(manifest: &str) -> User {
    let (user, start) = (User::new(), "format = 1\ntitle = 'Mine'\ndifficulty = 'easy'");
    user.write("home/problems/mine/card.toml", format!("{start}\ntarget_minutes = 1{manifest}"));
    user
}

#[test]
fn a_runaway_reference_or_hook_is_an_error_that_names_its_file() {
    for (statement, cause) in RUNAWAYS {
        let hook = format!("pub fn is_legal(_: i32) -> bool {{ {statement} true }}");
        for (file, code) in [("reference.rs", echo(statement)), ("hooks.rs", hook)] {
            let user = User::new();
            user.add_card("mine", "");
            user.write(&format!("home/problems/mine/{file}"), code);
            user.write("answer.rs", echo(""));
            assert_mentions(
                &user.error(&["check", "answer.rs"]),
                &[&format!("mine/{file}"), cause],
            );
            assert_eq!(user.json(&["history"]), serde_json::json!([]));
        }
    }
}

#[test]
fn a_plant_hook_that_fails_on_a_legal_draw_is_the_cards_fault() {
    let user = User::new();
    user.add_card("mine", "");
    user.write(
        "home/problems/mine/hooks.rs",
        "pub fn plant(_: &mut Dice, _: &mut i32) {\n    todo!()\n}",
    );
    assert_mentions(
        &user.error(&["card", "cases", "mine"]),
        &["mine/hooks.rs:2", "not yet implemented"],
    );
}

#[test]
fn runaway_variants_cost_neither_the_verdict_nor_the_diagnosis() {
    let (user, off_by_one) = (User::new(), echo("let n = n + 1;"));
    let pitfalls = r#"pitfalls = [{ id = "runaway", diagnosis = "No." }, { id = "off-by-one", diagnosis = "Yes." }]"#;
    user.add_card("mine", pitfalls);
    for (index, (statement, _)) in RUNAWAYS.iter().enumerate() {
        user.write(&format!("home/problems/mine/wrong/runaway.{index}.rs"), echo(statement));
    }
    user.write("home/problems/mine/wrong/off-by-one.rs", &off_by_one);
    user.write("answer.rs", off_by_one);
    assert_eq!(user.json(&["check", "answer.rs"])["failure"]["pitfall"], "off-by-one");
}

/// So the limits above hold for it too. The solution dawdles, so that drill's children can be seen.
#[test]
#[cfg(target_os = "linux")]
fn a_built_in_cards_code_runs_in_a_limited_child() {
    let user = User::new();
    let stall = "if dungeon == [[0]] || dungeon == [[1]] { std::thread::sleep(std::time::Duration::from_millis(300)); } if true { return -1; } let columns";
    user.write(
        "answer.rs",
        card_file("dungeon-game", "reference.rs").replacen("let columns", stall, 1),
    );
    let mut check =
        user.command(&["check", "answer.rs", "--json"]).stdout(Stdio::piped()).spawn().unwrap();
    let read = |path: String| fs::read_to_string(format!("/proc/{path}")).unwrap_or_default();
    let limits = loop {
        assert_eq!(check.try_wait().unwrap(), None, "no child ran the reference");
        let threads = fs::read_dir(format!("/proc/{}/task", check.id())).unwrap().flatten();
        let children: String = threads
            .filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok())
            .collect();
        let found = children.split_whitespace().find_map(|pid| {
            let is_reference =
                read(format!("{pid}/cmdline")).contains("--serve-card-code\0dungeon-game");
            Some(read(format!("{pid}/limits"))).filter(|limits| is_reference && !limits.is_empty())
        });
        if let Some(limits) = found {
            break limits;
        }
    };
    let address_space = limits.lines().find(|line| line.contains("address space")).unwrap();
    assert_mentions(address_space, &[&(3u64 << 30).to_string()]);
    assert_eq!(Ran::from(check.wait_with_output().unwrap()).json()["verdict"], "wrong_answer");
}

#[test]
fn a_hook_that_fails_after_the_verdict_costs_only_the_shrinking() {
    let manifest = r#"
        statement = "Return `n`."
        function = { name = "echo", returns = "int", params = [{ name = "n", type = "int", values = [0, 1000000000] }] }
        examples = [{ input = { n = 777777777 }, output = 777777777 }]"#;
    let user = user_with_card(manifest);
    user.write("home/problems/mine/reference.rs", echo(""));
    // Only shrinking the example leads to its half.
    let hook = "pub fn is_legal(n: i32) -> bool { assert!(n != 777777777 / 2); true }";
    user.write("home/problems/mine/hooks.rs", hook);
    user.write("answer.rs", echo("if n == 777777777 { return 0; }"));
    let report = user.json(&["check", "answer.rs", "--seed", "1"]);
    assert_eq!(report["verdict"], "wrong_answer");
    assert_eq!(report["failure"]["input"]["n"], 777_777_777);
    assert_mentions(&report["warnings"].to_string(), &["smaller input", "hooks.rs"]);
}

#[test]
fn the_largest_legal_inputs_reach_the_reference() {
    let manifest = r#"
        time_limit_ms = 2000
        statement = "Count the rows."
        examples = [{ input = { a = [[1]], b = [[3]] }, output = 2 }]
        [function]
        name = "count"
        returns = "int"
        params = [
            { name = "a", type = "int[][]", len = [1, 500000], inner_len = [1, 1], values = [0, 9] },
            { name = "b", type = "int[][]", len = [1, 500000], inner_len = [1, 1], values = [0, 9] },
        ]"#;
    let user = user_with_card(manifest);
    let code = "fn count(a: Vec<Vec<i32>>, b: Vec<Vec<i32>>) -> i32 { (a.len() + b.len()) as i32 }";
    user.write("home/problems/mine/reference.rs", code);
    user.write("answer.rs", code);
    let rows = vec![[1]; 500_000];
    user.write("input.json", serde_json::json!({ "a": rows, "b": rows }).to_string());
    assert_mentions(&user.text(&["run", "answer.rs", "--input", "@input.json"]), &["1000000"]);
}
