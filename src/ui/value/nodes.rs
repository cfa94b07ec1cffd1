//! Linked structures, each in the way that suits its written form.

use super::line::{self, inline};
use super::{Drawing, tree};
use crate::kit::{Value, WrittenForm};

/// Gives nothing for a structure that is empty or does not fit.
pub(super) fn draw(form: WrittenForm, value: &Value, width: usize) -> Option<Drawing> {
    let nodes = Some(value.items()).filter(|nodes| !nodes.is_empty())?;
    match form {
        WrittenForm::Values | WrittenForm::ValuesWithCycle => line::chain(nodes, width),
        WrittenForm::LevelOrder => tree::draw(value, width),
        WrittenForm::Adjacency => adjacency(nodes, width),
        WrittenForm::ValueAndRandom => random_list(nodes, width),
    }
}

fn adjacency(nodes: &[Value], width: usize) -> Option<Drawing> {
    let digits = nodes.len().to_string().len();
    let lines = (1..)
        .zip(nodes)
        .map(|(number, neighbours)| format!("node {number:digits$}: {}", inline(neighbours)));
    Drawing::fits(lines.collect(), width)
}

/// A line a node, in the list's order.
fn random_list(nodes: &[Value], width: usize) -> Option<Drawing> {
    let digits = (nodes.len() - 1).to_string().len();
    let line = |(index, node): (usize, &Value)| {
        let [value, random] = node.items() else { return None };
        let target = random.as_int().map_or_else(|| inline(random), |node| format!("node {node}"));
        Some(format!("node {index:digits$}: {}, random → {target}", inline(value)))
    };
    Drawing::fits(nodes.iter().enumerate().map(line).collect::<Option<_>>()?, width)
}
