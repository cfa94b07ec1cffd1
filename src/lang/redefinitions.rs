//! Takes out the classes and functions that a file defines again further down. This is for the
//! languages with braces whose compilers refuse that.

use super::approaches::line_at;
use super::outline::{Outline, Token};
use std::ops::Range;

const TYPE_KEYWORDS: [&str; 4] = ["class", "struct", "record", "enum"];

/// A class or a function, with its body.
pub struct Definition<'a> {
    pub name: Token<'a>,
    /// In bytes, with any modifiers before it and any `;` after it.
    pub range: Range<usize>,
    /// The same for two that clash: where it is, its name, and its parameters' types.
    pub identity: String,
}

/// The text with only the last of each, and a warning for each. `None` unless one of `names` is
/// among them, since anything else that is defined twice is a mistake.
pub fn keep_last(
    text: &str,
    all: &[Definition],
    names: &[String],
) -> Option<(String, Vec<String>)> {
    let (mut kept, mut warnings, mut has_entry) = (text.to_owned(), Vec::new(), false);
    let mut removed_to = 0;
    for definition in all {
        let same: Vec<_> = all.iter().filter(|it| it.identity == definition.identity).collect();
        let last = same[same.len() - 1];
        if definition.range == last.range || definition.range.start < removed_to {
            continue;
        }
        removed_to = definition.range.end;
        blank(&mut kept, definition.range.clone());
        let name = definition.name.text;
        has_entry |= names.iter().any(|wanted| wanted.eq_ignore_ascii_case(name));
        let (times, line) = (same.len(), line_at(text, last.name.offset));
        let warning =
            format!("{name} is defined {times} times; the last one, on line {line}, counts.");
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }
    has_entry.then_some((kept, warnings))
}

/// Keeps every offset and every line.
pub fn blank(text: &mut String, range: Range<usize>) {
    let space = |byte| if byte == b'\n' { '\n' } else { ' ' };
    let spaces: String = text[range.clone()].bytes().map(space).collect();
    text.replace_range(range, &spaces);
}

/// In the order written, outside any function's body.
pub fn definitions<'a>(text: &str, outline: &Outline<'a>) -> Vec<Definition<'a>> {
    let mut found = Vec::new();
    collect(text, &outline.tokens, "", &mut found);
    found
}

fn collect<'a>(text: &str, mut tokens: &[Token<'a>], scope: &str, found: &mut Vec<Definition<'a>>) {
    const DEEPEST: usize = 16;
    // The branches of an `#if` do not clash.
    let mut branch = 0;
    while let [first, second, ..] = tokens
        && first.depth < DEEPEST
    {
        if first.text == "#" && second.text != "[" {
            branch += usize::from(matches!(second.text, "else" | "elif"));
            let end = text[first.offset..].find('\n').map_or(text.len(), |at| first.offset + at);
            tokens = &tokens[tokens.partition_point(|token| token.offset < end)..];
            continue;
        }
        if matches!(first.text, "public" | "private" | "protected") && second.text == ":" {
            tokens = &tokens[2..];
            continue;
        }
        let Some(open) = tokens.iter().position(|token| matches!(token.text, "{" | ";")) else {
            return;
        };
        if tokens[open].text == ";" {
            tokens = &tokens[open + 1..];
            continue;
        }
        let closes = |token: &Token| token.text == "}" && token.depth == first.depth + 1;
        let Some(close) = tokens.iter().position(closes).filter(|&close| close > open) else {
            return;
        };
        let last = close + usize::from(tokens.get(close + 1).is_some_and(|it| it.text == ";"));
        let (header, body) = (&tokens[..open], &tokens[open + 1..close]);
        let (name, parameters) = (name_in(header), parameter_types(header));
        let own_name =
            name.map_or_else(|| header.iter().map(|it| it.text).collect(), |it| it.text.to_owned());
        let identity =
            format!("{scope}/{branch}/{own_name}{}", parameters.as_deref().unwrap_or(""));
        let range = first.offset..tokens[last].offset + 1;
        found.extend(name.map(|name| Definition { name, range, identity: identity.clone() }));
        if parameters.is_none() {
            collect(text, body, &identity, found);
        }
        tokens = &tokens[last + 1..];
    }
}

/// `None` for a namespace, a module or an `impl`, which may be opened again.
fn name_in<'a>(header: &[Token<'a>]) -> Option<Token<'a>> {
    let of_function = header.windows(2).find(|pair| pair[0].text == "fn").map(|pair| pair[1]);
    let of_type = || header.windows(2).rfind(|pair| TYPE_KEYWORDS.contains(&pair[0].text));
    let before_parameters = || header.get(parameters_start(header)?.checked_sub(1)?).copied();
    of_function.or_else(before_parameters).or_else(|| Some(of_type()?[1]))
}

/// The index of the `(` that opens them, as against one of an annotation or an attribute.
fn parameters_start(header: &[Token]) -> Option<usize> {
    (2..header.len())
        .find(|&at| header[at].text == "(" && !matches!(header[at - 2].text, "@" | "["))
}

/// `None` for anything but a function. Rust has no overloads, so there the name alone tells.
fn parameter_types(header: &[Token]) -> Option<String> {
    if header.iter().any(|token| token.text == "fn") {
        return Some("()".to_owned());
    }
    let parameters = &header[parameters_start(header)?..];
    let is_name = |pair: &[Token]| {
        matches!(pair[1].text, "," | ")") && !matches!(pair[0].text, "(" | "&" | "*" | ">" | "]")
    };
    Some(parameters.windows(2).filter(|pair| !is_name(pair)).map(|pair| pair[0].text).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::named;

    fn kept(text: &str) -> Option<String> {
        let all = named("cpp").unwrap().definitions(text);
        let (kept, _) = keep_last(text, &all, &["f".to_owned()])?;
        Some(kept.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn an_overload_stays_and_a_redefinition_goes() {
        assert_eq!(
            kept("struct S { public: int f(int a) {1} int f(long a) {2} int f(int b) {3} };")
                .unwrap(),
            "struct S { public: int f(long a) {2} int f(int b) {3} };"
        );
    }

    #[test]
    fn helpers_namespaces_and_branches_are_left_alone() {
        assert_eq!(kept("int g() {} int g() {} int f() {}"), None);
        assert_eq!(kept("namespace a { int f() {} } namespace b { int f() {} }"), None);
        assert_eq!(kept("#if A\nint f() {}\n#else\nint f() {}\n#endif"), None);
    }
}
