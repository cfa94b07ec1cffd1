//! How Rust spells a card's types, and the node types that go with them.

use crate::deck::{Signature, Type};

pub struct NodeType {
    pub definition: &'static str,
    /// Lets the harness build and read the type, be it this definition or the solution's own.
    pub bridge: &'static str,
    pub is_shared: bool,
}

macro_rules! node_type {
    ($file:literal, $is_shared:literal) => {
        NodeType {
            definition: include_str!(concat!("nodes/", $file, ".rs")),
            bridge: include_str!(concat!("nodes/", $file, "_bridge.rs")),
            is_shared: $is_shared,
        }
    };
}

pub const SHARED_IMPORTS: &str = "use std::cell::RefCell;\nuse std::rc::Rc;\n";

pub fn node_types(signature: &Signature) -> Vec<NodeType> {
    let all = [
        (Type::ListNode, node_type!("list", false)),
        (Type::CyclicList, node_type!("cyclic_list", true)),
        (Type::TreeNode, node_type!("tree", true)),
        (Type::GraphNode, node_type!("graph", true)),
    ];
    all.into_iter().filter(|(ty, _)| signature.uses(ty)).map(|(_, node)| node).collect()
}

/// As a solution sees it.
pub fn spelled(ty: &Type) -> String {
    match ty {
        Type::Array(item) | Type::List(item) => format!("Vec<{}>", spelled(item)),
        Type::ListNode => "Option<Box<ListNode>>".to_owned(),
        Type::CyclicList => "Option<Rc<RefCell<ListNode>>>".to_owned(),
        Type::TreeNode | Type::TreeRef => "Option<Rc<RefCell<TreeNode>>>".to_owned(),
        Type::GraphNode => "Option<Rc<RefCell<Node>>>".to_owned(),
        _ => plain(ty),
    }
}

/// As a card's hooks see it: data without nodes.
pub fn plain(ty: &Type) -> String {
    match ty {
        Type::Array(item) | Type::List(item) => return format!("Vec<{}>", plain(item)),
        Type::Int | Type::Bits | Type::CyclePos | Type::TreeRef => "i32",
        Type::Long => "i64",
        Type::Float => "f64",
        Type::Bool => "bool",
        Type::Char => "char",
        Type::Str => "String",
        Type::ListNode | Type::CyclicList => "Vec<i32>",
        Type::TreeNode => "Tree",
        Type::GraphNode => "Vec<Vec<i32>>",
    }
    .to_owned()
}
