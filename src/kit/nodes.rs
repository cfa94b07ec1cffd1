//! Builds and reads a Rust solution's nodes. It goes through traits, because the node types belong
//! to the solution: it may define its own, or add methods and traits to them.

use super::{CopyCheck, FromValue, IntoValue, NodeTable, Value, WrittenForm};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

pub type Shared<N> = Rc<RefCell<N>>;

/// A node that owns the next one, and so can be nothing but a list.
pub trait BoxedNode: Sized {
    fn join(value: i32, next: Option<Box<Self>>) -> Self;
    fn split(&mut self) -> (i32, Option<Box<Self>>);
}

/// A node behind `Rc<RefCell<_>>`.
pub trait SharedNode: Sized {
    fn unlinked(value: i32) -> Self;
    fn value(&self) -> i32;
    fn links(&self) -> Vec<Option<Shared<Self>>>;
    /// Called for a node's links in their order.
    fn set_link(&mut self, slot: usize, target: Shared<Self>);
}

pub fn to_boxed<N: BoxedNode>(value: &Value) -> Option<Box<N>> {
    let prepend = |next, item| Some(Box::new(N::join(i32::from_value(item), next)));
    value.items().iter().rev().fold(None, prepend)
}

pub fn from_boxed<N: BoxedNode>(mut head: Option<Box<N>>) -> Value {
    let mut values = Vec::new();
    while let Some(mut node) = head {
        let (value, next) = node.split();
        values.push(value);
        head = next;
    }
    super::into_value(values)
}

/// Gives the root alone, so that the solution holds the only reference to it.
pub fn to_shared<N: SharedNode>(table: &NodeTable<i32>) -> Option<Shared<N>> {
    let unlinked = |&value| Rc::new(RefCell::new(N::unlinked(value)));
    let nodes: Vec<Shared<N>> = table.values.iter().map(unlinked).collect();
    for (index, node) in nodes.iter().enumerate() {
        for (slot, link) in table.links_of(index).enumerate() {
            if let Some(target) = link {
                node.borrow_mut().set_link(slot, nodes[target].clone());
            }
        }
    }
    nodes.first().cloned()
}

pub fn from_shared<N: SharedNode>(form: WrittenForm, root: Option<Shared<N>>) -> Value {
    form.write(&Reached::from_roots(&[root]).table, CopyCheck::default())
}

/// For a result that may share no node with `originals`, which were reached before the call.
pub fn from_copy<N: SharedNode>(
    form: WrittenForm,
    root: Option<Shared<N>>,
    originals: &Reached<N>,
    must_keep_originals: bool,
) -> Value {
    let copy = Reached::from_roots(&[root]);
    let has_changed = || {
        let roots: Vec<_> = originals.nodes.iter().cloned().map(Some).collect();
        Reached::from_roots(&roots).table != originals.table
    };
    let check = CopyCheck {
        shares_a_node: copy.indexes.overlaps(&originals.indexes),
        changed_the_original: must_keep_originals && has_changed(),
    };
    form.write(&copy.table, check)
}

/// The node that holds `value`. `root` must be a proper tree, as an argument is.
pub fn to_reference<N: SharedNode>(root: &Option<Shared<N>>, value: &Value) -> Option<Shared<N>> {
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

pub fn from_reference<N: SharedNode>(node: Option<Shared<N>>) -> Value {
    node.map_or(Value::Null, |node| node.borrow().value().into_value())
}

/// Every node that some roots lead to: the roots first, then the rest breadth first.
pub struct Reached<N> {
    nodes: Vec<Shared<N>>,
    indexes: IndexByAddress,
    table: NodeTable<Value>,
}

impl<N: SharedNode> Reached<N> {
    pub fn from_roots(roots: &[Option<Shared<N>>]) -> Reached<N> {
        let mut reached = Reached {
            nodes: Vec::new(),
            indexes: IndexByAddress::default(),
            table: NodeTable::default(),
        };
        for root in roots.iter().flatten() {
            reached.index_of(root.clone());
        }
        let mut links = Vec::new();
        while let Some(node) = reached.nodes.get(reached.table.values.len()).cloned() {
            links.clear();
            for link in node.borrow().links() {
                links.push(link.map(|target| reached.index_of(target)));
            }
            reached.table.push(node.borrow().value().into_value(), &links);
        }
        reached
    }

    fn index_of(&mut self, node: Shared<N>) -> usize {
        let index = self.indexes.get_or_add(Rc::as_ptr(&node) as usize);
        if index == self.nodes.len() {
            self.nodes.push(node);
        }
        index
    }
}

/// Its methods are not generic, so they compile once, with the harness.
#[derive(Default)]
struct IndexByAddress(HashMap<usize, usize>);

impl IndexByAddress {
    #[inline(never)]
    fn get_or_add(&mut self, address: usize) -> usize {
        let next = self.0.len();
        *self.0.entry(address).or_insert(next)
    }

    #[inline(never)]
    fn overlaps(&self, other: &IndexByAddress) -> bool {
        self.0.keys().any(|address| other.0.contains_key(address))
    }
}
