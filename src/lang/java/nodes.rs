//! Java's definition of a node kind.

use crate::deck::{Links, NodeKind, RowClass, Signature};

/// `visibility` goes before the class and each of its members.
pub fn definition(kind: &NodeKind, visibility: &str) -> String {
    let NodeKind { class, value_field: value, .. } = kind;
    let (link_type, initial) = match kind.links {
        Links::Fields(_) => (class.to_string(), ""),
        Links::List(_) => (format!("List<{class}>"), " = new ArrayList<>()"),
    };
    let links = kind.link_fields();
    let fields: String = links
        .iter()
        .map(|field| format!("    {visibility}{link_type} {field}{initial};\n"))
        .collect();
    let params: String = links.iter().map(|field| format!(", {link_type} {field}")).collect();
    let (gap, end) = if links.len() == 1 { (" ", " ") } else { ("\n        ", "\n    ") };
    let assignments: String =
        [value].into_iter().chain(links).map(|it| format!("{gap}this.{it} = {it};")).collect();
    format!(
        "{visibility}class {class} {{
    {visibility}int {value};
{fields}    {visibility}{class}() {{}}
    {visibility}{class}(int {value}) {{ this.{value} = {value}; }}
    {visibility}{class}(int {value}{params}) {{{assignments}{end}}}
}}
"
    )
}

/// The name and text of a file for each class that a solution need not define. They are sorted,
/// so that cards with the same classes share one build of them.
pub fn supplied_files(signature: &Signature) -> Vec<(String, String)> {
    let file = |kind: &NodeKind| {
        let text =
            format!("package drill.nodes;\nimport java.util.*;\n{}", definition(kind, "public "));
        (format!("{}.java", kind.class), text)
    };
    let mut files = Vec::from_iter(signature.supplied_node_classes().into_iter().map(file));
    files.extend(signature.row_classes().into_iter().map(row_file));
    files.extend(signature.supplied().map(super::supplied::base_class_file));
    files.sort();
    files
}

fn row_file(RowClass { name, fields }: &RowClass) -> (String, String) {
    let params = Vec::from_iter(fields.iter().map(|field| format!("int {field}"))).join(", ");
    let assignments: String = fields.iter().map(|it| format!("this.{it} = {it}; ")).collect();
    let text = format!(
        "package drill.nodes;
public class {name} {{
    public int {};
    public {name}() {{}}
    public {name}({params}) {{ {assignments}}}
}}
",
        fields.join(", ")
    );
    (format!("{name}.java"), text)
}
