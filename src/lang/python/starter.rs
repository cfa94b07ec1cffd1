use super::nodes;
use crate::deck::{Function, NodeKind, Param, Signature, Supplied, Type};
use crate::lang::supplied::stub_comment;

pub fn skeleton(signature: &Signature) -> String {
    let mut parts = Vec::from_iter(signature.node_classes().into_iter().map(nodes::definition));
    if !parts.is_empty() {
        parts.insert(0, "from typing import Optional\n".to_owned());
    }
    parts.extend(signature.supplied().map(supplied_stub));
    parts.push(declaration(signature));
    parts.join("\n\n")
}

fn supplied_stub(supplied @ Supplied { name, param, .. }: &Supplied) -> String {
    let (comment, returns) = (stub_comment(supplied), type_name(&supplied.returns()));
    format!("# {comment}\ndef {name}({param}: int) -> {returns}:\n    raise NotImplementedError\n")
}

pub fn declaration(signature: &Signature) -> String {
    let constructor = match signature {
        Signature::Design(class) => Some(stub("__init__", class.params.iter(), None)),
        _ => None,
    };
    let method = |function: &Function| {
        stub(&function.name, function.passed().map(|(_, param)| param), function.returns.as_ref())
    };
    let stubs: Vec<String> =
        constructor.into_iter().chain(signature.functions().iter().map(method)).collect();
    format!("class {}:\n{}", signature.class_names()[0], stubs.join("\n"))
}

fn stub<'a>(name: &str, params: impl Iterator<Item = &'a Param>, returns: Option<&Type>) -> String {
    let params: String =
        params.map(|param| format!(", {}: {}", param.name, type_name(&param.ty))).collect();
    format!(
        "    def {name}(self{params}) -> {}:\n        raise NotImplementedError\n",
        returns.map_or("None".to_owned(), type_name)
    )
}

fn type_name(ty: &Type) -> String {
    match ty {
        Type::Array(item) | Type::List(item) => return format!("list[{}]", type_name(item)),
        Type::Int | Type::Long | Type::Bits | Type::CyclePos => "int",
        Type::Float => "float",
        Type::Bool => "bool",
        Type::Char | Type::Str => "str",
        Type::Node(kind) => return format!("Optional[{}]", kind.class),
        Type::TreeRef => NodeKind::TREE.class,
    }
    .to_owned()
}
