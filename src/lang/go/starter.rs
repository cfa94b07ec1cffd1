use super::names::identifier;
use super::nodes;
use crate::deck::{Function, Param, Signature, Supplied, Type};
use crate::lang::outline::capitalised;
use crate::lang::supplied::stub_comment;

/// Each card's folder is a module of its own, so that an editor keeps the starters apart.
pub const MODULE: &str = "module solution\n\ngo 1.22\n";

pub fn skeleton(signature: &Signature) -> String {
    // Not `main`, where an editor would miss a `func main`.
    let mut parts = vec!["package solution\n".to_owned()];
    parts.extend(signature.node_classes().into_iter().map(nodes::definition));
    parts.extend(signature.supplied().map(supplied_stub));
    parts.push(declaration(signature));
    parts.join("\n")
}

fn supplied_stub(supplied: &Supplied) -> String {
    let (name, param) = (identifier(&supplied.name), identifier(&supplied.param));
    let (comment, returns) = (stub_comment(supplied), type_name(&supplied.returns()));
    format!("// {comment}\nfunc {name}({param} int) {returns} {{\n\tpanic(\"only a stub\")\n}}\n")
}

pub fn declaration(signature: &Signature) -> String {
    let function = |head: String, function: &Function| {
        stub(&head, function.open_params(), function.returns.as_ref().map(type_name))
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

pub fn type_name(ty: &Type) -> String {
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
