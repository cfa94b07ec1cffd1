//! Rust's definition of a node kind, and the trait through which the harness builds and reads it.

use crate::deck::{Links, NodeKind};

pub const SHARED_IMPORTS: &str = "use std::cell::RefCell;\nuse std::rc::Rc;\n";

/// As on LeetCode, the nodes of a plain list are boxed, and all others are shared.
pub fn is_boxed(kind: &NodeKind) -> bool {
    matches!(kind.links, Links::Fields([_])) && !kind.form.may_have_cycles()
}

pub fn pointer(kind: &NodeKind) -> String {
    let class = kind.class;
    if is_boxed(kind) { format!("Box<{class}>") } else { format!("Rc<RefCell<{class}>>") }
}

pub fn definition(kind: &NodeKind) -> String {
    let NodeKind { class, value_field: value, .. } = kind;
    // A derived trait would follow a cycle for ever.
    let derives = match (kind.form.may_have_cycles(), is_boxed(kind)) {
        (true, _) => "",
        (false, true) => "#[derive(PartialEq, Eq, Clone, Debug)]\n",
        (false, false) => "#[derive(Debug, PartialEq, Eq)]\n",
    };
    let holder = match kind.links {
        Links::Fields(_) => "Option",
        Links::List(_) => "Vec",
    };
    let field = |field: &&str| format!("    pub {field}: {holder}<{}>,\n", pointer(kind));
    let (fields, unlinked) =
        (String::from_iter(kind.link_fields().iter().map(field)), unlinked(kind));
    format!(
        "{derives}pub struct {class} {{
    pub {value}: i32,
{fields}}}

impl {class} {{
    pub fn new({value}: i32) -> Self {{
        {unlinked}
    }}
}}
"
    )
}

/// Implements the kit's trait for the class, be it drill's definition or the solution's own.
pub fn trait_impl(kind: &NodeKind) -> String {
    let NodeKind { class, value_field: value, .. } = kind;
    if is_boxed(kind) {
        let next = kind.link_fields()[0];
        return format!(
            "impl drill_kit::BoxedNode for {class} {{
                fn join({value}: i32, {next}: Option<Box<Self>>) -> Self {{ {class} {{ {value}, {next} }} }}
                fn split(&mut self) -> (i32, Option<Box<Self>>) {{ (self.{value}, self.{next}.take()) }}
            }}\n"
        );
    }
    let (links, set_link) = match kind.links {
        Links::Fields(fields) => {
            let cloned: String = fields.iter().map(|it| format!("self.{it}.clone(), ")).collect();
            let slots: String = fields.iter().map(|it| format!("&mut self.{it}, ")).collect();
            (format!("vec![{cloned}]"), format!("*[{slots}][slot] = Some(target)"))
        }
        Links::List(field) => (
            format!("self.{field}.iter().cloned().map(Some).collect()"),
            format!("self.{field}.push(target)"),
        ),
    };
    format!(
        "#[allow(unused)] impl drill_kit::SharedNode for {class} {{
            fn unlinked({value}: i32) -> Self {{ {} }}
            fn value(&self) -> i32 {{ self.{value} }}
            fn links(&self) -> Vec<Option<drill_kit::Shared<Self>>> {{ {links} }}
            fn set_link(&mut self, slot: usize, target: drill_kit::Shared<Self>) {{ {set_link}; }}
        }}\n",
        unlinked(kind)
    )
}

/// A node with no links, whose value is in a variable named as the field is.
fn unlinked(kind: &NodeKind) -> String {
    let empty = match kind.links {
        Links::Fields(_) => "None",
        Links::List(_) => "Vec::new()",
    };
    let links: String = kind.link_fields().iter().map(|it| format!(", {it}: {empty}")).collect();
    format!("{} {{ {}{links} }}", kind.class, kind.value_field)
}
