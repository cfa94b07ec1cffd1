use super::nodes;
use crate::deck::{Function, NodeKind, Param, Signature, Supplied, Type};
use crate::lang::supplied::FACTORY;

pub fn skeleton(signature: &Signature) -> String {
    let mut parts = Vec::from_iter(signature.node_classes().into_iter().map(nodes::definition));
    parts.push(declaration(signature));
    parts.join("\n")
}

/// As on LeetCode, a design is a constructor with a prototype, and a round trip two free functions.
pub fn declaration(signature: &Signature) -> String {
    if let Some(supplied) = signature.supplied() {
        return factory(&signature.functions()[0], supplied);
    }
    let (constructor, owner) = match signature {
        Signature::Design(class) => (
            Some(stub(&format!("var {} =", class.name), class.params.iter().collect(), None)),
            format!("{}.prototype.", class.name),
        ),
        _ => (None, "var ".to_owned()),
    };
    let function =
        |function: &Function| function_stub(&format!("{owner}{} =", function.name), function);
    let stubs: Vec<String> =
        constructor.into_iter().chain(signature.functions().iter().map(function)).collect();
    stubs.join("\n")
}

fn factory(function: &Function, supplied @ Supplied { name, param, .. }: &Supplied) -> String {
    let returns = type_name(&supplied.returns());
    let entry = textwrap::indent(&function_stub("return", function), "    ");
    format!(
        "/**\n * @param {{({param}: number) => {returns}}} {name} The judge supplies it.\n */\n\
         var {FACTORY} = function ({name}) {{\n{entry}}};\n"
    )
}

fn function_stub(start: &str, function: &Function) -> String {
    let result = match (&function.returns, &function.in_place) {
        (Some(ty), _) => format!("{{{}}}", type_name(ty)),
        (None, Some(changed)) => format!("{{void}} Change {changed} in place."),
        (None, None) => "{void}".to_owned(),
    };
    stub(start, function.passed().map(|(_, param)| param).collect(), Some(result))
}

fn stub(start: &str, params: Vec<&Param>, result: Option<String>) -> String {
    let tags: String = params
        .iter()
        .map(|param| format!(" * @param {{{}}} {}\n", type_name(&param.ty), param.name))
        .chain(result.map(|result| format!(" * @return {result}\n")))
        .collect();
    let comment = if tags.is_empty() { tags } else { format!("/**\n{tags} */\n") };
    let names: Vec<&str> = params.iter().map(|param| param.name.as_str()).collect();
    format!(
        "{comment}{start} function ({}) {{\n    throw new Error(\"not implemented\");\n}};\n",
        names.join(", ")
    )
}

fn type_name(ty: &Type) -> String {
    match ty {
        Type::Array(item) | Type::List(item) => return format!("{}[]", type_name(item)),
        Type::Int | Type::Long | Type::Bits | Type::Float | Type::CyclePos => "number",
        Type::Bool => "boolean",
        Type::Char | Type::Str => "string",
        Type::Node(kind) => return nodes::class_name(kind),
        Type::TreeRef => return nodes::class_name(&NodeKind::TREE),
    }
    .to_owned()
}
