use crate::deck::{Function, Param, Signature, Type};
use crate::lang::starter::NodeTypes;

const NODE_TYPES: NodeTypes = NodeTypes {
    list: "class ListNode:
    def __init__(self, val=0, next=None):
        self.val = val
        self.next = next
",
    tree: "class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val = val
        self.left = left
        self.right = right
",
    graph: "class Node:
    def __init__(self, val=0, neighbors=None):
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors
",
};

pub fn skeleton(signature: &Signature) -> String {
    let mut parts = NODE_TYPES.used_by(signature);
    if !parts.is_empty() {
        parts.insert(0, "from typing import Optional\n".to_owned());
    }
    parts.push(declaration(signature));
    parts.join("\n\n")
}

pub fn declaration(signature: &Signature) -> String {
    let constructor = match signature {
        Signature::Design(class) => Some(stub("__init__", class.params.iter(), None)),
        _ => None,
    };
    let method = |function: &Function| {
        stub(&function.name, function.passed().map(|(_, param)| param), function.returns.as_ref())
    };
    let stubs: Vec<String> =
        constructor.into_iter().chain(signature.functions().iter().map(method)).collect();
    format!("class {}:\n{}", signature.class_names()[0], stubs.join("\n"))
}

fn stub<'a>(name: &str, params: impl Iterator<Item = &'a Param>, returns: Option<&Type>) -> String {
    let params: String =
        params.map(|param| format!(", {}: {}", param.name, spelled(&param.ty))).collect();
    format!(
        "    def {name}(self{params}) -> {}:\n        raise NotImplementedError\n",
        returns.map_or("None".to_owned(), spelled)
    )
}

fn spelled(ty: &Type) -> String {
    match ty {
        Type::Array(item) | Type::List(item) => return format!("list[{}]", spelled(item)),
        Type::Int | Type::Long | Type::Bits | Type::CyclePos => "int",
        Type::Float => "float",
        Type::Bool => "bool",
        Type::Char | Type::Str => "str",
        Type::ListNode | Type::CyclicList => "Optional[ListNode]",
        Type::TreeNode => "Optional[TreeNode]",
        Type::TreeRef => "TreeNode",
        Type::GraphNode => "Optional[Node]",
    }
    .to_owned()
}
