//! A signature as data, for the harnesses that find and call a solution at run time.

use crate::deck::{Function, Param, Signature};
use crate::kit::{IntoValue, Value, wire};
use anyhow::Result;
use std::path::Path;

pub const FILE: &str = "signature.bin";

/// Writes `[kind, class names, constructor's types, functions]`, where a function is
/// `[names, parameter types, result type or null, index of the in-place parameter or null]`.
pub fn write(signature: &Signature, folder: &Path) -> Result<()> {
    let kind = match signature {
        Signature::Function(_) => "function",
        Signature::Design(_) => "design",
        Signature::RoundTrip(_) => "round-trip",
    };
    let spec = [
        Value::Str(kind.to_owned()),
        signature.class_names().into_value(),
        types(signature.class().map_or(&[], |class| &class.params)),
        Value::List(signature.functions().iter().map(function).collect()),
    ];
    Ok(std::fs::write(folder.join(FILE), wire::encode_list(&spec))?)
}

fn function(function: &Function) -> Value {
    Value::List(vec![
        function.names().into_value(),
        types(&function.params),
        function.result_type().map_or(Value::Null, |ty| Value::Str(ty.to_string())),
        function.in_place_index().map_or(Value::Null, usize::into_value),
    ])
}

fn types(params: &[Param]) -> Value {
    Value::List(params.iter().map(|param| Value::Str(param.ty.to_string())).collect())
}
