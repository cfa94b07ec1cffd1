//! The list with random pointers in a user's own card. The conformance suite has its solutions.

use crate::conformance::fixture::{Fixture, edited, user_with_cards};
use crate::support::assert_mentions;
use serde_json::json;
use std::fs;

#[test]
fn its_card_is_proved_drawn_and_started() {
    let user = user_with_cards();
    let verified = user.json(&["card", "verify", "random-list"]);
    assert_eq!(verified["sound"], true, "{verified:#}");
    assert_mentions(
        &user.text(&["show", "random-list"]),
        &["node 0: 7, random → null", "node 1: 3, random → node 0", "0 to 40 nodes"],
    );
    let started = user.json(&["start", "random-list", "--lang", "rust"]);
    let starter = fs::read_to_string(user.path(started["file"].as_str().unwrap())).unwrap();
    assert_mentions(&starter, &["pub struct Node {", "pub random: Option<Rc<RefCell<Node>>>"]);
}

#[test]
fn a_failure_shrinks_to_the_one_pointer_that_matters() {
    let rust = Fixture::of("rust");
    let right = "twin_of(&node.borrow().random)";
    let backwards_only = format!(
        "{right}.filter(|it| Rc::ptr_eq(it, twin) || it.borrow().next.is_some() || nodes.len() < 3)"
    );
    let code = edited(&rust.values["random-list"].code, &(right.to_owned(), backwards_only));
    let report = rust.check(&user_with_cards(), &code);
    let nodes = report["failure"]["input"]["head"].as_array().unwrap();
    let pointing = Vec::from_iter(nodes.iter().filter(|node| **node != json!([0, null])));
    assert_eq!((nodes.len(), pointing), (3, vec![&json!([0, 2])]), "{report:#}");
}

#[test]
fn a_pointer_must_be_null_or_an_index() {
    let user = user_with_cards();
    user.write("mine.rs", &Fixture::of("rust").values["random-list"].code);
    for head in ["[[1,1]]", "[[1,-1]]", "[[1]]", "[[null,0]]", "[[1,0,0]]"] {
        let error = user.error(&["run", "mine.rs", "--input", &format!("{{\"head\":{head}}}")]);
        assert_mentions(&error, &["`head` must give each node as [value, random]"]);
    }
}

#[test]
fn two_different_classes_cannot_both_be_called_node() {
    let (user, file) = (user_with_cards(), "home/problems/random-list/card.toml");
    let card = fs::read_to_string(user.path(file)).unwrap();
    user.write(file, card.replace("returns = \"RandomList\"", "returns = \"GraphNode\""));
    assert_mentions(
        &user.error(&["show", "random-list"]),
        &["card.toml:", "GraphNode and RandomList", "both called `Node`"],
    );
}
