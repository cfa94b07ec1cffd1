use super::nodes::{self, SHARED_IMPORTS};
use super::types::type_name;
use crate::deck::{Function, Param, Signature, Supplied};
use crate::lang::supplied::stub_comment;
use heck::ToSnakeCase;

pub const MANIFEST: &str = r#"# Lets rust-analyzer and `cargo check` understand solution.rs. drill does not read it.
[package]
name = "solution"
version = "0.0.0"
edition = "2021"

[lib]
path = "solution.rs"

[workspace]
"#;

pub fn skeleton(signature: &Signature) -> String {
    let kinds = signature.node_kinds();
    let mut parts = Vec::new();
    parts
        .extend(kinds.iter().any(|kind| !nodes::is_boxed(kind)).then(|| SHARED_IMPORTS.to_owned()));
    parts.extend(kinds.into_iter().map(nodes::definition));
    parts.push(match signature.class() {
        None => "pub struct Solution;\n".to_owned(),
        Some(class) => format!("pub struct {} {{}}\n", class.name),
    });
    parts.extend(signature.supplied().map(supplied_stub));
    parts.push(declaration(signature));
    parts.join("\n")
}

fn supplied_stub(supplied: &Supplied) -> String {
    let params = ["&self".to_owned(), format!("{}: i32", supplied.param.to_snake_case())];
    let method = stub(&supplied.name, params.into_iter(), Some(type_name(&supplied.returns())));
    let comment = stub_comment(supplied);
    format!("// {comment}\n#[allow(non_snake_case, unused)]\nimpl Solution {{\n{method}}}\n")
}

pub fn declaration(signature: &Signature) -> String {
    let receiver = match signature {
        Signature::Function(function) => function.supplied.as_ref().map(|_| "&self"),
        Signature::Design(_) => Some("&mut self"),
        Signature::RoundTrip(_) => Some("&self"),
    };
    let constructor = signature.class().map(|class| {
        stub(
            "new",
            class.params.iter().map(|param| parameter(param, false)),
            Some("Self".to_owned()),
        )
    });
    let method = |function: &Function| {
        let params = function
            .passed()
            .map(|(index, param)| parameter(param, function.in_place_index() == Some(index)));
        stub(
            &function.snake_name(),
            receiver.map(str::to_owned).into_iter().chain(params),
            function.returns.as_ref().map(type_name),
        )
    };
    let stubs: Vec<String> =
        constructor.into_iter().chain(signature.functions().iter().map(method)).collect();
    format!("impl {} {{\n{}}}\n", signature.class_names()[0], stubs.join("\n"))
}

fn parameter(param: &Param, is_in_place: bool) -> String {
    format!(
        "{}: {}{}",
        param.name.to_snake_case(),
        if is_in_place { "&mut " } else { "" },
        type_name(&param.ty)
    )
}

fn stub(name: &str, params: impl Iterator<Item = String>, returns: Option<String>) -> String {
    let returns = returns.map(|ty| format!(" -> {ty}")).unwrap_or_default();
    format!(
        "    pub fn {name}({}){returns} {{\n        todo!()\n    }}\n",
        params.collect::<Vec<_>>().join(", ")
    )
}
