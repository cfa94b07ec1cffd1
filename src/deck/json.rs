//! Inputs and answers as JSON, written as on LeetCode.

use super::{Class, Param, Signature, Type};
use crate::kit::{Call, FromValue, IntoValue, Tree, Value, WrittenForm};
use serde_json::{Value as Json, json};

pub fn value_to_json(value: &Value) -> Json {
    match value {
        Value::Null => Json::Null,
        Value::Bool(truth) => json!(truth),
        Value::Int(number) => json!(number),
        Value::Float(number) if number.is_finite() => json!(number),
        Value::Float(number) => json!(number.to_string()),
        Value::Char(letter) => json!(letter),
        Value::Str(text) => json!(text),
        Value::Malformed(description) => json!(format!("<{description}>")),
        Value::List(items) => items.iter().map(value_to_json).collect(),
    }
}

/// An object with a key a parameter; for a design card, `operations` and `arguments`.
pub fn input_to_json(signature: &Signature, input: &[Value]) -> Json {
    if let Signature::Design(_) = signature {
        let calls = input[0].items().iter().filter_map(|call| call.items().split_first());
        let (names, args): (Vec<Json>, Vec<Json>) = calls
            .map(|(name, args)| {
                (value_to_json(name), args.iter().map(value_to_json).collect::<Json>())
            })
            .unzip();
        return json!({ "operations": names, "arguments": args });
    }
    let parts = signature.params().iter().zip(input);
    Json::Object(parts.map(|(param, value)| (param.name.clone(), value_to_json(value))).collect())
}

/// [`input_to_json`] as text. A large input is spared the tree, which takes many times its memory.
pub fn input_to_text(signature: &Signature, input: &[Value]) -> String {
    fn text(value: &Value) -> String {
        match value {
            Value::List(items) => {
                format!("[{}]", items.iter().map(text).collect::<Vec<_>>().join(","))
            }
            leaf => value_to_json(leaf).to_string(),
        }
    }
    if let Signature::Design(_) = signature {
        return input_to_json(signature, input).to_string();
    }
    let parts = signature
        .params()
        .iter()
        .zip(input)
        .map(|(param, value)| format!("{}:{}", json!(param.name), text(value)));
    format!("{{{}}}", parts.collect::<Vec<_>>().join(","))
}

/// Takes what [`input_to_json`] writes, the bare value of a lone parameter, or the values in order.
pub fn input_from_json(signature: &Signature, written: &Json) -> Result<Vec<Value>, String> {
    let params = signature.params();
    match (signature, written) {
        (Signature::Design(class), _) => Ok(vec![calls_from_json(class, written)?]),
        (_, Json::Object(parts)) => {
            if let Some(stray) =
                parts.keys().find(|name| params.iter().all(|param| param.name != **name))
            {
                return Err(format!(
                    "`{stray}` is not a parameter; the input has {}",
                    names(params)
                ));
            }
            let part = |param: &Param| {
                argument(
                    param,
                    parts.get(&param.name).ok_or(format!("`{}` is missing", param.name))?,
                )
            };
            params.iter().map(part).collect()
        }
        (_, bare) if params.len() == 1 => Ok(vec![argument(&params[0], bare)?]),
        (_, in_order) => arguments(params, in_order),
    }
}

pub(super) fn output_from_json(
    signature: &Signature,
    input: &[Value],
    written: &Json,
) -> Result<Value, String> {
    let Signature::Design(class) = signature else {
        return signature.result_type().map_or(Ok(Value::Null), |ty| parse_as(ty, written));
    };
    let calls = Vec::<Call>::from_value(&input[0]);
    let results = written.as_array().filter(|results| results.len() == calls.len());
    let results = results.ok_or("the output needs one entry for each operation")?;
    let result = |(call, written): (&Call, &Json)| {
        class
            .method(&call.name)
            .and_then(|method| method.returns.as_ref())
            .map_or(Ok(Value::Null), |ty| parse_as(ty, written))
    };
    calls.iter().zip(results).map(result).collect::<Result<_, _>>().map(Value::List)
}

fn calls_from_json(class: &Class, written: &Json) -> Result<Value, String> {
    let part = |name: &str, place: usize| {
        written.get(name).or(written.get(place)).and_then(Json::as_array)
    };
    let both = part("operations", 0)
        .zip(part("arguments", 1))
        .filter(|(names, args)| names.len() == args.len());
    let (names, args) =
        both.ok_or("the input needs `operations` and `arguments`, two lists of one length")?;
    let call = |(name, args): (&Json, &Json)| {
        let params = name.as_str().and_then(|name| class.params_of(name));
        let params = params.ok_or(format!("{name} is not an operation of {}", class.name))?;
        Ok(Call {
            name: name.as_str().unwrap_or_default().to_owned(),
            args: arguments(params, args)?,
        }
        .into_value())
    };
    names.iter().zip(args).map(call).collect::<Result<_, String>>().map(Value::List)
}

fn arguments(params: &[Param], written: &Json) -> Result<Vec<Value>, String> {
    let values = written.as_array().filter(|values| values.len() == params.len());
    let values =
        values.ok_or_else(|| format!("{} should hold {}", brief(written), names(params)))?;
    params.iter().zip(values).map(|(param, value)| argument(param, value)).collect()
}

fn argument(param: &Param, written: &Json) -> Result<Value, String> {
    parse_as(&param.ty, written).map_err(|cause| format!("`{}`: {cause}", param.name))
}

fn names(params: &[Param]) -> String {
    if params.is_empty() {
        return "nothing".to_owned();
    }
    params.iter().map(|param| format!("`{}`", param.name)).collect::<Vec<_>>().join(", ")
}

fn parse_as(ty: &Type, written: &Json) -> Result<Value, String> {
    let mismatch = || format!("{} is not of type {ty}", brief(written));
    let list = |each: &dyn Fn(&Json) -> Result<Value, String>| {
        written
            .as_array()
            .ok_or_else(mismatch)?
            .iter()
            .map(each)
            .collect::<Result<_, _>>()
            .map(Value::List)
    };
    let plain = match ty {
        Type::Array(item) | Type::List(item) => return list(&|entry| parse_as(item, entry)),
        Type::Node(kind) => {
            let nodes = list(&|item| written_node(kind.form, item))?;
            if *ty != Type::TREE {
                return Ok(nodes);
            }
            // People may leave nulls at the end.
            let tree = Tree::from_value(&nodes).into_value();
            if tree.length() != nodes.length() {
                return Err(format!("{} has a node with no parent", brief(written)));
            }
            Some(tree)
        }
        Type::Long => written.as_i64().map(Value::Int),
        Type::Int | Type::Bits | Type::CyclePos | Type::TreeRef => {
            written.as_i64().filter(|&number| i32::try_from(number).is_ok()).map(Value::Int)
        }
        Type::Float => written.as_f64().map(Value::Float),
        Type::Bool => written.as_bool().map(Value::Bool),
        Type::Str => written.as_str().map(|text| Value::Str(text.to_owned())),
        Type::Char => written.as_str().and_then(|text| text.parse().ok()).map(Value::Char),
    };
    plain.ok_or_else(mismatch)
}

/// One item of a linked structure.
fn written_node(form: WrittenForm, written: &Json) -> Result<Value, String> {
    // TOML has no null, so cards spell it as a string.
    let number = |slot: &Json| match form.has_nulls() && (slot.is_null() || slot == "null") {
        true => Ok(Value::Null),
        false => parse_as(&Type::Int, slot),
    };
    if !form.has_rows() {
        return number(written);
    }
    let row =
        written.as_array().ok_or_else(|| format!("{} is not of type int[]", brief(written)))?;
    row.iter().map(number).collect::<Result<_, _>>().map(Value::List)
}

/// JSON cut short where it is long.
pub fn brief(written: &Json) -> String {
    let text = written.to_string();
    match text.char_indices().nth(72) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text,
    }
}
