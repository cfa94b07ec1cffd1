use super::keywords::identifier;
use super::nodes;
use crate::deck::{Function, Param, Signature, Supplied, Type};

/// For the editor's sake, and so not <bits/stdc++.h>, which only GNU's library has.
const OPENING: &str = "#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;
";

pub fn skeleton(signature: &Signature) -> String {
    let mut parts = vec![OPENING.to_owned()];
    parts.extend(signature.node_classes().into_iter().map(nodes::definition));
    parts.extend(signature.supplied().map(|supplied @ Supplied { name, param, .. }| {
        let (returns, param) = (type_name(&supplied.returns()), identifier(param));
        format!("// The judge supplies {name}.\n{returns} {name}(int {param});\n")
    }));
    parts.push(declaration(signature));
    parts.join("\n")
}

pub fn declaration(signature: &Signature) -> String {
    let constructor = match signature {
        Signature::Design(class) => Some(stub(&class.name, class.params.iter())),
        _ => None,
    };
    let method = |function: &Function| {
        let returns = function.returns.as_ref().map_or("void".to_owned(), type_name);
        let head = format!("{returns} {}", identifier(&function.name));
        stub(&head, function.passed().map(|(_, param)| param))
    };
    let stubs: Vec<String> =
        constructor.into_iter().chain(signature.functions().iter().map(method)).collect();
    format!("class {} {{\npublic:\n{}}};\n", signature.class_names()[0], stubs.join("\n"))
}

fn stub<'a>(head: &str, params: impl Iterator<Item = &'a Param>) -> String {
    let declared = |param: &Param| {
        let reference = if param.ty.item().is_some() { "&" } else { "" };
        format!("{}{reference} {}", type_name(&param.ty), identifier(&param.name))
    };
    let params = params.map(declared).collect::<Vec<_>>().join(", ");
    format!("    {head}({params}) {{\n        throw logic_error(\"not implemented\");\n    }}\n")
}

pub fn type_name(ty: &Type) -> String {
    match ty {
        Type::Array(item) | Type::List(item) => return format!("vector<{}>", type_name(item)),
        Type::Int | Type::Bits | Type::CyclePos => "int",
        Type::Long => "long long",
        Type::Float => "double",
        Type::Bool => "bool",
        Type::Char => "char",
        Type::Str => "string",
        Type::Node(kind) => return format!("{}*", kind.class),
        Type::TreeRef => return type_name(&Type::TREE),
    }
    .to_owned()
}
