//! Inputs and answers as card.toml writes them: TOML, with builders for what is too long to type.

use super::{Signature, formula, json};
use crate::kit::{Dice, IntoValue, Tree, Value};
use serde_json::Value as Json;

/// The most items or characters that the builders of one case may make.
const MOST_BUILT: usize = 900_000;
/// What a formula calls the index of each enclosing `repeat`, from the outermost.
const INDEX_NAMES: [&str; 2] = ["i", "j"];

pub fn input(signature: &Signature, written: &toml::Table) -> Result<Vec<Value>, String> {
    Expansion::new(None, 0).input(signature, written)
}

/// An input whose text may hold formulas in `n`.
pub fn input_of_size(
    signature: &Signature,
    written: &toml::Table,
    n: usize,
    seed: u64,
) -> Result<Vec<Value>, String> {
    Expansion::new(Some(n as i64), seed).input(signature, written)
}

pub fn output(
    signature: &Signature,
    input: &[Value],
    written: &toml::Value,
) -> Result<Value, String> {
    json::output_from_json(signature, input, &Expansion::new(None, 0).expand(written)?)
}

struct Expansion {
    budget: usize,
    /// Without it, no text is a formula.
    n: Option<i64>,
    indexes: Vec<i64>,
    dice: Dice,
}

impl Expansion {
    fn new(n: Option<i64>, seed: u64) -> Expansion {
        Expansion { budget: MOST_BUILT, n, indexes: Vec::new(), dice: Dice::new(seed) }
    }

    fn input(
        &mut self,
        signature: &Signature,
        written: &toml::Table,
    ) -> Result<Vec<Value>, String> {
        if let (Signature::Design(_), Some(calls), 1) =
            (signature, written.get("calls"), written.len())
        {
            return json::input_from_json(signature, &names_and_arguments(self.expand(calls)?)?);
        }
        let parts = written.iter().map(|(name, part)| Ok((name.clone(), self.expand(part)?)));
        json::input_from_json(signature, &Json::Object(parts.collect::<Result<_, String>>()?))
    }

    fn expand(&mut self, written: &toml::Value) -> Result<Json, String> {
        Ok(match written {
            toml::Value::Array(items) => {
                items.iter().map(|item| self.expand(item)).collect::<Result<_, _>>()?
            }
            toml::Value::Table(builder) => self.build(builder)?,
            toml::Value::String(text) if let Some(number) = self.formula(text) => number.into(),
            plain => serde_json::to_value(plain).map_err(|error| error.to_string())?,
        })
    }

    /// Digits alone are text.
    fn formula(&self, text: &str) -> Option<i64> {
        let n = self.n.filter(|_| text.contains(char::is_alphabetic))?;
        formula::evaluate(text, |name| match name {
            "n" => Some(n),
            _ => self.indexes.get(INDEX_NAMES.iter().position(|it| *it == name)?).copied(),
        })
    }

    fn number(&mut self, written: &toml::Value, key: &str) -> Result<i64, String> {
        self.expand(written)?.as_i64().ok_or_else(|| match self.n {
            Some(_) => format!("`{key}` must be a whole number, or a formula such as \"2*n - 1\""),
            None => format!("`{key}` must be a whole number"),
        })
    }

    fn build(&mut self, builder: &toml::Table) -> Result<Json, String> {
        let mut keys: Vec<&str> = builder.keys().map(String::as_str).collect();
        keys.sort_unstable();
        let text =
            |key: &str| builder[key].as_str().ok_or_else(|| format!("`{key}` must be a string"));
        let times = builder.get("times").map(|times| self.number(times, "times")).transpose()?;
        let times = times.unwrap_or(0).max(0) as usize;
        match keys[..] {
            ["repeat", "times"] => self.repeat(&builder["repeat"], times),
            ["text", "times"] => {
                self.spend(times.saturating_mul(text("text")?.len().max(1)))?;
                Ok(text("text")?.repeat(times).into())
            }
            ["letters", "times"] => {
                let letters = Vec::from_iter(text("letters")?.chars());
                self.spend(times)?;
                let drawn = (0..times).filter_map(|_| letters.get(self.dice.below(letters.len())));
                Ok(String::from_iter(drawn).into())
            }
            ["random"] | ["random", "times"] => {
                let Some([least, most]) = builder["random"].as_array().map(Vec::as_slice) else {
                    return Err("`random` must be [least, most]".to_owned());
                };
                let (least, most) = (self.number(least, "random")?, self.number(most, "random")?);
                if keys.len() == 1 {
                    return Ok(self.dice.long(least, most).into());
                }
                self.spend(times)?;
                Ok((0..times).map(|_| self.dice.long(least, most)).collect())
            }
            ["from", "to"] | ["from", "step", "to"] => self.range(builder),
            ["join" | "zip" | "shuffle" | "balanced" | "left_chain" | "right_chain"] => {
                let mut items = list(self.expand(&builder[keys[0]])?)?;
                match keys[0] {
                    "join" => join(items),
                    "zip" => zip(items),
                    "balanced" => balanced(&items),
                    "shuffle" => {
                        self.dice.shuffle(&mut items);
                        Ok(items.into())
                    }
                    side => Ok(chain(items, side == "left_chain")),
                }
            }
            _ => Err(format!(
                "{{ {} }} is no builder; use repeat, text or letters with times; from and to; or random, join, zip, shuffle, balanced, left_chain or right_chain",
                keys.join(", ")
            )),
        }
    }

    /// Each item is built afresh, so it may be random or rest on its index.
    fn repeat(&mut self, item: &toml::Value, times: usize) -> Result<Json, String> {
        let mut items = Vec::new();
        for index in 0..times {
            let before = self.budget;
            self.indexes.push(index as i64);
            let built = self.expand(item)?;
            self.indexes.pop();
            // The item's own builders have paid for their part.
            self.spend(weight(&built).saturating_sub(before - self.budget))?;
            items.push(built);
        }
        Ok(items.into())
    }

    fn range(&mut self, builder: &toml::Table) -> Result<Json, String> {
        let (from, to) =
            (self.number(&builder["from"], "from")?, self.number(&builder["to"], "to")?);
        let step = builder.get("step").map(|step| self.number(step, "step")).transpose()?;
        let step = step.unwrap_or(1).unsigned_abs().max(1);
        let count = (from.abs_diff(to) / step).saturating_add(1);
        self.spend(count as usize)?;
        let stride = if to < from { -i128::from(step) } else { step.into() };
        Ok((0..count).map(|index| (i128::from(from) + stride * i128::from(index)) as i64).collect())
    }

    fn spend(&mut self, amount: usize) -> Result<(), String> {
        self.budget = (self.budget.checked_sub(amount))
            .ok_or_else(|| format!("this case unfolds into more than {MOST_BUILT} items"))?;
        Ok(())
    }
}

fn join(parts: Vec<Json>) -> Result<Json, String> {
    if let Some(texts) = parts.iter().map(Json::as_str).collect::<Option<Vec<_>>>() {
        return Ok(texts.concat().into());
    }
    Ok(parts.into_iter().map(list).collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
}

fn zip(columns: Vec<Json>) -> Result<Json, String> {
    let columns = columns.into_iter().map(list).collect::<Result<Vec<_>, _>>()?;
    let rows = columns.iter().map(Vec::len).min().unwrap_or(0);
    let row = |row: usize| columns.iter().map(|column| column[row].clone()).collect::<Json>();
    Ok((0..rows).map(row).collect())
}

fn chain(values: Vec<Json>, is_left: bool) -> Json {
    let mut values = values.into_iter();
    let root = values.next();
    let slots =
        values.flat_map(|value| if is_left { [value, Json::Null] } else { [Json::Null, value] });
    root.into_iter().chain(slots).collect()
}

/// The complete tree that has these values in order.
fn balanced(values: &[Json]) -> Result<Json, String> {
    let child = |node: usize| Some(node).filter(|node| *node < values.len());
    let children = (0..values.len()).map(|node| [child(2 * node + 1), child(2 * node + 2)]);
    let mut tree = Tree { values: vec![0; values.len()], children: children.collect() };
    for (node, value) in tree.inorder().into_iter().zip(values) {
        let number = value.as_i64().and_then(|number| number.try_into().ok());
        tree.values[node] = number.ok_or_else(|| format!("a tree cannot hold {value}"))?;
    }
    Ok(json::value_to_json(&tree.into_value()))
}

/// Calls that are each a name and then arguments, as the two lists of a class's input.
fn names_and_arguments(calls: Json) -> Result<Json, String> {
    let split = |call| {
        let mut parts = list(call)?.into_iter();
        Ok((parts.next().unwrap_or_default(), parts.collect::<Json>()))
    };
    let (names, arguments): (Vec<Json>, Vec<Json>) =
        list(calls)?.into_iter().map(split).collect::<Result<_, String>>()?;
    Ok(vec![Json::from(names), arguments.into()].into())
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

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn built(n: Option<i64>, written: &str) -> Result<Json, String> {
        Expansion::new(n, 0).expand(&written.parse().unwrap())
    }

    #[test]
    fn formulas_know_the_size_and_each_enclosing_index() {
        let grid = "{ repeat = { repeat = '10*i + j', times = 'n' }, times = 'n - 1' }";
        assert_eq!(built(Some(3), grid), Ok(json!([[0, 1, 2], [10, 11, 12]])));
        assert_eq!(built(Some(3), "['n', '12', 'i', 'null']"), Ok(json!([3, "12", "i", "null"])));
        assert_eq!(built(None, "['n']"), Ok(json!(["n"])));
    }

    #[test]
    fn a_balanced_tree_has_its_values_in_order() {
        assert_eq!(
            built(None, "{ balanced = { from = 1, to = 6 } }"),
            Ok(json!([4, 2, 6, 1, 3, 5]))
        );
    }

    #[test]
    fn each_repeat_is_drawn_afresh_and_counts_towards_the_limit() {
        let rows = built(None, "{ repeat = { random = [0, 9], times = 9 }, times = 2 }").unwrap();
        assert_ne!(rows[0], rows[1]);
        let endless = "{ repeat = { repeat = 1, times = 0 }, times = 9_000_000_000 }";
        assert!(built(None, endless).unwrap_err().contains("more than"));
    }
}
