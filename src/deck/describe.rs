//! A card's constraints in words.

use super::param::Alphabet;
use super::{Card, Comparison, ItemUse, Param, Rule, Signature, Type};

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
            let needs_item = class
                .methods
                .iter()
                .filter(|it| matches!(it.items, Some(ItemUse::Removes | ItemUse::Reads)));
            let names = Vec::from_iter(needs_item.map(|method| format!("`{}`", method.name)));
            if !names.is_empty() {
                lines.push(format!("{}: never called while there are no items", names.join(", ")));
            }
            lines.extend(class.calls.iter().map(|span| format!("{span} calls")));
        }
        lines.extend(self.signature.supplied().map(|supplied| supplied.constraint()));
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
    parts.extend(param.text_len.iter().map(|span| format!("strings of {span} characters")));
    if !param.columns.is_empty() {
        let ranges = Vec::from_iter(param.columns.iter().map(ToString::to_string));
        parts.push(format!("values [{}]", ranges.join(", ")));
    }
    parts.extend(param.values.iter().map(|span| {
        if param.ty.depth() == 0 { span.to_string() } else { format!("values {span}") }
    }));
    parts.extend(param.alphabet.iter().map(|it| format!("made of {}", alphabet(it))));
    let stated = param.rules.iter().filter(|rule| match rule {
        Rule::Grid | Rule::Size => false,
        Rule::RowsDistinct => !param.has(Rule::RowsSorted),
        _ => true,
    });
    parts.extend(stated.map(|&stated| rule(stated, param).to_owned()));
    match param.ty {
        Type::TreeRef => parts.insert(0, "a node of the tree".to_owned()),
        Type::CyclePos => parts.push("-1, or the index that the tail links to".to_owned()),
        Type::Node(kind) => parts.extend(kind.constraint.map(str::to_owned)),
        Type::Int | Type::Long | Type::Bits | Type::Float | Type::Bool => {}
        Type::Char | Type::Str | Type::Array(_) | Type::List(_) => {}
    }
    (!parts.is_empty()).then(|| format!("`{}`{owner}: {}", param.name, parts.join(", ")))
}

/// By its runs of characters, since the order that it is written in only guides the generator.
pub(super) fn alphabet(alphabet: &Alphabet) -> String {
    let mut letters = alphabet.letters.clone();
    letters.sort_unstable();
    let spelled = |letter: &char| match letter.is_ascii_graphic() && *letter != '`' {
        true => format!("`{letter}`"),
        false if *letter == ' ' => "space".to_owned(),
        false => format!("U+{:04X}", u32::from(*letter)),
    };
    let run = |run: &[char]| match run {
        [' ', .., '~'] => vec!["printable ASCII characters".to_owned()],
        [first, _, _, .., last] => vec![format!("{} to {}", spelled(first), spelled(last))],
        _ => run.iter().map(spelled).collect(),
    };
    let runs = letters.chunk_by(|&one, &next| u32::from(one) + 1 == u32::from(next));
    // "`/` to `9`" would hide the digits, unless the run is so long that it plainly has everything.
    let by_kind = runs.flat_map(|run| {
        let is_long = run.len() > 90;
        run.chunk_by(move |one, next| is_long || one.is_alphanumeric() == next.is_alphanumeric())
    });
    let parts: Vec<String> = by_kind.flat_map(run).collect();
    parts.join(if parts.len() == 2 { " and " } else { " " })
}

/// What a type's length counts.
fn unit(ty: &Type) -> &'static str {
    match ty {
        Type::Str => "characters",
        Type::Array(_) | Type::List(_) => "items",
        Type::Node(_) => "nodes",
        Type::Int | Type::Long | Type::Bits | Type::Float | Type::Bool => "values",
        Type::Char | Type::CyclePos | Type::TreeRef => "values",
    }
}

pub(super) fn rule(rule: Rule, param: &Param) -> &'static str {
    let is_pair = param.inner_len.as_ref().is_some_and(|span| span.to_string() == "2");
    let is_strict = param.has(Rule::RowsDistinct);
    match rule {
        Rule::Grid => "rows of one length",
        Rule::Square => "as many columns as rows",
        Rule::Distinct if param.ty.depth() == 0 => "different from the parameter before it",
        Rule::Distinct if is_pair => "no pair twice",
        Rule::Distinct => "all different",
        Rule::Sorted => "in ascending order",
        Rule::Rotated => "in ascending order, then rotated",
        Rule::RowsSorted if is_pair && is_strict => "each pair's first is below its second",
        Rule::RowsSorted if is_pair => "each pair's first is at most its second",
        Rule::RowsSorted if is_strict => "strictly ascending within each row",
        Rule::RowsSorted => "ascending within each row",
        Rule::RowsDistinct if is_pair => "the two of a pair differ",
        Rule::RowsDistinct => "no repeat within each",
        Rule::Undirected => "no self-loop and no edge twice, in either direction",
        Rule::Directed => "no self-loop and no edge twice in the same direction",
        Rule::Rising => "greater in each call than in the one before",
        Rule::Unique => "different in each call",
        Rule::SearchTree => "a binary search tree with no repeated value",
        Rule::Size => "a size",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alphabet_is_told_by_its_runs() {
        let told = |written: &str| alphabet(&written.to_owned().try_into().unwrap());
        assert_eq!(told("1203-9"), "`0` to `9`");
        assert_eq!(told("a-z."), "`.` and `a` to `z`");
        assert_eq!(told("0-9*/"), "`*` `/` `0` to `9`");
        assert_eq!(told("()[]{}"), "`(` `)` `[` `]` `{` `}`");
        assert_eq!(told("a-zA-Z0-9 -~"), "printable ASCII characters");
        assert_eq!(told("a#\0-\u{ff}"), "U+0000 to U+00FF");
    }
}
