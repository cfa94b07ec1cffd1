//! C++'s definition of a row class, and the codec that makes its objects.

use super::shape::Shape;
use crate::deck::{RowClass, Signature};

/// Those that the file mentions and does not define itself.
pub fn missing_definitions(signature: &Signature, shape: &Shape) -> String {
    let is_missing =
        |class: &&RowClass| shape.mentions(&class.name) && shape.own_type(&class.name).is_none();
    signature.row_classes().into_iter().filter(is_missing).map(definition).collect()
}

fn definition(RowClass { name, fields }: &RowClass) -> String {
    let each = |write: fn(&String) -> String| Vec::from_iter(fields.iter().map(write)).join(", ");
    format!(
        "struct {name} {{ int {}; {name}({}) : {} {{}} }};\n",
        fields.join(", "),
        each(|field| format!("int {field} = 0")),
        each(|field| format!("{field}({field})"))
    )
}

/// Its `Rows` in harness/codec.hpp.
pub fn codec(RowClass { name, fields }: &RowClass, shape: &Shape) -> String {
    let class = shape.own_type(name).unwrap_or(format!("::{name}"));
    let fields: String = fields.iter().map(|field| format!(", &{class}::{field}")).collect();
    format!("Rows<{class}{fields}>")
}
