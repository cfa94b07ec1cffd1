use super::shape::Shape;
use crate::deck::{Function, Param, Signature, Type};
use crate::lang::starter::NodeTypes;

const NODE_TYPES: NodeTypes = NodeTypes {
    list: include_str!("nodes/list.hpp"),
    tree: include_str!("nodes/tree.hpp"),
    graph: include_str!("nodes/graph.hpp"),
};

/// For the editor's sake, and so not <bits/stdc++.h>, which only GNU's library has.
const OPENING: &str = "#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;
";

/// The keywords that a card might use as a name.
const KEYWORDS: &str = "and auto bool break case catch char class const continue default delete \
    do double else enum export float for friend goto if inline int long namespace new not operator \
    or private public register requires return short signed static struct switch template this \
    throw try union unsigned using virtual void while xor";

pub fn skeleton(signature: &Signature) -> String {
    [vec![OPENING.to_owned()], NODE_TYPES.used_by(signature), vec![declaration(signature)]]
        .concat()
        .join("\n")
}

/// The node types that LeetCode would supply and the file does not define itself.
pub fn missing_nodes(signature: &Signature, shape: &Shape) -> String {
    let used = NODE_TYPES.used_by(signature);
    // `Node` is too common a name to be taken for a graph's on any other card.
    [("ListNode", NODE_TYPES.list), ("TreeNode", NODE_TYPES.tree), ("Node", NODE_TYPES.graph)]
        .into_iter()
        .filter(|(name, text)| {
            let is_wanted =
                used.iter().any(|it| it == text) || (*name != "Node" && shape.mentions(name));
            is_wanted && shape.own_type(name).is_none()
        })
        .map(|(_, text)| text)
        .collect()
}

pub fn declaration(signature: &Signature) -> String {
    let constructor = match signature {
        Signature::Design(class) => Some(stub(&class.name, class.params.iter())),
        _ => None,
    };
    let method = |function: &Function| {
        let returns = function.returns.as_ref().map_or("void".to_owned(), spelled);
        let head = format!("{returns} {}", identifier(&function.name));
        stub(&head, function.passed().map(|(_, param)| param))
    };
    let stubs: Vec<String> =
        constructor.into_iter().chain(signature.functions().iter().map(method)).collect();
    format!("class {} {{\npublic:\n{}}};\n", signature.class_names()[0], stubs.join("\n"))
}

pub fn identifier(name: &str) -> String {
    let is_keyword = KEYWORDS.split(' ').any(|keyword| keyword == name);
    format!("{name}{}", if is_keyword { "_" } else { "" })
}

fn stub<'a>(head: &str, params: impl Iterator<Item = &'a Param>) -> String {
    let declared = |param: &Param| {
        let reference = if param.ty.item().is_some() { "&" } else { "" };
        format!("{}{reference} {}", spelled(&param.ty), identifier(&param.name))
    };
    let params = params.map(declared).collect::<Vec<_>>().join(", ");
    format!("    {head}({params}) {{\n        throw logic_error(\"not implemented\");\n    }}\n")
}

fn spelled(ty: &Type) -> String {
    match ty {
        Type::Array(item) | Type::List(item) => return format!("vector<{}>", spelled(item)),
        Type::Int | Type::Bits | Type::CyclePos => "int",
        Type::Long => "long long",
        Type::Float => "double",
        Type::Bool => "bool",
        Type::Char => "char",
        Type::Str => "string",
        Type::ListNode | Type::CyclicList => "ListNode*",
        Type::TreeNode | Type::TreeRef => "TreeNode*",
        Type::GraphNode => "Node*",
    }
    .to_owned()
}
