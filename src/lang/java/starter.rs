use super::nodes;
use crate::deck::{Function, NodeKind, Param, Signature, Supplied, Type};
use crate::lang::supplied::stub_comment;

const BODY: &str = "{\n        throw new UnsupportedOperationException();\n    }\n";

pub fn skeleton(signature: &Signature) -> String {
    let mut parts = vec!["import java.util.*;\n".to_owned()];
    parts.extend(signature.node_classes().into_iter().map(|kind| nodes::definition(kind, "")));
    parts.extend(signature.supplied().map(supplied_stub));
    parts.push(declaration(signature));
    parts.join("\n")
}

fn supplied_stub(supplied @ Supplied { name, param, java_class, .. }: &Supplied) -> String {
    let (comment, returns) = (stub_comment(supplied), type_name(&supplied.returns()));
    format!("// {comment}\nclass {java_class} {{\n    {returns} {name}(int {param}) {BODY}}}\n")
}

pub fn class_header(signature: &Signature) -> String {
    let base = signature.supplied().map(|supplied| format!(" extends {}", supplied.java_class));
    format!("class {}{}", signature.class_names()[0], base.unwrap_or_default())
}

pub fn declaration(signature: &Signature) -> String {
    let constructor = match signature {
        Signature::Design(class) => {
            Some(format!("    public {}({}) {{\n    }}\n", class.name, listed(class.params.iter())))
        }
        _ => None,
    };
    let stubs: Vec<String> =
        constructor.into_iter().chain(signature.functions().iter().map(stub)).collect();
    format!("{} {{\n{}}}\n", class_header(signature), stubs.join("\n"))
}

fn stub(function: &Function) -> String {
    format!(
        "    public {} {}({}) {BODY}",
        function.returns.as_ref().map_or("void".to_owned(), type_name),
        function.name,
        listed(function.passed().map(|(_, param)| param))
    )
}

fn listed<'a>(params: impl Iterator<Item = &'a Param>) -> String {
    let params = params.map(|param| format!("{} {}", type_name(&param.ty), param.name));
    params.collect::<Vec<_>>().join(", ")
}

pub fn type_name(ty: &Type) -> String {
    match ty {
        Type::Array(item) => return format!("{}[]", type_name(item)),
        Type::List(item) => return format!("List<{}>", boxed(item)),
        Type::Int | Type::Bits | Type::CyclePos => "int",
        Type::Long => "long",
        Type::Float => "double",
        Type::Bool => "boolean",
        Type::Char => "char",
        Type::Str => "String",
        Type::Node(kind) => kind.class,
        Type::TreeRef => NodeKind::TREE.class,
    }
    .to_owned()
}

fn boxed(ty: &Type) -> String {
    match ty {
        Type::Int | Type::Bits | Type::CyclePos => "Integer",
        Type::Long => "Long",
        Type::Float => "Double",
        Type::Bool => "Boolean",
        Type::Char => "Character",
        Type::Str | Type::Array(_) | Type::List(_) | Type::Node(_) | Type::TreeRef => {
            return type_name(ty);
        }
    }
    .to_owned()
}
