//! Between the written form of nodes, which the judge holds, and the node tables that a harness
//! builds and reads. docs/architecture.md describes the tables.

use super::Language;
use crate::deck::{Function, Links, NodeKind, Param, Signature, Type};
use crate::kit::{CopyCheck, FromValue, IntoValue, NodeTable, Value, encode_link, link_to, wire};
use std::borrow::Cow;

impl dyn Language {
    /// The encoded arguments of a case, as this language's harness takes them.
    pub fn input_for_harness<'a>(&self, signature: &Signature, input: &'a [u8]) -> Cow<'a, [u8]> {
        if self.takes_written_nodes() || !signature.has_nodes() {
            return input.into();
        }
        let (args, mut out) = (wire::decode_trusted(input).into_items(), Vec::new());
        let Signature::Design(class) = signature else {
            write_call(&[], signature.params(), &args, &mut out);
            return out.into();
        };
        wire::start_list(1, &mut out);
        wire::start_list(args[0].items().len(), &mut out);
        for call in args[0].items() {
            let (name, args) = call.items().split_at(1);
            let params = name[0].as_str().and_then(|name| class.params_of(name));
            write_call(name, params.unwrap_or_default(), args, &mut out);
        }
        out.into()
    }

    /// What the harness answered to `input`, with its nodes in their written form.
    pub fn answer_from_harness(&self, signature: &Signature, input: &[u8], answer: Value) -> Value {
        if self.takes_written_nodes() || !signature.has_nodes() {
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

/// Writes a list of `lead` and then the arguments that the solution receives. It goes straight to
/// bytes, since a large table would take many times the memory and the time as a `Value`.
fn write_call(lead: &[Value], params: &[Param], args: &[Value], out: &mut Vec<u8>) {
    wire::start_list(lead.len() + Param::passed(params).count(), out);
    lead.iter().for_each(|value| wire::write(value, out));
    // A reference is an index among all the nodes of the call, in the order that they are built.
    let (mut built, mut first_tree) = (0, None::<(usize, Vec<i32>)>);
    for (index, param) in Param::passed(params) {
        if param.ty == Type::TreeRef {
            let wanted = i32::from_value(&args[index]);
            let link = first_tree.as_ref().and_then(|(start, values)| {
                Some(start + values.iter().position(|&value| value == wanted)?)
            });
            wire::write(&encode_link(link).into_value(), out);
            continue;
        }
        write_argument(&param.ty, &args[index], out, &mut |kind, written, out| {
            let mut table = kind.form.to_table(written);
            if *kind == NodeKind::CYCLIC_LIST {
                table = table.with_cycle(&args[index + 1]);
            }
            write_table(kind, &table, out);
            let start = built;
            built += table.values.len();
            if *kind == NodeKind::TREE {
                first_tree.get_or_insert((start, table.values));
            }
        });
    }
}

/// Leaves each linked structure in `value` to `write_nodes`.
fn write_argument(
    ty: &Type,
    value: &Value,
    out: &mut Vec<u8>,
    write_nodes: &mut impl FnMut(&NodeKind, &Value, &mut Vec<u8>),
) {
    match (ty.node_kind(), ty.item()) {
        (None, _) => wire::write(value, out),
        (Some(kind), None) => write_nodes(kind, value, out),
        (Some(_), Some(item)) => {
            wire::start_list(value.items().len(), out);
            value.items().iter().for_each(|each| write_argument(item, each, out, write_nodes));
        }
    }
}

/// Writes `[values, links]`.
fn write_table(kind: &NodeKind, table: &NodeTable<i32>, out: &mut Vec<u8>) {
    wire::start_list(2, out);
    wire::write_ints(&table.values, out);
    match kind.links {
        Links::Fields(_) => wire::write_ints(table.encoded_links(), out),
        Links::List(_) => {
            wire::start_list(table.values.len(), out);
            (0..table.values.len())
                .for_each(|node| wire::write_ints(table.encoded_links_of(node), out));
        }
    }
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
fn read_table(kind: &NodeKind, parts: Vec<Value>) -> Result<(NodeTable<Value>, CopyCheck), String> {
    let improper = || format!("something that is not a proper {}", kind.type_name);
    let Ok([Value::List(values), Value::List(links), Value::Bool(shares), Value::Bool(changed)]) =
        <[Value; 4]>::try_from(parts)
    else {
        return Err(improper());
    };
    let count = values.len();
    let read = |link: &Value| link_to(link, count);
    if links.len() != count * kind.link_fields().len() {
        return Err(improper());
    }
    let table = match kind.links {
        Links::Fields(fields) => {
            NodeTable::with_fields(values, links.iter().map(read), fields.len())
        }
        Links::List(field) if links.contains(&Value::Null) => {
            return Err(format!("a {} with a node whose `{field}` is null", kind.form.noun()));
        }
        Links::List(_) => {
            let mut table = NodeTable::default();
            for (value, row) in values.into_iter().zip(&links) {
                table.push(value, &Vec::from_iter(row.items().iter().map(read)));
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
        let mut bytes = Vec::new();
        write_call(&[], signature.params(), &input, &mut bytes);
        assert_eq!(
            value_to_json(&wire::decode_trusted(&bytes)),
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
