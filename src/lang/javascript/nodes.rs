//! JavaScript's definition of a node kind.

use crate::deck::{Links, NodeKind, RowClass, Signature};
use crate::kit::{IntoValue, Value};

/// A browser has a `Node` of its own, so LeetCode's is `_Node`.
pub fn class_name(kind: &NodeKind) -> String {
    format!("{}{}", if kind.has_generic_name() { "_" } else { "" }, kind.class)
}

pub fn definition(kind: &NodeKind) -> String {
    let unlinked = match kind.links {
        Links::Fields(_) => "null",
        Links::List(_) => "[]",
    };
    let (value, links) = (kind.value_field, kind.link_fields());
    let params: String = links.iter().map(|field| format!(", {field} = {unlinked}")).collect();
    let assignments: String =
        [value].iter().chain(links).map(|field| format!("    this.{field} = {field};\n")).collect();
    format!("function {}({value} = 0{params}) {{\n{assignments}}}\n", class_name(kind))
}

/// For the harness, `[type name, class, definition]` of each class that a solution need not define.
pub fn supplied(signature: &Signature) -> Value {
    let class =
        |kind: &NodeKind| vec![kind.type_name.to_owned(), kind.class.to_owned(), definition(kind)];
    let nodes = signature.supplied_node_classes().into_iter().map(class);
    Vec::from_iter(nodes.chain(signature.row_classes().into_iter().map(row_class))).into_value()
}

fn row_class(RowClass { name, fields }: &RowClass) -> Vec<String> {
    let list = fields.join(", ");
    let definition = format!("function {name}({list}) {{ Object.assign(this, {{ {list} }}); }}");
    vec![name.clone(), name.clone(), definition]
}
