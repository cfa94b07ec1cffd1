//! How cards and people write linked structures, and the conversion between that and a node table.
//! Every reason why a solution's nodes have no written form is found here, whatever its language.

use super::node_table::{Link, NodeTable, encode_link, link_to};
use super::{FromValue, IntoValue, Value};

/// A written form is a list, in which each node is an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenForm {
    /// A linked list's values: `[1, 2, 3]`.
    Values,
    /// The same. The next parameter is the index that the tail links back to.
    ValuesWithCycle,
    /// A binary tree, level by level, with a null for each missing child: `[1, null, 2]`.
    LevelOrder,
    /// The neighbours of each node of a graph. Its nodes are numbered from 1: `[[2], [1]]`.
    Adjacency,
    /// A linked list's values, each with the index of its random node: `[[7, null], [13, 0]]`.
    ValueAndRandom,
}

/// What a harness found about a result that must be a copy of an argument.
#[derive(Clone, Copy, Default)]
pub struct CopyCheck {
    pub shares_a_node: bool,
    pub changed_the_original: bool,
}

use WrittenForm::*;

impl WrittenForm {
    /// What messages call the structure.
    pub fn noun(self) -> &'static str {
        match self {
            Values | ValuesWithCycle | ValueAndRandom => "linked list",
            LevelOrder => "tree",
            Adjacency => "graph",
        }
    }

    /// The type that a card's hooks see.
    pub fn plain_type(self) -> &'static str {
        match self {
            Values | ValuesWithCycle => "Vec<i32>",
            LevelOrder => "Tree",
            Adjacency => "Vec<Vec<i32>>",
            ValueAndRandom => "Vec<(i32, Option<usize>)>",
        }
    }

    /// Whether a node is written as a list of its own, rather than as a number.
    pub fn has_rows(self) -> bool {
        match self {
            Values | ValuesWithCycle | LevelOrder => false,
            Adjacency | ValueAndRandom => true,
        }
    }

    /// Whether null may stand in place of a number.
    pub fn has_nulls(self) -> bool {
        match self {
            Values | ValuesWithCycle | Adjacency => false,
            LevelOrder | ValueAndRandom => true,
        }
    }

    /// Whether a node's value is written. If not, it is the node's number.
    pub fn has_values(self) -> bool {
        match self {
            Values | ValuesWithCycle | LevelOrder | ValueAndRandom => true,
            Adjacency => false,
        }
    }

    pub fn may_have_cycles(self) -> bool {
        match self {
            Values | LevelOrder => false,
            ValuesWithCycle | Adjacency | ValueAndRandom => true,
        }
    }

    /// The values of the nodes as they are written, without what only tells the links.
    pub fn values(self, written: &Value) -> impl Iterator<Item = &Value> {
        written.items().iter().filter_map(move |item| {
            let value = if self.has_rows() { item.items().first()? } else { item };
            (self.has_values() && !matches!(value, Value::Null)).then_some(value)
        })
    }

    /// Visits the same values as [`WrittenForm::values`].
    pub fn each_value_mut(self, written: &mut Value, visit: &mut dyn FnMut(&mut Value)) {
        let Value::List(items) = written else { return };
        for item in items.iter_mut().filter(|_| self.has_values()) {
            match item {
                Value::Null => {}
                Value::List(row) => row.iter_mut().take(1).for_each(&mut *visit),
                value => visit(value),
            }
        }
    }

    /// Why `written` describes no structure of this form. The error follows a parameter's name.
    pub fn validate(self, written: &Value) -> Result<(), &'static str> {
        let (is_valid, fault) = match self {
            Values | ValuesWithCycle => (true, ""),
            LevelOrder => (has_no_orphan(written.items()), "has a node with no parent"),
            Adjacency => (
                is_simple_connected(&Vec::from_value(written)),
                "must be connected and undirected, with no loop and no repeated edge",
            ),
            ValueAndRandom => (
                written.items().iter().all(|node| is_random_node(node, written.items().len())),
                "must give each node as [value, random], where random is null or the index of a node",
            ),
        };
        if is_valid { Ok(()) } else { Err(fault) }
    }

    /// `written` must be valid.
    pub fn to_table(self, written: &Value) -> NodeTable<i32> {
        let items = written.items();
        let values = || self.values(written).map(i32::from_value).collect();
        match self {
            Values | ValuesWithCycle => {
                NodeTable::with_fields(values(), (1..items.len()).map(Some), 1)
            }
            LevelOrder => {
                let mut children = 1..;
                let link = |slot: &Value| slot.as_int().and_then(|_| children.next());
                NodeTable::with_fields(values(), items.iter().skip(1).map(link), 2)
            }
            Adjacency => {
                let mut table = NodeTable::default();
                for (number, row) in (1..).zip(items) {
                    let link = |number| usize::from_value(number).checked_sub(1);
                    table.push(number, &Vec::from_iter(row.items().iter().map(link)));
                }
                table
            }
            ValueAndRandom => {
                let links = items.iter().enumerate().flat_map(|(node, pair)| {
                    let random = pair.items().get(1).and_then(|index| link_to(index, items.len()));
                    [Some(node + 1).filter(|&next| next < items.len()), random]
                });
                NodeTable::with_fields(values(), links, 2)
            }
        }
    }

    /// A solution's result in this form, or else a [`Value::Malformed`] that says what it is.
    pub fn write(self, table: &NodeTable<Value>, copy: CopyCheck) -> Value {
        let noun = self.noun();
        if copy.shares_a_node {
            return Value::Malformed(format!("a {noun} that shares a node with the original"));
        }
        if copy.changed_the_original {
            return Value::Malformed(format!("a copy, but it changed the original {noun}"));
        }
        let items = match self {
            Values | ValuesWithCycle => list_order(table)
                .map(|order| order.into_iter().map(|node| table.values[node].clone()).collect()),
            LevelOrder => level_order(table),
            Adjacency => adjacency(table),
            ValueAndRandom => values_and_randoms(table),
        };
        items.map_or_else(|what| Value::Malformed(what.to_owned()), Value::List)
    }
}

/// The nodes from the head on, following each one's first link.
fn list_order(table: &NodeTable<Value>) -> Result<Vec<usize>, &'static str> {
    let nodes = std::iter::successors(table.root(), |&node| table.link(node, 0));
    let order: Vec<usize> = nodes.take(table.values.len() + 1).collect();
    if order.len() > table.values.len() { Err("a linked list with a cycle") } else { Ok(order) }
}

fn level_order(table: &NodeTable<Value>) -> Result<Vec<Value>, &'static str> {
    let (mut slots, mut next) = (vec![table.root()], 0);
    let mut is_seen = vec![false; table.values.len()];
    while let Some(&slot) = slots.get(next) {
        if let Some(node) = slot {
            if std::mem::replace(&mut is_seen[node], true) {
                return Err("a tree that reaches one node twice");
            }
            slots.extend(table.links_of(node));
        }
        next += 1;
    }
    while slots.last() == Some(&None) {
        slots.pop();
    }
    let item = |slot: Link| slot.map_or(Value::Null, |node| table.values[node].clone());
    Ok(slots.into_iter().map(item).collect())
}

fn adjacency(table: &NodeTable<Value>) -> Result<Vec<Value>, &'static str> {
    // As in any result, 7.0 is 7.
    let number = |value: &Value| match *value {
        Value::Float(number) if number.fract() == 0.0 => number as usize,
        _ => usize::from_value(value),
    };
    if table.encoded_links().contains(&encode_link(None)) {
        return Err("a graph with a null among a node's neighbors");
    }
    if table.values.first().is_some_and(|first| number(first) != 1) {
        return Err("a node other than node 1");
    }
    let mut rows = vec![Value::Null; table.values.len()];
    for (node, value) in table.values.iter().enumerate() {
        let Some(row @ Value::Null) = rows.get_mut(number(value).wrapping_sub(1)) else {
            return Err("a graph whose nodes are not numbered 1 to n, once each");
        };
        let neighbours = table.links_of(node).flatten();
        *row = Value::List(neighbours.map(|other| table.values[other].clone()).collect());
    }
    Ok(rows)
}

fn values_and_randoms(table: &NodeTable<Value>) -> Result<Vec<Value>, &'static str> {
    let order = list_order(table)?;
    if order.len() < table.values.len() {
        return Err("a linked list with a random pointer to a node outside it");
    }
    if table.values.contains(&Value::Null) {
        return Err("a node with no value");
    }
    let mut positions = vec![0; order.len()];
    order.iter().enumerate().for_each(|(position, &node)| positions[node] = position);
    let pair = |&node: &usize| {
        let random = table.link(node, 1).map(|target| positions[target]);
        (table.values[node].clone(), random).into_value()
    };
    Ok(order.iter().map(pair).collect())
}

fn is_random_node(node: &Value, count: usize) -> bool {
    let [Value::Int(_), random] = node.items() else { return false };
    *random == Value::Null || link_to(random, count).is_some()
}

fn has_no_orphan(slots: &[Value]) -> bool {
    let mut nodes = 0;
    slots.iter().enumerate().all(|(position, slot)| {
        let has_parent = position <= 2 * nodes;
        nodes += usize::from(*slot != Value::Null);
        has_parent
    })
}

fn is_simple_connected(neighbours: &[Vec<usize>]) -> bool {
    let is_valid_edge = |from: usize, to: usize| {
        let back = neighbours.get(to.wrapping_sub(1));
        from != to
            && back.is_some_and(|back| back.iter().filter(|&&node| node == from).count() == 1)
    };
    if !(1..).zip(neighbours).all(|(from, row)| row.iter().all(|&to| is_valid_edge(from, to))) {
        return false;
    }
    let mut seen = vec![false; neighbours.len()];
    let mut waiting = vec![1];
    while let Some(node) = waiting.pop() {
        if seen.get_mut(node - 1).is_some_and(|seen| !std::mem::replace(seen, true)) {
            waiting.extend(&neighbours[node - 1]);
        }
    }
    !seen.contains(&false)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each node is its value and then its links, with -1 for none.
    fn written(form: WrittenForm, nodes: &[&[i64]]) -> Value {
        let mut table = NodeTable::default();
        for node in nodes {
            let links: Vec<Link> = node[1..].iter().map(|&to| to.try_into().ok()).collect();
            table.push(Value::Int(node[0]), &links);
        }
        form.write(&table, CopyCheck::default())
    }

    #[test]
    fn nodes_with_no_written_form_are_described() {
        let cases: &[(WrittenForm, &[&[i64]], &str)] = &[
            (Values, &[&[5, 1], &[6, 0]], "a linked list with a cycle"),
            (LevelOrder, &[&[5, 1, 1], &[6, -1, -1]], "a tree that reaches one node twice"),
            (ValueAndRandom, &[&[5, 0, -1]], "a linked list with a cycle"),
            (
                ValueAndRandom,
                &[&[5, -1, 1], &[6, -1, -1]],
                "a linked list with a random pointer to a node outside it",
            ),
            (Adjacency, &[&[2, 1], &[1, 0]], "a node other than node 1"),
            (Adjacency, &[&[1, -1]], "a graph with a null among a node's neighbors"),
            (
                Adjacency,
                &[&[1, 1], &[1, 0]],
                "a graph whose nodes are not numbered 1 to n, once each",
            ),
        ];
        for &(form, nodes, description) in cases {
            assert_eq!(written(form, nodes), Value::Malformed(description.to_owned()));
        }
    }

    #[test]
    fn a_value_below_a_null_is_no_tree() {
        let tree = |slots: &[Option<i64>]| {
            let slots = slots.iter().map(|slot| slot.map_or(Value::Null, Value::Int));
            LevelOrder.validate(&Value::List(slots.collect()))
        };
        assert_eq!(tree(&[Some(1), None, Some(2), Some(3)]), Ok(()));
        assert!(tree(&[None, Some(2)]).is_err() && tree(&[Some(1), None, None, Some(2)]).is_err());
    }
}
