use super::names::identifier;
use super::nodes;
use crate::deck::{Function, Param, Signature, Type};
use crate::lang::outline::capitalised;

/// Each card's folder is a module of its own, so that an editor keeps the starters apart.
pub const MODULE: &str = "module solution\n\ngo 1.22\n";

pub fn skeleton(signature: &Signature) -> String {
    // Not `main`, where an editor would miss a `func main`.
    let mut parts = vec!["package solution\n".to_owned()];
    parts.extend(signature.node_classes().into_iter().map(nodes::definition));
    parts.push(declaration(signature));
    parts.join("\n")
}

pub fn declaration(signature: &Signature) -> String {
    let function = |head: String, function: &Function| {
        stub(&head, &function.params, function.returns.as_ref().map(type_name))
    };
    let class = match signature {
        Signature::Function(only) => return function(identifier(&only.name), only),
        Signature::Design(class) | Signature::RoundTrip(class) => class,
    };
    let method = |method: &Function| {
        function(format!("(this *{}) {}", class.name, capitalised(&method.name)), method)
    };
    let mut parts = vec![
        format!("type {} struct {{\n}}\n", class.name),
        stub("Constructor", &class.params, Some(class.name.clone())),
    ];
    parts.extend(class.methods.iter().map(method));
    parts.join("\n")
}

fn stub(head: &str, params: &[Param], returns: Option<String>) -> String {
    let declared = |(_, param): (usize, &Param)| {
        format!("{} {}", identifier(&param.name), type_name(&param.ty))
    };
    let params = Param::passed(params).map(declared).collect::<Vec<_>>().join(", ");
    let returns = returns.map(|name| name + " ").unwrap_or_default();
    format!("func {head}({params}) {returns}{{\n\tpanic(\"not implemented\")\n}}\n")
}

fn type_name(ty: &Type) -> String {
    match ty {
        Type::Array(item) | Type::List(item) => return format!("[]{}", type_name(item)),
        Type::Int | Type::Bits | Type::CyclePos => "int",
        Type::Long => "int64",
        Type::Float => "float64",
        Type::Bool => "bool",
        Type::Char => "byte",
        Type::Str => "string",
        Type::Node(kind) => return format!("*{}", kind.class),
        Type::TreeRef => return type_name(&Type::TREE),
    }
    .to_owned()
}
