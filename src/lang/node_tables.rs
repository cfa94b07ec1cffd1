//! Between the written form of nodes, which the judge holds, and the node tables that a harness
//! builds and reads. docs/architecture.md describes the tables.

use super::Language;
use crate::deck::{Function, Links, NodeKind, Param, Signature, Type};
use crate::kit::{CopyCheck, IntoValue, Link, NodeTable, Value, link_to, wire};
use std::borrow::Cow;

const NO_LINK: Value = Value::Int(-1);

impl dyn Language {
    /// The encoded arguments of a case, as this language's harness takes them.
    pub fn input_for_harness<'a>(&self, signature: &Signature, input: &'a [u8]) -> Cow<'a, [u8]> {
        if self.takes_written_nodes() || signature.node_kinds().is_empty() {
            return input.into();
        }
        let mut args = wire::decode_trusted(input).into_items();
        if let Signature::Design(class) = signature {
            let calls = args.remove(0).into_items().into_iter().map(|call| {
                let mut parts = call.into_items();
                let params = parts[0].as_str().and_then(|name| class.params_of(name));
                let args = parts.split_off(1);
                parts.extend(arguments(params.unwrap_or_default(), args));
                Value::List(parts)
            });
            return wire::encode_list(&[Value::List(calls.collect())]).into();
        }
        wire::encode_list(&arguments(signature.params(), args)).into()
    }

    /// What the harness answered to `input`, with its nodes in their written form.
    pub fn answer_from_harness(&self, signature: &Signature, input: &[u8], answer: Value) -> Value {
        if self.takes_written_nodes() || signature.node_kinds().is_empty() {
            return answer;
        }
        let written = match (signature, answer) {
            (Signature::Design(class), Value::List(results)) => {
                let args = wire::decode_trusted(input).into_items();
                let result = |(call, result): (&Value, Value)| {
                    let method = call.items()[0].as_str().and_then(|name| class.method(name));
                    written(method.and_then(Function::result_type), result)
                };
                let results = args[0].items().iter().zip(results).map(result);
                results.collect::<Result<_, _>>().map(Value::List)
            }
            (_, answer) => written(signature.result_type(), answer),
        };
        written.unwrap_or_else(Value::Malformed)
    }
}

/// The arguments that the solution receives. A cycle's position becomes a link of its list.
fn arguments(params: &[Param], args: Vec<Value>) -> Vec<Value> {
    let mut passed = Vec::new();
    // A reference is an index among all the nodes of the call, in the order that they are built.
    let (mut built, mut first_tree) = (0, None);
    let mut args = args.into_iter();
    for param in params.iter().filter(|param| param.ty != Type::CyclePos) {
        let Some(value) = args.next() else { break };
        passed.push(if param.ty == Type::TreeRef {
            let index = |(start, tree): &(usize, NodeTable)| Some(start + tree.find(&value)?);
            link_value(first_tree.as_ref().and_then(index))
        } else {
            with_tables(&param.ty, value, &mut |kind, written| {
                let mut table = kind.form.to_table(written);
                if *kind == NodeKind::CYCLIC_LIST {
                    table = table.with_cycle(&args.next().unwrap_or(NO_LINK));
                }
                let (value, start) = (table_value(kind, &table), built);
                built += table.values.len();
                if *kind == NodeKind::TREE {
                    first_tree.get_or_insert((start, table));
                }
                value
            })
        });
    }
    passed
}

/// `value` with each linked structure in it replaced.
fn with_tables(
    ty: &Type,
    value: Value,
    table: &mut dyn FnMut(&NodeKind, &Value) -> Value,
) -> Value {
    match (ty.node_kind(), ty.item()) {
        (None, _) => value,
        (Some(kind), None) => table(kind, &value),
        (Some(_), Some(item)) => {
            let items = value.into_items().into_iter();
            Value::List(items.map(|each| with_tables(item, each, table)).collect())
        }
    }
}

/// `[values, links]`
fn table_value(kind: &NodeKind, table: &NodeTable) -> Value {
    let row = |links: &[Link]| Value::List(links.iter().copied().map(link_value).collect());
    let links = match kind.links {
        Links::Fields(_) => row(&table.links),
        Links::List(_) => {
            Value::List((0..table.values.len()).map(|node| row(table.links_of(node))).collect())
        }
    };
    Value::List(vec![Value::List(table.values.clone()), links])
}

fn link_value(link: Link) -> Value {
    link.map_or(NO_LINK, usize::into_value)
}

/// The error describes a structure that has no written form. What is not a list is left as it is,
/// for the judge to compare: a null, a referenced node's value, or a value of the wrong type.
fn written(ty: Option<&Type>, result: Value) -> Result<Value, String> {
    let nodes = ty.filter(|ty| *ty.innermost() != Type::TreeRef).and_then(Type::node_kind);
    match (nodes, ty.and_then(Type::item), result) {
        (Some(_), Some(item), Value::List(items)) => {
            let items = items.into_iter().map(|each| written(Some(item), each));
            items.collect::<Result<_, _>>().map(Value::List)
        }
        (Some(kind), None, Value::List(parts)) => {
            let (table, copy) = read_table(kind, parts)?;
            match kind.form.write(&table, copy) {
                Value::Malformed(description) => Err(description),
                written => Ok(written),
            }
        }
        (_, _, other) => Ok(other),
    }
}

/// Reads `[values, links, shares a node, changed the original]`. It comes from the solution's
/// process, so nothing about it is assumed.
fn read_table(kind: &NodeKind, parts: Vec<Value>) -> Result<(NodeTable, CopyCheck), String> {
    let improper = || format!("something that is not a proper {}", kind.type_name);
    let Ok([Value::List(values), Value::List(links), Value::Bool(shares), Value::Bool(changed)]) =
        <[Value; 4]>::try_from(parts)
    else {
        return Err(improper());
    };
    let count = values.len();
    let read = |links: &[Value]| Vec::from_iter(links.iter().map(|link| link_to(link, count)));
    if links.len() != count * kind.link_fields().len() {
        return Err(improper());
    }
    let table = match kind.links {
        Links::Fields(fields) => NodeTable::with_fields(values, read(&links), fields.len()),
        Links::List(field) if links.contains(&Value::Null) => {
            return Err(format!("a {} with a node whose `{field}` is null", kind.form.noun()));
        }
        Links::List(_) => {
            let mut table = NodeTable::default();
            for (value, row) in values.into_iter().zip(&links) {
                table.push(value, &read(row.items()));
            }
            table
        }
    };
    Ok((table, CopyCheck { shares_a_node: shares, changed_the_original: changed }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deck::{input_from_json, value_to_json};
    use serde_json::json;

    #[test]
    fn a_cycle_becomes_a_link_and_a_reference_counts_the_nodes_before_its_tree() {
        let types = ["CyclicList", "CyclePos", "TreeNode", "TreeRef"];
        let params = types.map(|ty| json!({ "name": ty, "type": ty }));
        let function = serde_json::from_value(json!({ "name": "f", "params": params })).unwrap();
        let signature = Signature::Function(function);
        let input = input_from_json(&signature, &json!([[7, 8], 0, [1, null, 2], 2])).unwrap();
        assert_eq!(
            value_to_json(&Value::List(arguments(signature.params(), input))),
            json!([[[7, 8], [1, 0]], [[1, 2], [-1, 1, -1, -1]], 3])
        );
    }

    #[test]
    fn a_table_that_no_harness_writes_is_refused() {
        let numbers = |numbers: &[i32]| numbers.to_vec().into_value();
        let no = Value::Bool(false);
        let too_few_links = Value::List(vec![numbers(&[1, 2]), numbers(&[1]), no.clone(), no]);
        for forged in [numbers(&[1, 2, 3, 4]), too_few_links] {
            assert_eq!(
                written(Some(&Type::TREE), forged),
                Err("something that is not a proper TreeNode".to_owned())
            );
        }
    }
}
