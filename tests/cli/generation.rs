//! The generator and the shrinker, as a user meets them.

use crate::support::User;
use serde_json::{Value as Json, json};

/// When `top` is 0, no two numbers differ, so the draw comes out one short.
const PAIR_CARD: &str = "
format = 1
title = 'Pair'
difficulty = 'easy'
target_minutes = 5
statement = ''
examples = [{ input = { top = 1, pair = [0, 1], repaired = false } }]
[function]
name = 'second'
returns = 'int'
params = [
    { name = 'top', type = 'int', values = [0, 3] },
    { name = 'pair', type = 'int[]', len = [2, 2], values = [0, 'top'], rules = ['distinct'] },
    { name = 'repaired', type = 'bool' },
]";

/// The inputs of that card, when its `plant` hook does this with a short draw.
fn inputs_with_hook(on_short_draw: &str) -> Vec<Json> {
    let user = User::new();
    user.write("home/problems/pair/card.toml", PAIR_CARD);
    let reference = "fn second(_: i32, pair: Vec<i32>, _: bool) -> i32 { pair[1] }";
    user.write("home/problems/pair/reference.rs", reference);
    let hook = format!(
        "pub fn plant(_: &mut Dice, top: &mut i32, pair: &mut Vec<i32>, repaired: &mut bool) {{
            *repaired = pair.len() < 2;
            if *repaired {{ {on_short_draw} }}
        }}"
    );
    user.write("home/problems/pair/hooks.rs", hook);
    let cases = user.json(&["card", "cases", "pair"]);
    cases.as_array().unwrap().iter().map(|case| case["input"].clone()).collect()
}

#[test]
fn a_draw_that_misses_a_constraint_is_discarded_even_if_a_hook_panics_on_it() {
    let repaired = inputs_with_hook("(*top, *pair) = (1, vec![0, 1]);");
    assert!(repaired.iter().any(|input| input["repaired"] == true), "no draw was short");

    let inputs = inputs_with_hook("panic!()");
    assert!(inputs.len() > 10);
    assert!(inputs.iter().all(|input| input["pair"].as_array().unwrap().len() == 2));
}

/// The input that a wrong Rust solution is shown to fail on.
#[track_caller]
fn counterexample(card: &str, code: &str) -> Json {
    let user = User::new();
    user.write("mine.rs", format!("type Link = Option<Rc<RefCell<TreeNode>>>;\n{code}"));
    let check = ["check", "mine.rs", "--card", card, "--practice", "--seed", "1", "--json"];
    user.run(&check).expect_code(1).json()["failure"]["input"].clone()
}

fn nodes(tree: &Json) -> usize {
    tree.as_array().unwrap().iter().filter(|slot| !slot.is_null()).count()
}

#[test]
fn two_trees_shrink_together() {
    let left_side_only = "fn is_same_tree(p: Link, q: Link) -> bool {
        let (Some(p), Some(q)) = (&p, &q) else { return p.is_none() && q.is_none() };
        let (p, q) = (p.borrow(), q.borrow());
        p.val == q.val && is_same_tree(p.left.clone(), q.left.clone())
    }";
    let input = counterexample("same-tree", left_side_only);
    assert_eq!(nodes(&input["p"]) + nodes(&input["q"]), 3, "{input}");
}

#[test]
fn a_tree_shrinks_along_with_the_nodes_that_it_must_hold() {
    let root = "fn lowest_common_ancestor(root: Link, _: Link, _: Link) -> Link { root }";
    let input = counterexample("lowest-common-ancestor-of-a-binary-search-tree", root);
    let tree = input["root"].as_array().unwrap();
    assert!(tree.contains(&input["p"]) && tree.contains(&input["q"]), "{input}");
    assert_eq!(nodes(&input["root"]), 3, "{input}");
}

#[test]
fn a_tree_shrinks_along_with_a_number_that_its_size_bounds() {
    let never_goes_right = "fn kth_smallest(mut next: Link, k: i32) -> i32 {
        let mut values = Vec::new();
        while let Some(node) = next {
            values.insert(0, node.borrow().val);
            next = node.borrow().left.clone();
        }
        values[k as usize - 1]
    }";
    let input = counterexample("kth-smallest-element-in-a-bst", never_goes_right);
    assert_eq!((nodes(&input["root"]), &input["k"]), (2, &json!(2)), "{input}");
}
