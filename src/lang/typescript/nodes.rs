//! TypeScript's definition of a node kind, for a starter. The harness supplies JavaScript's.

use crate::deck::{Links, NodeKind};
use crate::lang::javascript::nodes::class_name;

pub fn definition(kind: &NodeKind) -> String {
    let class = class_name(kind);
    let (link_type, unlinked) = match kind.links {
        Links::Fields(_) => (format!("{class} | null"), "null"),
        Links::List(_) => (format!("{class}[]"), "[]"),
    };
    let links = kind.link_fields().iter().map(|field| (*field, link_type.as_str(), unlinked));
    let (mut fields, mut params, mut assignments) = (String::new(), Vec::new(), String::new());
    for (field, ty, default) in [(kind.value_field, "number", "0")].into_iter().chain(links) {
        fields += &format!("    {field}: {ty};\n");
        params.push(format!("{field}: {ty} = {default}"));
        assignments += &format!("        this.{field} = {field};\n");
    }
    let params = params.join(", ");
    format!("class {class} {{\n{fields}    constructor({params}) {{\n{assignments}    }}\n}}\n")
}
