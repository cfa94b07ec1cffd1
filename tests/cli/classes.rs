//! An own card whose class takes arguments, has dependent calls and allows several answers.

use crate::support::{User, assert_mentions, card_file};
use serde_json::{Value as Json, json};

const CARD: &str = "
format = 1
title = 'Bag'
difficulty = 'easy'
target_minutes = 5
statement = '`take` removes any one item.'
compare = 'checker'
examples = [{ input.calls = [['Bag', 3], ['put', 5], ['take']], output = ['null', 'null', 8] }]
[class]
name = 'Bag'
calls = [1, 200]
params = [{ name = 'bonus', type = 'int', values = [0, 9] }]
[[class.methods]]
name = 'put'
items = 'adds'
params = [{ name = 'item', type = 'int', values = [1, 1000], rules = ['rising'] }]
[[class.methods]]
name = 'take'
items = 'removes'
returns = 'int'";

const CHECKER: &str = r#"
pub fn is_right(calls: &[Call], _expected: &[Value], actual: &[Value]) -> bool {
    let mut held = std::collections::HashSet::new();
    calls.iter().zip(actual).skip(1).all(|(call, result)| match call.name.as_str() {
        "put" => held.insert(call.arg::<i64>(0) + calls[0].arg::<i64>(0)),
        _ => result.as_int().is_some_and(|item| held.remove(&item)),
    })
}"#;

fn bag(take: &str) -> String {
    format!(
        "struct Bag(i32, Vec<i32>);
         impl Bag {{
             fn new(bonus: i32) -> Self {{ Bag(bonus, Vec::new()) }}
             fn put(&mut self, item: i32) {{ self.1.push(item + self.0) }}
             fn take(&mut self) -> i32 {{ {take} }}
         }}"
    )
}

fn user_with(card: &str) -> User {
    let user = User::new();
    user.write("home/problems/bag/card.toml", card);
    user.write("home/problems/bag/hooks.rs", CHECKER);
    user.write("home/problems/bag/reference.rs", bag("self.1.pop().unwrap()"));
    user
}

#[test]
fn a_checker_accepts_other_right_results_and_no_wrong_ones() {
    let user = user_with(CARD);
    let check = |take: &str| -> Json {
        user.write("mine.rs", bag(take));
        user.json(&["check", "mine.rs", "--practice"])
    };
    let oldest_first = check("self.1.remove(0)");
    assert_eq!(oldest_first["verdict"], "accepted");
    assert!(oldest_first["cases"]["total"].as_u64() > Some(10_000));
    let keeps_it = check("self.1[0]");
    assert_eq!(keeps_it["verdict"], "wrong_answer");
    assert_eq!(keeps_it["failure"]["input"]["operations"].as_array().unwrap().len(), 5);
}

#[test]
fn a_wrong_result_among_many_calls_is_named_by_its_call() {
    let user = User::new();
    let right = card_file("min-stack", "reference.rs");
    user.write("mine.rs", right.replace("val.min(below.1)", "val.max(below.1)"));
    let run = |pushes: usize| {
        let operations = [vec!["MinStack"], vec!["push"; pushes + 1], vec!["getMin"]].concat();
        let arguments = [vec![vec![]], vec![vec![7]; pushes], vec![vec![9], vec![]]].concat();
        let input = json!({ "operations": operations, "arguments": arguments });
        user.run(&["run", "mine.rs", "--input", &input.to_string()]).expect_code(1).stdout
    };
    assert_mentions(&run(30), &["first wrong at call 33, getMin: expected 7, got 9"]);
    assert_mentions(&run(1), &["getMin() → 9, expected 7"]);
}

#[test]
fn what_calls_promise_is_shown_and_enforced() {
    let user = user_with(CARD);
    let promises = ["greater in each call", "take: never called while there are no items"];
    assert_mentions(&user.text(&["show", "bag"]).replace('`', ""), &promises);
    user.write("mine.rs", bag("0"));
    let input = r#"{"operations": ["Bag", "take"], "arguments": [[0], []]}"#;
    assert_mentions(&user.error(&["run", "mine.rs", "--input", input]), &["there are no items"]);

    for (from, to, cause) in [
        ("items = 'adds'", "", "can never be called"),
        ("values = [0, 9]", "values = [0, 9], rules = ['unique']", "only in a method"),
        ("values = [0, 9]", "columns = [[0, 9]]", "only for rows of integers"),
    ] {
        assert_mentions(&user_with(&CARD.replace(from, to)).error(&["show", "bag"]), &[cause]);
    }
}
