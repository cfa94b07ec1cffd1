//! The pictures that a hook draws, as a reader without colour sees them.

use super::*;
use crate::kit::walk::Walk;
use crate::kit::{FromValue, IntoValue, Tree, Value};

fn recorded(hook: impl Fn(&mut Walk)) -> Option<Vec<Step>> {
    let reply = Walk::record(&mut |walk| {
        hook(walk);
        Value::Null
    });
    reply.items().first().map(Vec::from_value)
}

fn text(steps: &[Step], width: usize) -> String {
    let mut screen = Screen::with_width(width);
    write(&mut screen, steps, true);
    let text = screen.unstyled();
    assert!(text.lines().all(|line| style::width(line) <= width), "{text}");
    text
}

/// One step's pictures, without their indent.
#[track_caller]
fn assert_drawn(width: usize, draw: impl Fn(&mut Walk), expected: &[&str]) {
    let steps = recorded(|walk| {
        walk.step("Step.");
        draw(walk)
    });
    let text = text(&steps.unwrap(), width);
    let drawn: Vec<&str> = text.lines().filter_map(|line| line.strip_prefix("    ")).collect();
    assert_eq!(drawn, expected, "{text}");
}

#[test]
fn an_array_has_its_window_pointers_and_rows() {
    let draw = |walk: &mut Walk| {
        let array = walk.array("a", [5, 6, 7, 8]).done(0..1).window(1, 2);
        array.pointer("left", 1).pointer("right", 2).pointer("end", 4);
        array.row("dp", [Some(1), Some(9), None, None]).current(1).replacing(9, "∞");
    };
    let expected = [
        "    0  1  2  3",
        "a  ~5~ 6  7  8",
        "dp  1 [∞] ·  ·",
        "      └────┘",
        "   left↑  ↑right",
        "    end = 4",
    ];
    assert_drawn(80, draw, &expected);
}

#[test]
fn a_wide_array_goes_on_below() {
    let expected =
        ["     0    1    2    3", "a  100  101  102  103", "     4    5", "a  104  105", "     ↑i"];
    assert_drawn(30, |walk| _ = walk.array("a", 100..106).pointer("i", 4), &expected);
}

#[test]
fn bars_hold_water() {
    let expected = ["  ██ ░░ ██", "  ██ ██ ██", "   0  1  2", "h  2  1  2"];
    assert_drawn(80, |walk| _ = walk.bars("h", &[2, 1, 2]).filled_to(&[2, 2, 2]), &expected);
}

#[test]
fn far_links_are_arcs() {
    let next = [Some(1), Some(2), Some(3), Some(1)];
    let expected = ["       ↓───────┐", "l  1 → 2 → 3 → 4"];
    assert_drawn(80, |walk| _ = walk.linked_list("l", 1..5).links(&next), &expected);
}

#[test]
fn a_tree_too_wide_for_the_pane_becomes_an_outline() {
    let tree = Tree::from_value(&vec![1, 2, 3].into_value());
    assert_drawn(80, |walk| _ = walk.tree("t", &tree).current(0), &["t", " ┌[1]┐", " 2   3"]);
    let noted = |walk: &mut Walk| _ = walk.tree("t", &tree).note(0..3, "abcdefgh");
    assert_drawn(30, noted, &["t", " 1:abcdefgh", " ├L 2:abcdefgh", " └R 3:abcdefgh"]);
}

#[test]
fn a_forest_takes_union_find_parents_and_survives_a_cycle() {
    let expected = ["sets", " 0 ┬─ 1", "   └─ 2", " 3"];
    assert_drawn(80, |walk| _ = walk.forest("sets", 0..4, &[0, 0, 0, 3]), &expected);
    assert_drawn(80, |walk| _ = walk.forest("sets", 0..2, &[1, 0]), &["sets  (empty)"]);
}

#[test]
fn a_graph_shows_weights_and_columns() {
    let edges = [vec![(1, 4)], vec![]];
    let draw = |walk: &mut Walk| {
        walk.graph("node", ["a", "b"]).weighted_edges(&edges).current(0).row("dist", [0, 4]);
    };
    assert_drawn(80, draw, &["node  dist  edges (to:weight)", "[a]    0    → b:4", " b     4"]);
}

#[test]
fn far_apart_intervals_keep_their_overlap() {
    let draw = |walk: &mut Walk| _ = walk.intervals("i", &[[0, 900], [800, 999]]);
    assert_drawn(80, draw, &["i  0..900    ├─────┤", "   800..999     ├─────┤"]);
}

#[test]
fn all_32_bits_fit_a_narrow_pane() {
    let expected = ["n  = -1", &"1".repeat(32), "^"];
    assert_drawn(40, |walk| _ = walk.bits("n", -1, 32).current(31), &expected);
}

#[test]
fn marks_avoid_the_brackets_of_the_data_and_text_stays_text() {
    let draw = |walk: &mut Walk| _ = walk.queue("q", ["(", "\x07"]).current(0);
    assert_drawn(80, draw, &[r"q  front → »(«, \u{7}"]);
}

#[test]
fn what_has_not_changed_is_not_drawn_again() {
    let steps = recorded(|walk| {
        for row in [0, 4, 7] {
            walk.step("Step.");
            walk.array("same", [1]);
            walk.table("tall", &vec![vec!["x"]; 8]).current((row, 0));
        }
    });
    let text = text(&steps.unwrap(), 80);
    assert_eq!([text.matches("same").count(), text.matches('x').count()], [1, 8 + 1 + 8], "{text}");
}

#[test]
fn a_long_walkthrough_is_folded_and_is_a_flaw() {
    let counting = |count: usize| {
        recorded(|walk| (1..=count).for_each(|step| walk.step(format!("Count {step}.")))).unwrap()
    };
    let text = text(&counting(100), 80);
    assert!(text.contains("steps 11 to 97 are left out") && text.contains("Count 98."), "{text}");
    assert_eq!(text.matches("Count").count(), 13);
    assert_eq!(layout_flaw(&counting(MOST_STEPS)), None);
    assert!(layout_flaw(&counting(MOST_STEPS + 1)).unwrap().contains("25 steps"));
}

#[test]
fn a_hook_that_runs_away_is_stopped() {
    assert_eq!(recorded(|walk| (0..10_000).for_each(|_| walk.step("Again."))), None);
    let wide = |walk: &mut Walk| {
        walk.step("Wide.");
        walk.array("a", 0..10_000);
    };
    assert_eq!(recorded(wide), None);
}
