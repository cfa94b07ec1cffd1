//! C++'s definition of a node kind, and the codec that builds and reads it.

use super::shape::Shape;
use crate::deck::{Links, NodeKind, ResultRule, Signature};

pub fn definition(kind: &NodeKind) -> String {
    let NodeKind { class, value_field: value, .. } = kind;
    // As on LeetCode, since Clang warns of a `class` that is declared again as a `struct`.
    let opening = match kind.has_generic_name() {
        true => format!("class {class} {{\npublic:"),
        false => format!("struct {class} {{"),
    };
    let (link_type, unlinked) = match kind.links {
        Links::Fields(_) => (format!("{class}*"), "nullptr"),
        Links::List(_) => (format!("std::vector<{class}*>"), "{}"),
    };
    let each_link = |write: &dyn Fn(&str) -> String| -> String {
        kind.link_fields().iter().map(|field| write(field)).collect()
    };
    let fields = each_link(&|field| format!("    {link_type} {field};\n"));
    let params = each_link(&|field| format!(", {link_type} {field} = {unlinked}"));
    let initializers = each_link(&|field| format!(", {field}({field})"));
    let gap = if kind.link_fields().len() == 1 { " " } else { "\n        " };
    format!(
        "{opening}
    int {value};
{fields}    {class}(int {value} = 0{params}){gap}: {value}({value}){initializers} {{}}
}};
"
    )
}

/// The node types that LeetCode would supply and the file does not define itself.
pub fn missing_definitions(signature: &Signature, shape: &Shape) -> String {
    let used = signature.node_kinds();
    let is_missing = |kind: &&NodeKind| {
        let is_mentioned = !kind.has_generic_name() && shape.mentions(kind.class);
        (used.contains(kind) || is_mentioned) && shape.own_type(kind.class).is_none()
    };
    signature.supplied_node_classes().into_iter().filter(is_missing).map(definition).collect()
}

/// The kind's `Linked` in harness/codec.hpp, for the file's own class if it has one.
pub fn codec(kind: &NodeKind, shape: &Shape) -> String {
    let class = shape.own_type(kind.class).unwrap_or(format!("::{}", kind.class));
    let accessor = match kind.links {
        Links::Fields(_) => "LinkFields",
        Links::List(_) => "LinkList",
    };
    let rule = match kind.result {
        ResultRule::MayReuseNodes => "MayReuseNodes",
        ResultRule::Copy { must_keep_original: false } => "Copy",
        ResultRule::Copy { must_keep_original: true } => "CopyAndKeepOriginal",
    };
    let links: Vec<String> =
        kind.link_fields().iter().map(|field| format!("&{class}::{field}")).collect();
    format!(
        "Linked<{class}, &{class}::{}, {accessor}<{class}, {}>, ResultRule::{rule}>",
        kind.value_field,
        links.join(", ")
    )
}
