//! A signature as data, for the harnesses that find and call a solution at run time.

use crate::deck::{Answer, Function, Links, NodeKind, Param, RowClass, Signature, Supplied, Type};
use crate::kit::{IntoValue, Value, wire};
use anyhow::Result;
use std::path::Path;

pub const FILE: &str = "signature.bin";

pub fn write(signature: &Signature, node_classes: Value, folder: &Path) -> Result<()> {
    Ok(std::fs::write(folder.join(FILE), wire::encode(&describe(signature, node_classes)))?)
}

/// `[kind, class names, constructor's types, functions, node types, node classes,
/// row classes, supplied function or null]`. A row class is `[name, fields]`.
/// `node_classes` is the language's own: what its harness needs to define the supplied classes.
pub fn describe(signature: &Signature, node_classes: Value) -> Value {
    let kind = match signature {
        Signature::Function(_) => "function",
        Signature::Design(_) => "design",
        Signature::RoundTrip(_) => "round-trip",
    };
    let used = signature.node_kinds();
    let node_types = Type::all_named().into_iter().filter_map(|ty| {
        ty.node_kind().filter(|kind| used.contains(kind)).map(|kind| node_type(&ty, kind))
    });
    Value::List(vec![
        Value::Str(kind.to_owned()),
        signature.class_names().into_value(),
        passed_types(signature.class().map_or(&[], |class| &class.params)),
        Value::List(signature.functions().iter().map(function).collect()),
        Value::List(node_types.collect()),
        node_classes,
        Value::List(signature.row_classes().into_iter().map(row_class).collect()),
        signature.supplied().map_or(Value::Null, supplied),
    ])
}

/// `[names, parameter types, result type or null, index of the in-place parameter or null]`
fn function(function: &Function) -> Value {
    let in_place =
        function.passed().position(|(index, _)| Some(index) == function.in_place_index());
    Value::List(vec![
        function.names().into_value(),
        passed_types(function.open_params()),
        function.result_type().map_or(Value::Null, |ty| Value::Str(ty.to_string())),
        in_place.map_or(Value::Null, usize::into_value),
    ])
}

fn passed_types(params: &[Param]) -> Value {
    Value::List(Param::passed(params).map(|(_, param)| Value::Str(passed_type(param))).collect())
}

/// Rows that may be objects go by their class's name, as in `Interval[]`.
fn passed_type(param: &Param) -> String {
    match (&param.row_class, &param.ty) {
        (Some(class), Type::List(_)) => format!("list<{}>", class.name),
        (Some(class), _) => format!("{}[]", class.name),
        (None, ty) => ty.to_string(),
    }
}

/// `[names, parameter, answers below, at and above the secret, most calls, exit code for more]`.
/// The secret comes last among a case's arguments.
fn supplied(supplied: &Supplied) -> Value {
    let answer = |answer| match answer {
        Answer::Bool(truth) => Value::Bool(truth),
        Answer::Int(number) => number.into_value(),
    };
    Value::List(vec![
        supplied.names().into_value(),
        Value::Str(supplied.param.clone()),
        Value::List(supplied.answers().map(answer).into()),
        Value::Int(supplied.most_calls.into()),
        Supplied::EXIT_CODE.into_value(),
    ])
}

fn row_class(class: &RowClass) -> Value {
    Value::List(vec![Value::Str(class.name.clone()), class.fields.clone().into_value()])
}

/// `[type name, class, value field, link fields, whether the one link field is a list,
/// whether it is a reference to one node, whether a result must be a copy,
/// whether the original must stay as it was]`
fn node_type(ty: &Type, kind: &NodeKind) -> Value {
    let text = |text: &str| Value::Str(text.to_owned());
    Value::List(vec![
        text(&ty.to_string()),
        text(kind.class),
        text(kind.value_field),
        Value::List(kind.link_fields().iter().copied().map(text).collect()),
        Value::Bool(matches!(kind.links, Links::List(_))),
        Value::Bool(*ty == Type::TreeRef),
        Value::Bool(kind.result.must_be_copy()),
        Value::Bool(kind.result.must_keep_original()),
    ])
}
