//! How Rust spells a card's types.

use super::nodes;
use crate::deck::Type;

/// As a solution sees it.
pub fn type_name(ty: &Type) -> String {
    match (ty.item(), ty.node_kind()) {
        (Some(item), _) => format!("Vec<{}>", type_name(item)),
        (None, Some(kind)) => format!("Option<{}>", nodes::pointer(kind)),
        (None, None) => plain_type_name(ty),
    }
}

/// As a card's hooks see it: data without nodes.
pub fn plain_type_name(ty: &Type) -> String {
    match ty {
        Type::Array(item) | Type::List(item) => return format!("Vec<{}>", plain_type_name(item)),
        Type::Int | Type::Bits | Type::CyclePos | Type::TreeRef => "i32",
        Type::Long => "i64",
        Type::Float => "f64",
        Type::Bool => "bool",
        Type::Char => "char",
        Type::Str => "String",
        Type::Node(kind) => kind.form.plain_type(),
    }
    .to_owned()
}
