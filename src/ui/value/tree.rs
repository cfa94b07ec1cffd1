//! A binary tree, root on top. Every node has columns of its own, in in-order, so none collide.

use super::{Drawing, TALLEST};
use crate::kit::{FromValue, IntoValue, Tree, Value};

/// Gives nothing for an empty tree, one that does not fit, or a list that is no level order.
pub(super) fn draw(value: &Value, width: usize) -> Option<Drawing> {
    let tree = Tree::from_value(value);
    if tree.values.len() > width || tree.root().is_none() || tree.clone().into_value() != *value {
        return None;
    }
    let labels: Vec<String> = tree.values.iter().map(i32::to_string).collect();
    let (mut starts, mut used) = (vec![0; labels.len()], 0);
    for node in tree.inorder() {
        starts[node] = used;
        used += labels[node].len() + 1;
    }
    let middle = |node: usize| starts[node] + labels[node].len() / 2;

    let (mut lines, mut level) = (Vec::new(), vec![0]);
    while !level.is_empty() && lines.len() <= TALLEST {
        let mut line = vec![' '; used];
        for &node in &level {
            let [left, right] = tree.children[node];
            line[middle(left.unwrap_or(node))..middle(right.unwrap_or(node))].fill('─');
            for (child, corner) in [(left, '┌'), (right, '┐')] {
                if let Some(child) = child {
                    line[middle(child)] = corner;
                }
            }
            line.splice(starts[node]..starts[node] + labels[node].len(), labels[node].chars());
        }
        lines.push(String::from_iter(line).trim_end().to_owned());
        level = level.iter().flat_map(|&node| tree.children[node]).flatten().collect();
    }
    Drawing::fits(lines, width)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn children_hang_on_their_own_side() {
        let slots = [Some(3), Some(9), Some(20), None, Some(-1), Some(15), Some(7)];
        let tree = Value::List(slots.map(|slot| slot.map_or(Value::Null, Value::Int)).into());
        let expected = ["┌────3─────┐", "9──┐    ┌─20─┐", "  -1   15    7"];
        assert_eq!(draw(&tree, 40).unwrap().lines, expected);
    }
}
