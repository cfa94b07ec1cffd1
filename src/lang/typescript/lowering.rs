//! Rewrites what Node's stripper refuses: parameter properties, enums, namespaces and `<T>x`.
//! The result is still TypeScript, with every line where it was.

use crate::lang::outline::{Outline, Token};
use std::ops::Range;

const MODIFIERS: [&str; 5] = ["public", "private", "protected", "readonly", "override"];

pub fn lower(text: &str) -> String {
    let mut file = Lowering { text, tokens: Vec::new(), edits: Vec::new() };
    file.read_tokens();
    for at in 0..file.tokens.len() {
        let is_declared = [at.wrapping_sub(1), at.wrapping_sub(2)].map(|at| file.word(at));
        let is_declared = matches!(is_declared, ["declare", _] | ["const", "declare"]);
        let opens_block = file.word(at + 2) == "{" && !is_declared;
        match file.word(at) {
            "constructor" if file.word(at + 1) == "(" => file.parameter_properties(at + 1),
            "enum" if opens_block => file.enumeration(at),
            "namespace" if opens_block && file.tokens[at].depth == 0 => file.namespace(at),
            "<" if file.starts_expression(at) => file.type_assertion(at),
            _ => None,
        };
    }
    file.edited()
}

struct Lowering<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
    /// Bytes, and what takes their place.
    edits: Vec<(Range<usize>, String)>,
}

/// A rewrite gives `None` where the code is not what it looked like, and leaves it to Node.
impl<'a> Lowering<'a> {
    /// Less those inside regular expressions, which an outline does not know.
    fn read_tokens(&mut self) {
        let mut skip_to = 0;
        for token in Outline::read(self.text, &super::INFO.syntax).tokens {
            if token.offset < skip_to {
                continue;
            }
            self.tokens.push(token);
            if token.text == "/" && self.starts_expression(self.tokens.len() - 1) {
                skip_to = token.offset + pattern_length(&self.text[token.offset..]);
                // It then reads as a value, and what follows as an operator.
                self.tokens.pop();
                self.tokens.push(Token { text: "0", offset: skip_to - 1, ..token });
            }
        }
    }

    /// `constructor(private x: T) {` becomes `constructor(x: T) { this.x = x;`.
    fn parameter_properties(&mut self, open: usize) -> Option<()> {
        let body = Some(self.closing(open)? + 1).filter(|&body| self.word(body) == "{")?;
        let calls_super = |&at: &usize| (self.word(at), self.word(at + 1)) == ("super", "(");
        let start = match (body..self.closing(body)?).find(calls_super) {
            Some(call) => self.closing(call + 1)?,
            None => body,
        };
        for Range { start: first, end } in self.items(open)? {
            let name = (first..end).find(|&at| !MODIFIERS.contains(&self.word(at)));
            let is_name = |&at: &usize| {
                at > first && matches!(self.word(at + 1), ":" | "?" | "=" | "," | ")")
            };
            let Some(name) = name.filter(is_name) else { continue };
            self.replace(first..name, "");
            self.append(start, format!("; this.{0} = {0};", self.word(name)));
        }
        Some(())
    }

    /// Each member becomes a call of `$add`, and a constant too if another member may name it.
    fn enumeration(&mut self, keyword: usize) -> Option<()> {
        let (name, open) = (self.word(keyword + 1), keyword + 2);
        let (members, close) = (self.items(open)?, self.closing(open)?);
        let first = keyword - usize::from(self.word(keyword.wrapping_sub(1)) == "const");
        let start = format!(
            "var {name} = {name} ?? {{}}; {{ const $enum = {name}; let $next = 0; \
             const $add = (key, value = $next) => {{ if (key === undefined) return; \
             if (typeof value === 'number') {{ $enum[value] = key; $next = value + 1; }} \
             return ($enum[key] = value); }};"
        );
        self.replace(first..open + 1, &start);
        for Range { start, end } in members {
            // A quoted key is no token, and needs no edit.
            let key = Some(self.word(start)).filter(|key| start < end && *key != "=");
            let is_named = |key: &&str| (end..close).any(|at| self.word(at) == *key);
            let constant = key.filter(is_named).map(|key| format!(" const {key} ="));
            self.append(start - 1, format!("{} $add(", constant.unwrap_or_default()));
            if let Some(key) = key {
                self.replace(start..start + 1, &format!("'{key}'"));
            }
            if let Some(equals) = (start..end).find(|&at| self.word(at) == "=") {
                self.replace(equals..equals + 1, ",");
            }
            self.replace(end..end + 1, if end == close { "); }" } else { ");" });
        }
        Some(())
    }

    /// Its contents move to the top level, where the entry is looked for. Its name still finds them.
    fn namespace(&mut self, keyword: usize) -> Option<()> {
        let (name, close) = (self.word(keyword + 1), self.closing(keyword + 2)?);
        let scope = format!("var {name} = new Proxy({{}}, {{ get: (...$) => eval($[1]) }});");
        self.replace(keyword..keyword + 3, &scope);
        for at in keyword + 3..close {
            if self.word(at) == "export" && self.word(at + 1).starts_with(char::is_alphabetic) {
                self.replace(at..at + 1, "");
            }
        }
        self.replace(close..close + 1, ";");
        Some(())
    }

    /// The same shape opens a generic arrow function, which does not need its `<T>` either.
    fn type_assertion(&mut self, open: usize) -> Option<()> {
        let mut depth = 0;
        let close = (open..self.tokens.len()).find(|&at| {
            let closes = self.word(at) == ">" && self.word(at.wrapping_sub(1)) != "=";
            depth += i32::from(self.word(at) == "<") - i32::from(closes);
            depth == 0
        })?;
        // With nothing before it, an object may read as a block.
        let may_be_block = matches!(self.word(open.wrapping_sub(1)), ">" | ";" | "{");
        let prefix = if may_be_block && self.word(close + 1) == "{" { "0 || " } else { " " };
        self.replace(open..close + 1, prefix);
        Some(())
    }

    /// Whether a value must come here, so that `<` and `/` are no operators.
    fn starts_expression(&self, at: usize) -> bool {
        let Some(before) = at.checked_sub(1) else { return true };
        let gap = &self.text[self.end_of(before)..self.tokens[at].offset];
        let follows_string = gap.trim_start().starts_with(['"', '\'', '`']);
        let earlier = self.word(before.wrapping_sub(1));
        let is_operator = |word: &str| word.len() == 1 && "(,=[:?&|^~*/%;{".contains(word);
        !follows_string
            && match self.word(before) {
                // Not after `i++`, `x!` or `List<T>`.
                sign @ ("+" | "-") => earlier != sign,
                "!" => is_operator(earlier) || matches!(earlier, "!" | "return"),
                ">" => earlier == "=" || gap.starts_with(' '),
                "<" => gap.starts_with(' '),
                "return" | "of" | "in" | "typeof" | "yield" => earlier != ".",
                word => is_operator(word),
            }
    }

    /// The tokens between the commas of the brackets that open here.
    fn items(&self, open: usize) -> Option<Vec<Range<usize>>> {
        let (close, mut items) = (self.closing(open)?, Vec::new());
        let (mut start, mut at) = (open + 1, open + 1);
        while at <= close {
            if at == close || self.word(at) == "," {
                items.push(start..at);
                start = at + 1;
            }
            at = 1 + if matches!(self.word(at), "(" | "[" | "{") { self.closing(at)? } else { at };
        }
        Some(items)
    }

    fn closing(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        (open..self.tokens.len()).find(|&at| {
            depth += i32::from(matches!(self.word(at), "(" | "[" | "{"));
            depth -= i32::from(matches!(self.word(at), ")" | "]" | "}"));
            depth == 0
        })
    }

    fn word(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    fn end_of(&self, at: usize) -> usize {
        self.tokens[at].offset + self.tokens[at].text.len()
    }

    fn replace(&mut self, tokens: Range<usize>, new: &str) {
        let bytes = self.tokens[tokens.start].offset..self.end_of(tokens.end - 1);
        let line_ends = "\n".repeat(self.text[bytes.clone()].matches('\n').count());
        self.edits.push((bytes, format!("{new}{line_ends}")));
    }

    fn append(&mut self, token: usize, new: String) {
        self.edits.push((self.end_of(token)..self.end_of(token), new));
    }

    /// An edit inside an earlier one is dropped with the text that it was for.
    fn edited(mut self) -> String {
        self.edits.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        let (mut edited, mut copied) = (String::new(), 0);
        for (bytes, new) in &self.edits {
            if bytes.start >= copied {
                edited.extend([&self.text[copied..bytes.start], new]);
                copied = bytes.end;
            }
        }
        edited + &self.text[copied..]
    }
}

/// Of the regular expression that starts `text`, with both slashes; 1 if it has no end.
fn pattern_length(text: &str) -> usize {
    let (mut is_escaped, mut is_in_class) = (false, false);
    let ends = |byte: u8| {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'[' | b']' => is_in_class = byte == b'[',
            b'/' => return !is_in_class,
            _ => {}
        }
        false
    };
    text.bytes().skip(1).take_while(|&byte| byte != b'\n').position(ends).map_or(1, |at| at + 2)
}

#[cfg(test)]
mod tests {
    use super::lower;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    #[test]
    fn what_only_looks_like_it_is_left_alone() {
        for text in [
            "if (i++ < n && m > 0 && x! < y && z > 0 && 'a' < s && s > 'b') f(1 << a, b >> 1);",
            "s.replace(/(<a>)[/](?<b>)/, '<c>') < n || n > m; // (<d>x)",
            "let m: Map<string, Array<number>> = new Map<string, Array<number>>();",
            "class A { constructor(m: Map<K, readonly V[]>, b: readonly T[], readonly: T) {} }",
            "declare enum A { B } declare const enum C { D } declare namespace E { let f; }",
        ] {
            assert_eq!(lower(text), text);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_text_keeps_its_lines(pieces in prop::collection::vec(prop::sample::select(&[
            "constructor(", "private ", "super(", "enum é {", "namespace N {", "const ", "é",
            "(", ")", "{", "}", "<", ">", "=", ",", "/", "'", "!", "\n", " ",
        ][..]), 0..40)) {
            let text = pieces.concat();
            prop_assert_eq!(lower(&text).matches('\n').count(), text.matches('\n').count());
        }
    }
}
