//! Builds and reads linked structures through traits, because the node types belong to the
//! solution: it may define its own, or add methods and traits to them.

use super::{FromValue, IntoValue, Tree, Value};
use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

pub type Shared<N> = Rc<RefCell<N>>;

pub trait BoxedList: Sized {
    fn join(value: i32, next: Option<Box<Self>>) -> Self;
    fn split(&mut self) -> (i32, Option<Box<Self>>);
}

/// A node behind `Rc<RefCell<_>>`. Its links are `next`, `left` and `right`, or its neighbours.
pub trait Linked: Sized {
    fn alone(value: i32) -> Self;
    fn value(&self) -> i32;
    fn links(&self) -> Vec<Option<Shared<Self>>>;
    fn link(&mut self, slot: usize, target: Shared<Self>);
}

pub fn to_list<N: BoxedList>(value: &Value) -> Option<Box<N>> {
    let prepend = |next, item| Some(Box::new(N::join(i32::from_value(item), next)));
    value.items().iter().rev().fold(None, prepend)
}

pub fn from_list<N: BoxedList>(mut head: Option<Box<N>>) -> Value {
    let mut values = Vec::new();
    while let Some(mut node) = head {
        let (value, next) = node.split();
        values.push(value);
        head = next;
    }
    super::into_value(values)
}

fn unlinked<N: Linked>(values: &[i32]) -> Vec<Shared<N>> {
    values.iter().map(|&value| Rc::new(RefCell::new(N::alone(value)))).collect()
}

pub fn to_cyclic_list<N: Linked>(value: &Value, tail_links_to: &Value) -> Option<Shared<N>> {
    let nodes = unlinked::<N>(&super::from_value::<Vec<i32>>(value));
    let entry = nodes.get(usize::from_value(tail_links_to));
    for (node, next) in nodes.iter().zip(nodes.iter().skip(1).chain(entry)) {
        node.borrow_mut().link(0, next.clone());
    }
    nodes.first().cloned()
}

pub fn to_tree<N: Linked>(value: &Value) -> Option<Shared<N>> {
    let tree = Tree::from_value(value);
    let nodes = unlinked::<N>(&tree.values);
    for (node, children) in nodes.iter().zip(&tree.children) {
        for (side, child) in children.iter().enumerate() {
            if let Some(child) = child {
                node.borrow_mut().link(side, nodes[*child].clone());
            }
        }
    }
    nodes.first().cloned()
}

/// Remembers nodes by address. Its methods are not generic, so they compile once, with the harness.
#[derive(Default)]
struct Addresses(HashSet<usize>);

impl Addresses {
    #[inline(never)]
    fn is_new(&mut self, address: usize) -> bool {
        self.0.insert(address)
    }
}

/// Every node reachable from `start`, breadth first, and whether any was reached twice.
fn reachable<N: Linked>(start: &Option<Shared<N>>) -> (Vec<Shared<N>>, bool) {
    let mut seen = Addresses::default();
    let (mut nodes, mut repeats) = (Vec::new(), false);
    let mut links = vec![start.clone()];
    for next in 0.. {
        for target in links.into_iter().flatten() {
            if seen.is_new(Rc::as_ptr(&target) as usize) {
                nodes.push(target);
            } else {
                repeats = true;
            }
        }
        let Some(node) = nodes.get(next) else { break };
        links = node.borrow().links();
    }
    (nodes, repeats)
}

pub fn from_tree<N: Linked>(root: Option<Shared<N>>) -> Value {
    let (nodes, repeats) = reachable(&root);
    if repeats {
        return Value::Malformed("a tree that reaches one node twice".into());
    }
    let mut tree = Tree::default();
    let mut unplaced = 1;
    for node in &nodes {
        let index = tree.add(node.borrow().value());
        for (side, link) in node.borrow().links().iter().enumerate() {
            if link.is_some() {
                tree.children[index][side] = Some(unplaced);
                unplaced += 1;
            }
        }
    }
    tree.into_value()
}

pub fn from_node<N: Linked>(node: Option<Shared<N>>) -> Value {
    node.map_or(Value::Null, |node| node.borrow().value().into_value())
}

/// `root` must be a proper tree, as an argument is.
pub fn find_node<N: Linked>(root: &Option<Shared<N>>, value: &Value) -> Option<Shared<N>> {
    let wanted = i32::from_value(value);
    let mut waiting = vec![root.clone()];
    while let Some(link) = waiting.pop() {
        match link {
            Some(node) if node.borrow().value() == wanted => return Some(node),
            Some(node) => waiting.append(&mut node.borrow().links()),
            None => {}
        }
    }
    None
}

/// All the nodes, numbered from 1. The first is the argument.
pub fn to_graph<N: Linked>(value: &Value) -> Vec<Shared<N>> {
    let numbers: Vec<i32> = (1..=value.items().len() as i32).collect();
    let nodes = unlinked::<N>(&numbers);
    for (node, neighbours) in nodes.iter().zip(value.items()) {
        for (slot, number) in neighbours.items().iter().enumerate() {
            node.borrow_mut().link(slot, nodes[usize::from_value(number) - 1].clone());
        }
    }
    nodes
}

/// The adjacency lists of a graph that must share no node with `originals`.
pub fn from_graph<N: Linked>(start: Option<Shared<N>>, originals: &[Shared<N>]) -> Value {
    let (nodes, _) = reachable(&start);
    if nodes.iter().any(|node| originals.iter().any(|original| Rc::ptr_eq(node, original))) {
        return Value::Malformed("a graph that shares a node with the original".into());
    }
    if nodes.first().is_some_and(|node| node.borrow().value() != 1) {
        return Value::Malformed("a node other than node 1".into());
    }
    let mut rows = vec![Value::Null; nodes.len()];
    for node in &nodes {
        let node = node.borrow();
        let Some(row @ Value::Null) = rows.get_mut((node.value() as usize).wrapping_sub(1)) else {
            return Value::Malformed(
                "a graph whose nodes are not numbered 1 to n, once each".into(),
            );
        };
        let neighbours = node.links().into_iter().flatten().map(|other| other.borrow().value());
        *row = super::into_value(neighbours.collect::<Vec<i32>>());
    }
    Value::List(rows)
}
