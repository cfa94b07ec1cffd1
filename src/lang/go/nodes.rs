//! Go's definition of a node kind, and of a row class.

use super::declarations::File;
use super::names::identifier;
use crate::deck::{Links, NodeKind, RowClass, Signature};
use crate::lang::outline::capitalised;

/// The name and the definition of each type that a solution may use without defining it.
pub fn supplied<'a>(signature: &'a Signature, file: &File) -> Vec<(&'a str, String)> {
    let nodes = signature.supplied_node_classes().into_iter();
    let rows = signature.row_classes().into_iter();
    let nodes = nodes.map(|kind| (kind.class, definition(kind)));
    nodes.chain(rows.map(|class| (class.name.as_str(), row_definition(class, file)))).collect()
}

pub fn definition(kind: &NodeKind) -> String {
    let link_type = match kind.links {
        Links::Fields(_) => format!("*{}", kind.class),
        Links::List(_) => format!("[]*{}", kind.class),
    };
    let links = kind.link_fields().iter().map(|field| (capitalised(field), link_type.as_str()));
    let value = (capitalised(kind.value_field), "int");
    struct_of(kind.class, [value].into_iter().chain(links).collect())
}

/// Some sites export the fields and some do not, so they are spelled as the file spells them.
fn row_definition(RowClass { name, fields }: &RowClass, file: &File) -> String {
    let is_exported = fields.iter().any(|field| file.mentions(&capitalised(field)));
    let spelled = |field: &String| if is_exported { capitalised(field) } else { identifier(field) };
    struct_of(name, fields.iter().map(|field| (spelled(field), "int")).collect())
}

/// Laid out as gofmt would.
fn struct_of(name: &str, fields: Vec<(String, &str)>) -> String {
    let width = fields.iter().map(|(field, _)| field.len()).max().unwrap_or(0);
    let lines = fields.iter().map(|(field, ty)| format!("\t{field:width$} {ty}\n"));
    format!("type {name} struct {{\n{}}}\n", String::from_iter(lines))
}
