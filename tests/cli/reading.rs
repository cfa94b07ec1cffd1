//! Long screens on a terminal, and the text of cards.

use crate::support::{User, assert_mentions, card_file};
use crate::terminal::Terminal;
use serde_json::json;

fn shown(command: std::process::Command, columns: u16, rows: u16) -> String {
    let (text, code) = Terminal::open(command, columns, rows).finish();
    assert_eq!(code, Some(0), "{text}");
    text
}

#[test]
fn a_long_screen_is_paged_on_a_terminal_and_nowhere_else() {
    let user = User::new();
    user.script("pager", "echo PAGED; cat");
    let command = |arguments: &[&str], pager: &str| {
        let mut command = user.command(arguments);
        command.env_remove("DRILL_PAGER").env("PAGER", pager);
        command
    };
    for long in [&["list"][..], &["explain", "1"], &["sheet"], &["show", "1"]] {
        assert!(shown(command(long, "./pager"), 80, 10).starts_with("PAGED"), "{long:?}");
    }
    let plain = user.text(&["list"]);
    for pager in ["", "./missing", "false"] {
        assert_eq!(shown(command(&["list"], pager), 80, 10), plain);
    }
    assert_eq!(shown(command(&["list"], "./pager"), 80, 1000), plain);
    assert!(shown(command(&["list", "--json"], "./pager"), 80, 10).starts_with('['));
    assert_eq!(command(&["list"], "./pager").output().unwrap().stdout, plain.as_bytes());
}

#[test]
fn the_solution_comes_last_in_colour_and_is_never_wrapped() {
    let user = User::new();
    let mut command = user.command(&["explain", "1", "--lang", "python"]);
    command.env_remove("NO_COLOR");
    let coloured = shown(command, 40, 24);
    assert_mentions(&coloured, &["\x1b[35mdef\x1b[0m"]);
    let text = anstream::adapter::strip_str(&coloured).to_string();
    let ending = format!("Reference, in Python\n{}\nNext:", card_file("two-sum", "reference.py"));
    assert_mentions(&text, &[&ending]);
    assert_eq!(user.json(&["explain", "1", "--lang", "java"])["reference"]["language"], "java");
}

#[test]
fn tables_and_walkthroughs_fit_40_columns() {
    let user = User::new();
    user.import_failure("dungeon-game", "2027-01-03", "forward-dp", "");
    let steps = ["174", "3", "39", "56", "191", "207"].map(|card| ["explain", card]);
    let tables = [&["list"][..], &["blocks"], &["history"], &["history", "174"]];
    for arguments in tables.into_iter().chain(steps.iter().map(|it| &it[..])) {
        let text = shown(user.command(arguments), 40, 24);
        // Code and commands stay whole, so that they can be copied.
        let body = text.rsplit("Walkthrough\n").next().unwrap();
        let mut lines =
            body.lines().take_while(|it| !it.starts_with("Next:") && !it.starts_with("Edge"));
        assert!(lines.all(|line| line.chars().count() <= 40), "{text}");
    }
}

#[test]
fn history_leaves_out_the_statement_above_the_code() {
    let user = User::new();
    let code = "// drill: dungeon-game\n// A knight enters.\n//\n\n// My idea.\nfn mine() {}\n";
    user.import_failure("dungeon-game", "2027-01-03", "forward-dp", code);
    let text = user.text(&["history", "174", "--code"]);
    assert!(
        text.contains("    // My idea.\n    fn mine() {}") && !text.contains("A knight"),
        "{text}"
    );
    assert_eq!(user.json(&["history", "174", "--code"])[0]["checks"][0]["code"], code);
}

#[test]
fn a_lesson_keeps_its_headings_formulas_and_pictures() {
    let user = User::new();
    let lesson = "## Brute force\n\nIt costs n\n+ 1 steps.\n\n```text\n1 -> 2\n  ^\n```\n## Follow-up\nNone.";
    user.add_card("own-lesson", &format!("lesson = '''{lesson}'''"));
    let expected = "Brute force\nIt costs n + 1 steps.\n\n    1 -> 2\n      ^\n\nFollow-up\nNone.";
    assert_mentions(&user.text(&["explain", "own-lesson"]), &[expected]);
}

#[test]
fn inputs_that_keep_the_stated_promises_are_not_refused() {
    let user = User::new();
    let answer = |card, input| user.json(&["explain", card, "--input", input])["answer"].take();
    assert_eq!(answer("238", "[30,30,30,30,0,0,30,30,30,30]"), json!(vec![0; 10]));
    assert_eq!(answer("323", "n = 2, edges = [[1,0]]"), 1);
    let overflowing = ["explain", "238", "--input", "[30,30,30,30,0,30,30,30,30]"];
    assert_mentions(&user.error(&overflowing), &["32-bit"]);
}
