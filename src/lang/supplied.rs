//! How a file uses the function that the judge supplies, and where it keeps a stub of its own.

use super::edits::Edit;
use super::outline::{Outline, Token};
use crate::deck::{Signature, Supplied};
use std::ops::Range;

/// In JavaScript, the function that takes the supplied one and returns the entry.
pub const FACTORY: &str = "solution";

/// What a starter says above its stub.
pub fn stub_comment(supplied: &Supplied) -> String {
    format!("The judge supplies {}. This stub is only for your editor.", supplied.name)
}

impl Outline<'_> {
    /// What this file calls the supplied function. Beside the usual name, another is a helper's.
    pub fn name_of(&self, supplied: &Supplied) -> String {
        let mut names = supplied.names().into_iter().flat_map(|name| self.spellings(name));
        let used = names.find(|name| self.tokens.iter().any(|token| token.text == name));
        used.unwrap_or_else(|| supplied.name.clone())
    }

    /// [`FACTORY`], if the file has one that takes the card's supplied function. The name alone
    /// is far too common to tell a card by.
    pub fn factory_for(&self, signature: &Signature) -> Option<String> {
        let name = self.name_of(signature.supplied()?);
        let takes_it = |at: usize| {
            let after = self.tokens[at + 1..].iter().map(|token| token.text);
            let mut words = after.skip_while(|word| matches!(*word, "=" | "function" | "("));
            self.tokens[at].text == FACTORY && words.next() == Some(&name)
        };
        (0..self.tokens.len()).any(takes_it).then(|| FACTORY.to_owned())
    }
}

/// A function of one parameter, in the syntax that C++ and Java share.
pub struct Stub<'a> {
    /// What is between its parentheses, and the closing one.
    param: &'a [Token<'a>],
    /// Between its braces, in bytes. `None` for a mere declaration.
    pub body: Option<Range<usize>>,
}

impl<'a> Stub<'a> {
    /// The one whose name is the token at `at`, unless that is a call.
    pub fn read(tokens: &'a [Token<'a>], at: usize) -> Option<Stub<'a>> {
        let (before, name, rest) = (tokens[..at].last()?, tokens[at], tokens.get(at + 2..)?);
        let close = rest.iter().position(|token| token.text == ")")?;
        let (param, rest) = rest.split_at(close + 1);
        let end = rest.iter().position(|token| matches!(token.text, "{" | ";" | "=" | ")"))?;
        let is_declared = tokens[at + 1].text == "("
            && (before.is_word() || before.text == ":")
            && !matches!(before.text, "return" | "else" | "case" | "switch" | "assert" | "yield")
            && param.len() > 1
            && param.iter().all(|token| !matches!(token.text, "," | "("));
        let closes = |token: &&Token| token.text == "}" && token.depth == name.depth + 1;
        let body = match rest[end].text {
            "{" => Some(rest[end].offset + 1..rest[end..].iter().find(closes)?.offset),
            _ => None,
        };
        is_declared.then_some(Stub { param, body })
    }

    /// The edits that make its body hand its argument to `callee`.
    pub fn forwarded_to(&self, callee: &str) -> Vec<Edit> {
        let (Some(body), [.., last, close]) = (&self.body, self.param) else { return Vec::new() };
        let is_named = self.param.len() > 2
            && last.is_word()
            && !matches!(last.text, "int" | "long" | "unsigned");
        let argument = if is_named { last.text } else { "drill_argument" };
        let naming = (!is_named).then(|| (close.offset..close.offset, format!(" {argument}")));
        let call = format!(" return {callee}((int) {argument}); ");
        naming.into_iter().chain([(body.clone(), call)]).collect()
    }
}
