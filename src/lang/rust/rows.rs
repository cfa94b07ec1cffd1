//! Rust's definition of a row class, and the code that makes its objects.

use crate::deck::RowClass;

pub fn definition(RowClass { name, fields }: &RowClass) -> String {
    let each =
        |prefix: &str| String::from_iter(fields.iter().map(|it| format!("{prefix}{it}: i32, ")));
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct {name} {{ {} }}
         impl {name} {{ pub fn new({}) -> Self {{ {name} {{ {} }} }} }}\n",
        each("pub "),
        each(""),
        fields.join(", ")
    )
}

/// What follows an expression of rows, to make objects of them.
pub fn conversion(RowClass { name, fields }: &RowClass) -> String {
    let field = |(index, field)| format!("{field}: row[{index}] as _, ");
    let fields: String = fields.iter().enumerate().map(field).collect();
    format!(".iter().map(|row| {name} {{ {fields} }}).collect::<Vec<_>>()")
}
