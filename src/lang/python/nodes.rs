//! Python's definition of a node kind.

use crate::deck::{Links, NodeKind, RowClass, Signature};
use crate::kit::{IntoValue, Value};

pub fn definition(kind: &NodeKind) -> String {
    let NodeKind { class, value_field, value_keyword, .. } = kind;
    let assignment = |field: &&str| match kind.links {
        Links::Fields(_) => format!("        self.{field} = {field}\n"),
        Links::List(_) => format!("        self.{field} = [] if {field} is None else {field}\n"),
    };
    let params: String = kind.link_fields().iter().map(|field| format!(", {field}=None")).collect();
    let assignments: String = kind.link_fields().iter().map(assignment).collect();
    format!(
        "class {class}:
    def __init__(self, {value_keyword}=0{params}):
        self.{value_field} = {value_keyword}
{assignments}"
    )
}

/// For the harness, `[name, definition]` of each class that a solution need not define.
pub fn supplied(signature: &Signature) -> Value {
    let class = |kind: &NodeKind| vec![kind.class.to_owned(), definition(kind)];
    let nodes = signature.supplied_node_classes().into_iter().map(class);
    let rows = signature.row_classes().into_iter().map(|it| vec![it.name.clone(), row_class(it)]);
    Vec::from_iter(nodes.chain(rows)).into_value()
}

fn row_class(RowClass { name, fields }: &RowClass) -> String {
    let params: String = fields.iter().map(|field| format!(", {field}=0")).collect();
    let assignments: String =
        fields.iter().map(|field| format!("        self.{field} = {field}\n")).collect();
    format!("class {name}:\n    def __init__(self{params}):\n{assignments}")
}
