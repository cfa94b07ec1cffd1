//! The building blocks' pages and templates.

use crate::support::{User, assert_mentions, card_file};
use serde_json::Value as Json;

fn blocks() -> Vec<Json> {
    User::new().json(&["blocks"]).as_array().unwrap().clone()
}

#[test]
fn every_block_has_a_drill_and_a_problem() {
    let has_both = |it: &Json| it["drill"].is_string() && it["cards"][1].is_string();
    let without: Vec<Json> = blocks().into_iter().filter(|it| !has_both(it)).collect();
    assert_eq!(without, [Json::Null; 0]);
}

#[test]
fn every_block_has_a_page_that_fits_80_columns() {
    let (user, blocks) = (User::new(), blocks());
    assert!(blocks.len() >= 60);
    for block in blocks {
        let page = user.text(&["blocks", block["block"].as_str().unwrap(), "--lang", "python"]);
        assert_mentions(&page, &["How to spot it", "The idea", "Cost", "Usual slips"]);
        assert_mentions(&page, &["Template, in Python"]);
        assert!(page.lines().all(|line| line.chars().count() <= 80), "{page}");
    }
}

#[test]
fn a_block_is_found_by_its_usual_name() {
    let user = User::new();
    for (query, id) in [("binary", "binary-search"), ("Topological sort", "topological-sort")] {
        assert_eq!(user.json(&["blocks", query])["block"], id);
    }
    assert_mentions(&user.error(&["blocks", "BFS"]), &["`level-order` or `shortest-path-bfs`"]);
}

#[test]
fn the_template_is_the_drills_reference_unless_that_would_spoil_something() {
    let user = User::new();
    let template = |language| user.json(&["blocks", "heap", "--lang", language])["template"].take();
    assert_eq!(template("python"), card_file("heap-drill", "reference.py"));
    assert_eq!(template("rust"), card_file("heap-drill", "reference.rs"));

    assert_mentions(&user.text(&["start", "heap-drill", "--no-edit"]), &["drill blocks heap"]);
    assert_eq!(template("rust"), Json::Null);
    let page = user.text(&["blocks", "heap"]);
    assert!(page.contains("The idea") && !page.contains("BinaryHeap"), "{page}");
    user.text(&["give-up"]);
    assert!(template("rust").is_string());

    user.text(&["mock", "--no-edit"]);
    assert_eq!(template("rust"), Json::Null);
    user.text(&["mock", "--finish"]);
    assert!(template("rust").is_string());
}
