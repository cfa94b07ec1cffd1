//! A card's constraints in words.

use super::{Card, Comparison, Param, Rule, Signature, Type};

impl Card {
    /// One line of Markdown for each parameter, then the card's own promises.
    pub fn constraints(&self) -> Vec<String> {
        let mut lines: Vec<String> =
            self.signature.params().iter().filter_map(|param| sentence(param, "")).collect();
        if let Signature::Design(class) = &self.signature {
            lines.extend(class.params.iter().filter_map(|param| sentence(param, "")));
            for method in &class.methods {
                lines.extend(
                    method
                        .params
                        .iter()
                        .filter_map(|param| sentence(param, &format!(" of `{}`", method.name))),
                );
            }
            lines.extend(class.calls.iter().map(|span| format!("{span} calls")));
        }
        lines.extend(self.assumes.iter().cloned());
        match &self.compare {
            Comparison::AnyOrder(levels) if levels == &[1] => {
                lines.push("The answer's items may come in any order".to_owned())
            }
            Comparison::AnyOrder(levels) if levels.contains(&1) => lines.push(
                "The answer's lists, and the items in each, may come in any order".to_owned(),
            ),
            Comparison::AnyOrder(_) => {
                lines.push("Within each list of the answer, any order will do".to_owned())
            }
            Comparison::Exact | Comparison::Checker => {}
        }
        lines
    }
}

fn sentence(param: &Param, owner: &str) -> Option<String> {
    let mut parts = Vec::new();
    if let Some(span) = &param.len {
        parts.push(format!("{span} {}", if param.is_grid() { "rows" } else { unit(&param.ty) }));
    }
    match (&param.inner_len, param.ty.item()) {
        (Some(span), _) if param.is_grid() => parts.push(format!("{span} columns")),
        (Some(span), Some(item)) => parts.push(format!("each of {span} {}", unit(item))),
        _ => {}
    }
    parts.extend(param.total_len.map(|most| format!("at most {most} in all")));
    parts.extend(param.values.iter().map(|span| {
        if param.ty.depth() == 0 { span.to_string() } else { format!("values {span}") }
    }));
    parts.extend(
        param
            .alphabet
            .iter()
            .map(|alphabet| format!("characters `[{}]`", printable(&alphabet.written))),
    );
    let stated = param.rules.iter().filter(|rule| !matches!(rule, Rule::Grid | Rule::Size));
    parts.extend(stated.map(|&stated| rule(stated, param).to_owned()));
    match param.ty {
        Type::TreeRef => parts.insert(0, "a node of the tree".to_owned()),
        Type::CyclePos => parts.push("-1, or the index that the tail links to".to_owned()),
        Type::GraphNode => parts.push("connected, with no loop and no repeated edge".to_owned()),
        _ => {}
    }
    (!parts.is_empty()).then(|| format!("`{}`{owner}: {}", param.name, parts.join(", ")))
}

fn printable(text: &str) -> String {
    text.chars()
        .map(|letter| {
            if letter.is_control() {
                letter.escape_default().to_string()
            } else {
                letter.to_string()
            }
        })
        .collect()
}

fn unit(ty: &Type) -> &'static str {
    match ty {
        Type::Str => "characters",
        Type::Array(_) | Type::List(_) => "items",
        _ => "nodes",
    }
}

pub(super) fn rule(rule: Rule, param: &Param) -> &'static str {
    match rule {
        Rule::Grid => "rows of one length",
        Rule::Square => "as many columns as rows",
        Rule::Distinct if param.ty.depth() == 0 => "different from the one before",
        Rule::Distinct => "all different",
        Rule::Sorted => "in ascending order",
        Rule::Rotated => "in ascending order, then rotated",
        Rule::RowsSorted => "ascending within each",
        Rule::RowsDistinct => "no repeat within each",
        Rule::Undirected => "no loop and no edge twice, in either direction",
        Rule::SearchTree => "a binary search tree with no repeated value",
        Rule::Size => "a size",
    }
}
