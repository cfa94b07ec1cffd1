//! Frees a file from its author's project and its own `main`. Every line keeps its number.

use super::outline;
use crate::lang::Job;
use crate::lang::approaches::line_at;
use crate::lang::outline::Token;
use crate::lang::redefinitions::{blank, definitions};
use std::ops::Range;

pub struct Detached {
    pub text: String,
    /// The headers, included in quotes, that were left out.
    pub headers: Vec<String>,
}

pub fn detach(text: &str) -> Detached {
    let tokens = outline(text).tokens;
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    let mut headers = Vec::new();
    let mut index = 0;
    while let Some(token) = tokens.get(index) {
        if let Some((range, header)) = quoted_include(text, &tokens[index..]) {
            edits.push((range, String::new()));
            headers.push(header.to_owned());
        } else if let Some(body) = main_body(&tokens[index..]) {
            // It may call helpers from the headers that were left out, and may lack a `return`.
            let inside = body[0].offset + 1..body[body.len() - 1].offset;
            let emptied = format!("throw;{}", directives_only(&text[inside.clone()]));
            edits.push((token.offset..token.offset, "drill_".to_owned()));
            index += tokens[index..].partition_point(|later| later.offset < inside.end);
            edits.push((inside, emptied));
        }
        index += 1;
    }
    let mut text = text.to_owned();
    for (range, replacement) in edits.into_iter().rev() {
        text.replace_range(range, &replacement);
    }
    Detached { text, headers }
}

/// Moves to the top each node or row class that the file uses before it defines it. `None` if there
/// is none.
pub fn supplied_classes_first(job: &Job) -> Option<String> {
    let (text, signature) = (&job.source.text, job.signature);
    let rows = signature.row_classes().into_iter().map(|class| class.name.as_str());
    let nodes = signature.supplied_node_classes().into_iter().map(|kind| kind.class);
    let (supplied, outline) =
        (Vec::from_iter(rows.chain(nodes.map(|name| -> &str { name }))), outline(text));
    let (mut moved, mut rest) = (String::new(), text.clone());
    for definition in definitions(text, &outline) {
        let (name, range) = (definition.name, definition.range);
        let mut before = outline.tokens.iter().take_while(|token| token.offset < range.start);
        if name.depth == 0 && supplied.contains(&name.text) && before.any(|it| it.text == name.text)
        {
            moved += &format!("#line {}\n{}\n", line_at(text, range.start), &text[range.clone()]);
            blank(&mut rest, range);
        }
    }
    (!moved.is_empty()).then(|| format!("{moved}#line 1\n{rest}"))
}

/// The `#include "header"` that `tokens` start with. The prelude has the standard ones anyway.
fn quoted_include<'a>(text: &'a str, tokens: &[Token]) -> Option<(Range<usize>, &'a str)> {
    let [hash @ Token { text: "#", .. }, word @ Token { text: "include", .. }, ..] = tokens else {
        return None;
    };
    let rest = &text[word.offset + word.text.len()..];
    let quoted = rest.trim_start_matches([' ', '\t']).strip_prefix('"')?;
    let (header, _) = quoted.lines().next()?.split_once('"')?;
    Some((hash.offset..text.len() - quoted.len() + header.len() + 1, header))
}

/// From brace to brace, where `tokens` start with the name in a definition of `main`.
fn main_body<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    let [Token { text: "main", depth: 0, .. }, Token { text: "(", .. }, ..] = tokens else {
        return None;
    };
    let body = &tokens[tokens.iter().position(|token| matches!(token.text, "{" | ";"))?..];
    let end = body.iter().position(|token| token.text == "}" && token.depth == 1)?;
    (body[0].text == "{").then(|| &body[..=end])
}

/// Keeps the line breaks, and any `#if` whose other end may lie outside.
fn directives_only(code: &str) -> String {
    let is_conditional = |line: &&str| {
        let directive = line.trim_start().strip_prefix('#').unwrap_or_default().trim_start();
        ["if", "el", "endif"].iter().any(|start| directive.starts_with(start))
    };
    let lines = code.split('\n').map(|line| Some(line).filter(is_conditional).unwrap_or_default());
    lines.collect::<Vec<_>>().join("\n")
}
