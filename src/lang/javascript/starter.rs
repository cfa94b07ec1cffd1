use crate::deck::{Function, Param, Signature, Type};
use crate::lang::starter::NodeTypes;

const NODE_TYPES: NodeTypes = NodeTypes {
    list: "function ListNode(val = 0, next = null) {
    this.val = val;
    this.next = next;
}
",
    tree: "function TreeNode(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
}
",
    graph: "function _Node(val = 0, neighbors = []) {
    this.val = val;
    this.neighbors = neighbors;
}
",
};

pub fn skeleton(signature: &Signature) -> String {
    let mut parts = NODE_TYPES.used_by(signature);
    parts.push(declaration(signature));
    parts.join("\n")
}

/// As on LeetCode, a design is a constructor with a prototype, and a round trip two free functions.
pub fn declaration(signature: &Signature) -> String {
    let (constructor, owner) = match signature {
        Signature::Design(class) => (
            Some(stub(&format!("var {}", class.name), class.params.iter().collect(), None)),
            format!("{}.prototype.", class.name),
        ),
        _ => (None, "var ".to_owned()),
    };
    let function = |function: &Function| {
        let result = match (&function.returns, &function.in_place) {
            (Some(ty), _) => format!("{{{}}}", spelled(ty)),
            (None, Some(changed)) => format!("{{void}} Change {changed} in place."),
            (None, None) => "{void}".to_owned(),
        };
        let params = function.passed().map(|(_, param)| param).collect();
        stub(&format!("{owner}{}", function.name), params, Some(result))
    };
    let stubs: Vec<String> =
        constructor.into_iter().chain(signature.functions().iter().map(function)).collect();
    stubs.join("\n")
}

fn stub(target: &str, params: Vec<&Param>, result: Option<String>) -> String {
    let tags: String = params
        .iter()
        .map(|param| format!(" * @param {{{}}} {}\n", spelled(&param.ty), param.name))
        .chain(result.map(|result| format!(" * @return {result}\n")))
        .collect();
    let comment = if tags.is_empty() { tags } else { format!("/**\n{tags} */\n") };
    let names: Vec<&str> = params.iter().map(|param| param.name.as_str()).collect();
    format!(
        "{comment}{target} = function ({}) {{\n    throw new Error(\"not implemented\");\n}};\n",
        names.join(", ")
    )
}

fn spelled(ty: &Type) -> String {
    match ty {
        Type::Array(item) | Type::List(item) => return format!("{}[]", spelled(item)),
        Type::Int | Type::Long | Type::Bits | Type::Float | Type::CyclePos => "number",
        Type::Bool => "boolean",
        Type::Char | Type::Str => "string",
        Type::ListNode | Type::CyclicList => "ListNode",
        Type::TreeNode | Type::TreeRef => "TreeNode",
        Type::GraphNode => "_Node",
    }
    .to_owned()
}
