use crate::deck::{Function, Param, Signature, Type};
use crate::lang::starter::NodeTypes;

const NODE_TYPES: NodeTypes = NodeTypes {
    list: include_str!("harness/ListNode.java"),
    tree: include_str!("harness/TreeNode.java"),
    graph: include_str!("harness/Node.java"),
};

pub fn skeleton(signature: &Signature) -> String {
    let mut parts = vec!["import java.util.*;\n".to_owned()];
    parts.extend(NODE_TYPES.used_by(signature).iter().map(|file| bare_class(file)));
    parts.push(declaration(signature));
    parts.join("\n")
}

/// The class in one of the harness's files, as it is written where it shares a file.
fn bare_class(file: &str) -> String {
    file[file.find("public class").unwrap_or(0)..].replace("public ", "")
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
    format!("class {} {{\n{}}}\n", signature.class_names()[0], stubs.join("\n"))
}

fn stub(function: &Function) -> String {
    format!(
        "    public {} {}({}) {{\n        throw new UnsupportedOperationException();\n    }}\n",
        function.returns.as_ref().map_or("void".to_owned(), spelled),
        function.name,
        listed(function.passed().map(|(_, param)| param))
    )
}

fn listed<'a>(params: impl Iterator<Item = &'a Param>) -> String {
    let params = params.map(|param| format!("{} {}", spelled(&param.ty), param.name));
    params.collect::<Vec<_>>().join(", ")
}

fn spelled(ty: &Type) -> String {
    match ty {
        Type::Array(item) => return format!("{}[]", spelled(item)),
        Type::List(item) => return format!("List<{}>", boxed(item)),
        Type::Int | Type::Bits | Type::CyclePos => "int",
        Type::Long => "long",
        Type::Float => "double",
        Type::Bool => "boolean",
        Type::Char => "char",
        Type::Str => "String",
        Type::ListNode | Type::CyclicList => "ListNode",
        Type::TreeNode | Type::TreeRef => "TreeNode",
        Type::GraphNode => "Node",
    }
    .to_owned()
}

fn boxed(ty: &Type) -> String {
    match ty {
        Type::Int | Type::Bits => "Integer",
        Type::Long => "Long",
        Type::Float => "Double",
        Type::Bool => "Boolean",
        Type::Char => "Character",
        _ => return spelled(ty),
    }
    .to_owned()
}
