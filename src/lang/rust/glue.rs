//! The generated code between a harness and a solution. The build script uses it too, to link
//! the built-in cards into drill.

use super::nodes::{self, SHARED_IMPORTS};
use super::rows;
use super::shape::{Shape, SolutionFunction};
use super::supplied;
use super::types::plain_type_name;
use crate::deck::{Function, NodeKind, Param, Signature, Type};

/// Items to append to a solution. A glob import supplies them, so the file's own definitions win.
pub fn prelude(signature: &Signature) -> String {
    let imports = SHARED_IMPORTS.replace("use ", "pub use ");
    let nodes: String = signature.node_kinds().into_iter().map(nodes::definition).collect();
    let rows: String = signature.row_classes().into_iter().map(rows::definition).collect();
    let supplied = signature.supplied().map(supplied::definition).unwrap_or_default();
    format!(
        "#[allow(unused)] mod drill_prelude {{ {imports} pub struct Solution; {nodes}{rows}{supplied} }}
         #[allow(unused)] use drill_prelude::*;
         pub struct DrillEntry;\n"
    )
}

/// Implements `DrillEntry::call`, which turns values into a call and its result into a value.
pub fn for_solution(signature: &Signature, shape: &Shape) -> String {
    let first = &shape.entries[0];
    let instance = |params: &[Param]| match (&shape.constructor, &first.owner) {
        (Some(new), Some(owner)) => {
            format!("{{ {} {owner}::new({}) }}", bindings(params, new), arguments(params, new))
        }
        (None, Some(owner)) if first.takes_self => {
            let field = |name| format!("{name}: Default::default(), ");
            format!("{owner} {{ {} }}", String::from_iter(shape.stub_fields.iter().map(field)))
        }
        _ => "()".to_owned(),
    };
    let body = match signature {
        Signature::Function(function) => {
            let secret = match function.supplied {
                Some(_) => "drill_keep_secret(drill_kit::from_value(&args[args.len() - 1]));",
                None => "",
            };
            format!("{secret} let mut object = {}; {}", instance(&[]), call(function, first, true))
        }
        Signature::RoundTrip(class) => {
            let step = |index: usize| {
                format!(
                    "{{ let mut object = {}; {} }}",
                    instance(&[]),
                    call(&class.methods[index], &shape.entries[index], false)
                )
            };
            format!(
                "measurement.start(); let args = &[{}]; let result = {}; measurement.stop(); result",
                step(0),
                step(1)
            )
        }
        Signature::Design(class) => {
            let arm = |(method, entry): (&Function, &SolutionFunction)| {
                format!("Some({:?}) => {{ {} }}\n", method.name, call(method, entry, false))
            };
            format!(
                "let calls = args[0].items();
                 let mut results = Vec::with_capacity(calls.len());
                 results.push(drill_kit::Value::Null);
                 measurement.start();
                 let mut object = {{ let args = &calls[0].items()[1..]; {} }};
                 for call in &calls[1..] {{
                     let args = &call.items()[1..];
                     results.push(match call.items()[0].as_str() {{ {} _ => drill_kit::Value::Null }});
                 }}
                 measurement.stop();
                 drill_kit::Value::List(results)",
                instance(&class.params),
                class.methods.iter().zip(&shape.entries).map(arm).collect::<String>()
            )
        }
    };
    let impls: String = signature.node_kinds().into_iter().map(nodes::trait_impl).collect();
    format!("{impls}{}", entry_point(&body))
}

/// Implements `DrillEntry::call` for a card's hooks. The last argument names the hook; any other
/// name asks which hooks there are.
pub fn for_hooks(signature: &Signature, file: &syn::File) -> String {
    let types: Vec<(String, bool)> = match signature {
        Signature::Design(_) => vec![("Vec<Call>".to_owned(), false)],
        other => other
            .params()
            .iter()
            .map(|param| (plain_type_name(&param.ty), param.ty.depth() == 0))
            .collect(),
    };
    let result = signature
        .result_type()
        .map_or(("Vec<Value>".to_owned(), false), |ty| (plain_type_name(ty), ty.depth() == 0));
    let read = |index: usize, (ty, is_scalar): &(String, bool)| {
        format!(
            "{}drill_kit::from_value::<{ty}>(&args[{index}])",
            if *is_scalar { "" } else { "&" }
        )
    };
    let each = |write: &dyn Fn(usize, &(String, bool)) -> String| {
        types.iter().enumerate().map(|(index, ty)| write(index, ty)).collect::<String>()
    };
    let (input, extra) = (each(&|index, ty| read(index, ty) + ", "), types.len());
    let arm = |name: &str| match name {
        "is_legal" | "trace" => Some(format!("drill_kit::into_value({name}({input}))")),
        "walkthrough" => Some(format!(
            "Walk::record(&mut |walk| drill_kit::into_value(walkthrough(walk, {input})))"
        )),
        "is_right" => Some(format!(
            "drill_kit::into_value(is_right({input}{}, {}))",
            read(extra, &result),
            read(extra + 1, &result)
        )),
        "plant" => Some(format!(
            "{} plant(&mut Dice::new(drill_kit::from_value::<i64>(&args[{extra}]) as u64), {}); Value::List(vec![{}])",
            each(&|index, (ty, _)| format!(
                "let mut a{index}: {ty} = drill_kit::from_value(&args[{index}]);"
            )),
            each(&|index, _| format!("&mut a{index}, ")),
            each(&|index, _| format!("drill_kit::into_value(a{index}), ")),
        )),
        _ => None,
    };
    let (mut arms, mut names) = (String::new(), String::new());
    for item in &file.items {
        if let syn::Item::Fn(function) = item
            && let name = function.sig.ident.to_string()
            && let Some(body) = arm(&name)
        {
            arms += &format!("Some({name:?}) => {{ {body} }}\n");
            names += &format!("Value::Str({name:?}.into()), ");
        }
    }
    let body =
        format!("match args[args.len() - 1].as_str() {{ {arms} _ => Value::List(vec![{names}]) }}");
    // Hooks without a walkthrough may use these names for their own things.
    let pictures = match names.contains("walkthrough") {
        true => "#[allow(unused)] use drill_kit::walk::prelude::*;",
        false => "",
    };
    format!(
        "{pictures} #[allow(unused)] use {{super::*, drill_kit::{{Call, Dice, Panel, Tree, Value}}}};\npub struct DrillEntry;\n{}",
        entry_point(&body)
    )
}

fn entry_point(body: &str) -> String {
    format!(
        "#[allow(unused, clippy::all)] impl DrillEntry {{
             pub fn call(args: &[drill_kit::Value], measurement: &mut drill_kit::Measurement) -> drill_kit::Value {{ {body} }}
         }}\n"
    )
}

/// Statements that call `entry` with `args`, ending in the result as a value.
fn call(function: &Function, entry: &SolutionFunction, is_measured: bool) -> String {
    let callee = match &entry.owner {
        Some(_) if entry.takes_self => "object.".to_owned(),
        Some(owner) => format!("{owner}::"),
        None => "self::".to_owned(),
    };
    let (start, stop) =
        if is_measured { ("measurement.start();", "measurement.stop();") } else { ("", "") };
    let holder = function.in_place_index().map_or("result".to_owned(), |index| format!("a{index}"));
    format!(
        "{} {} {start} let result = {callee}{}({}); {stop} {}",
        bindings(function.open_params(), entry),
        originals(function),
        entry.name,
        arguments(function.open_params(), entry),
        function
            .result_type()
            .map_or("drill_kit::Value::Null".to_owned(), |ty| to_value(ty, &holder))
    )
}

fn bindings(params: &[Param], entry: &SolutionFunction) -> String {
    let binding = |(position, (index, param)): (usize, (usize, &Param))| {
        let built = from_value(&param.ty, &format!("&args[{index}]"), (params, index));
        let class = param.row_class.as_ref().filter(|class| entry.takes(position, &class.name));
        format!("let mut a{index} = {built}{};\n", class.map(rows::conversion).unwrap_or_default())
    };
    Param::passed(params).enumerate().map(binding).collect()
}

/// Where the result must be a copy, the statement that notes the nodes of the arguments.
fn originals(function: &Function) -> String {
    let kind = function.result_type().and_then(Type::node_kind);
    let Some(kind) = kind.filter(|kind| kind.result.must_be_copy()) else { return String::new() };
    let of_kind = function.passed().filter(|(_, param)| param.ty == Type::Node(kind));
    let roots: String = of_kind.map(|(index, _)| format!("a{index}.clone(), ")).collect();
    format!("let originals = drill_kit::Reached::<{}>::from_roots(&[{roots}]);", kind.class)
}

fn arguments(params: &[Param], entry: &SolutionFunction) -> String {
    let argument = |(position, (index, param)): (usize, (usize, &Param))| {
        let borrow = entry.params.get(position).map_or("", |passing| passing.borrow);
        let adapted = match param.ty.item() {
            Some(Type::Str) if entry.takes(position, "str") => {
                ".iter().map(String::as_str).collect::<Vec<_>>()"
            }
            _ if param.ty == Type::Bits => " as _",
            _ => "",
        };
        format!("{borrow}a{index}{adapted}")
    };
    Param::passed(params).enumerate().map(argument).collect::<Vec<_>>().join(", ")
}

/// The expression that makes an argument of `value`, for the parameter at `index`.
fn from_value(ty: &Type, value: &str, (params, index): (&[Param], usize)) -> String {
    match ty {
        Type::Node(kind) if nodes::is_boxed(kind) => {
            format!("drill_kit::to_boxed::<{}>({value})", kind.class)
        }
        Type::Node(kind) => {
            let cycle = match *ty == Type::CYCLIC_LIST {
                true => format!(".with_cycle(&args[{}])", index + 1),
                false => String::new(),
            };
            let NodeKind { class, form, .. } = kind;
            format!(
                "drill_kit::to_shared::<{class}>(&drill_kit::WrittenForm::{form:?}.to_table({value}){cycle})"
            )
        }
        Type::TreeRef => {
            let tree = params.iter().position(|param| param.ty == Type::TREE).unwrap_or(0);
            format!("drill_kit::to_reference(&a{tree}, {value})")
        }
        Type::Array(item) | Type::List(item) if item.node_kind().is_some() => format!(
            "({value}).items().iter().map(|item| {}).collect::<Vec<_>>()",
            from_value(item, "item", (params, index))
        ),
        Type::Array(_)
        | Type::List(_)
        | Type::Int
        | Type::Long
        | Type::Bits
        | Type::Float
        | Type::Bool
        | Type::Char
        | Type::Str
        | Type::CyclePos => {
            format!("drill_kit::from_value::<{}>({value})", plain_type_name(ty))
        }
    }
}

fn to_value(ty: &Type, result: &str) -> String {
    match ty {
        Type::Node(kind) => nodes_to_value(kind, result),
        Type::TreeRef => format!("drill_kit::from_reference::<{}>({result})", NodeKind::TREE.class),
        Type::Bits => format!("drill_kit::Value::Int(i64::from({result}))"),
        Type::Str => format!("drill_kit::Value::Str(String::from({result}))"),
        Type::Array(item) | Type::List(item) if item.node_kind().is_some() => format!(
            "drill_kit::Value::List({result}.into_iter().map(|item| {}).collect())",
            to_value(item, "item")
        ),
        Type::Array(_)
        | Type::List(_)
        | Type::Int
        | Type::Long
        | Type::Float
        | Type::Bool
        | Type::Char
        | Type::CyclePos => {
            format!("drill_kit::into_value::<{}>({result})", plain_type_name(ty))
        }
    }
}

fn nodes_to_value(kind: &NodeKind, result: &str) -> String {
    let (class, form) = (kind.class, format!("drill_kit::WrittenForm::{:?}", kind.form));
    if nodes::is_boxed(kind) {
        format!("drill_kit::from_boxed::<{class}>({result})")
    } else if kind.result.must_be_copy() {
        let must_keep = kind.result.must_keep_original();
        format!("drill_kit::from_copy::<{class}>({form}, {result}, &originals, {must_keep})")
    } else {
        format!("drill_kit::from_shared::<{class}>({form}, {result})")
    }
}
