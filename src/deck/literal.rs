//! Inputs and answers as card.toml writes them: TOML, with builders for what is too long to type.

use super::{Signature, json};
use crate::kit::Value;
use serde_json::Value as Json;

/// The most items or characters that the builders of one case may make.
const MOST_BUILT: usize = 900_000;

pub fn input(signature: &Signature, written: &toml::Table) -> Result<Vec<Value>, String> {
    let mut budget = MOST_BUILT;
    let parts = written.iter().map(|(name, part)| Ok((name.clone(), expand(part, &mut budget)?)));
    json::input_from_json(signature, &Json::Object(parts.collect::<Result<_, String>>()?))
}

pub fn output(
    signature: &Signature,
    input: &[Value],
    written: &toml::Value,
) -> Result<Value, String> {
    json::output_from_json(signature, input, &expand(written, &mut { MOST_BUILT })?)
}

fn expand(written: &toml::Value, budget: &mut usize) -> Result<Json, String> {
    Ok(match written {
        toml::Value::Array(items) => {
            items.iter().map(|item| expand(item, budget)).collect::<Result<_, _>>()?
        }
        toml::Value::Table(builder) => build(builder, budget)?,
        plain => serde_json::to_value(plain).map_err(|error| error.to_string())?,
    })
}

fn build(builder: &toml::Table, budget: &mut usize) -> Result<Json, String> {
    let mut keys: Vec<&str> = builder.keys().map(String::as_str).collect();
    keys.sort_unstable();
    let number =
        |key: &str| builder[key].as_integer().ok_or(format!("`{key}` must be a whole number"));
    let mut part = |key: &str| expand(&builder[key], budget);
    match keys[..] {
        ["repeat", "times"] => {
            let (item, times) = (part("repeat")?, number("times")?.max(0) as usize);
            spend(budget, times.saturating_mul(weight(&item)))?;
            Ok(vec![item; times].into())
        }
        ["text", "times"] => {
            let (text, times) = (
                builder["text"].as_str().ok_or("`text` must be a string")?,
                number("times")?.max(0) as usize,
            );
            spend(budget, times.saturating_mul(text.len().max(1)))?;
            Ok(text.repeat(times).into())
        }
        ["from", "to"] | ["from", "step", "to"] => {
            let (from, to) = (number("from")?, number("to")?);
            let step = if builder.contains_key("step") {
                number("step")?.unsigned_abs().max(1)
            } else {
                1
            };
            let count = (from.abs_diff(to) / step).saturating_add(1);
            spend(budget, count as usize)?;
            let stride = if to < from { -i128::from(step) } else { step.into() };
            Ok((0..count)
                .map(|index| (i128::from(from) + stride * i128::from(index)) as i64)
                .collect())
        }
        ["join"] => {
            let parts = list(part("join")?)?;
            if let Some(texts) = parts.iter().map(Json::as_str).collect::<Option<Vec<_>>>() {
                return Ok(texts.concat().into());
            }
            Ok(parts.into_iter().map(list).collect::<Result<Vec<_>, _>>()?.concat().into())
        }
        ["zip"] => {
            let columns =
                list(part("zip")?)?.into_iter().map(list).collect::<Result<Vec<_>, _>>()?;
            let rows = columns.iter().map(Vec::len).min().unwrap_or(0);
            Ok((0..rows)
                .map(|row| columns.iter().map(|column| column[row].clone()).collect::<Json>())
                .collect())
        }
        [side @ ("left_chain" | "right_chain")] => {
            let mut values = list(part(side)?)?.into_iter();
            let root = values.next();
            let slots = values.flat_map(|value| {
                if side == "left_chain" { [value, Json::Null] } else { [Json::Null, value] }
            });
            Ok(root.into_iter().chain(slots).collect())
        }
        _ => Err(format!(
            "{{ {} }} is no builder; use repeat and times, text and times, from and to, join, zip, left_chain or right_chain",
            keys.join(", ")
        )),
    }
}

fn list(part: Json) -> Result<Vec<Json>, String> {
    match part {
        Json::Array(items) => Ok(items),
        other => Err(format!("a builder needs a list where it has {other}")),
    }
}

fn weight(item: &Json) -> usize {
    match item {
        Json::Array(items) => 1 + items.iter().map(weight).sum::<usize>(),
        Json::String(text) => text.len().max(1),
        _ => 1,
    }
}

fn spend(budget: &mut usize, amount: usize) -> Result<(), String> {
    *budget = budget
        .checked_sub(amount)
        .ok_or(format!("this case unfolds into more than {MOST_BUILT} items"))?;
    Ok(())
}
