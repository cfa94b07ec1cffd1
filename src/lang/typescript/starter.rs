use super::nodes;
use crate::deck::{Function, NodeKind, Param, Signature, Supplied, Type};
use crate::lang::javascript::nodes::class_name;
use crate::lang::supplied::FACTORY;

pub fn skeleton(signature: &Signature) -> String {
    let mut parts = Vec::from_iter(signature.node_classes().into_iter().map(nodes::definition));
    parts.push(declaration(signature));
    parts.join("\n")
}

/// As on LeetCode, a design is a class, and a round trip two free functions.
pub fn declaration(signature: &Signature) -> String {
    if let Some(supplied) = signature.supplied() {
        return factory(&signature.functions()[0], supplied);
    }
    let functions = signature.functions().iter();
    let Signature::Design(class) = signature else {
        return Vec::from_iter(functions.map(|it| stub(it, "function ", ""))).join("\n");
    };
    let constructor = format!("    constructor({}) {{}}\n", params(&class.params));
    let members = [constructor].into_iter().chain(functions.map(|it| stub(it, "", "    ")));
    format!("class {} {{\n{}}}\n", class.name, Vec::from_iter(members).join("\n"))
}

fn factory(function: &Function, supplied @ Supplied { name, param, .. }: &Supplied) -> String {
    let (returns, entry) =
        (type_name(&supplied.returns()), stub(function, "return function ", "    "));
    format!(
        "/** The judge supplies {name}. */\n\
         var {FACTORY} = function ({name}: ({param}: number) => {returns}) {{\n{};\n}};\n",
        entry.trim_end()
    )
}

fn stub(function: &Function, keyword: &str, indent: &str) -> String {
    let (name, params) = (&function.name, params(function.open_params()));
    let (comment, result) = match (&function.returns, &function.in_place) {
        (None, Some(changed)) => (format!("{indent}/** Change {changed} in place. */\n"), None),
        (returns, _) => (String::new(), returns.as_ref().map(type_name)),
    };
    let result = result.as_deref().unwrap_or("void");
    format!(
        "{comment}{indent}{keyword}{name}({params}): {result} {{\n\
         {indent}    throw new Error(\"not implemented\");\n\
         {indent}}}\n"
    )
}

fn params(params: &[Param]) -> String {
    let typed = |(_, param): (_, &Param)| format!("{}: {}", param.name, type_name(&param.ty));
    Vec::from_iter(Param::passed(params).map(typed)).join(", ")
}

fn type_name(ty: &Type) -> String {
    match ty {
        Type::Array(item) | Type::List(item) => match type_name(item) {
            union if union.ends_with("null") => format!("Array<{union}>"),
            item => format!("{item}[]"),
        },
        Type::Int | Type::Long | Type::Bits | Type::Float | Type::CyclePos => "number".to_owned(),
        Type::Bool => "boolean".to_owned(),
        Type::Char | Type::Str => "string".to_owned(),
        Type::Node(kind) => format!("{} | null", class_name(kind)),
        Type::TreeRef => format!("{} | null", class_name(&NodeKind::TREE)),
    }
}
