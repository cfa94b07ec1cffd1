//! The imports that a file writes, and those that it leaves to LeetCode.

use super::declarations::{Declaration, File};
use crate::lang::outline::Token;
use std::ops::Range;

/// The standard packages that need no import.
const IMPLICIT: &str = "bufio bytes cmp container/heap container/list container/ring errors fmt \
    index/suffixarray io iter log maps math math/big math/bits math/cmplx math/rand os reflect \
    regexp runtime runtime/debug slices sort strconv strings sync sync/atomic time unicode \
    unicode/utf8 unsafe";

#[derive(Clone)]
pub struct Import {
    /// What the code calls it, or `.` where it uses the members' bare names.
    pub name: String,
    pub path: String,
}

impl Import {
    fn new(alias: Option<&str>, path: &str) -> Import {
        let is_version =
            |part: &&str| part.strip_prefix('v').is_some_and(|it| it.parse::<u8>().is_ok());
        let name = alias.or_else(|| path.rsplit('/').find(|part| !is_version(part)));
        Import { name: name.unwrap_or_default().to_owned(), path: path.to_owned() }
    }

    /// Whether these tokens may use it. A variable of the same name can look alike.
    pub fn seems_used_in(&self, tokens: &[Token]) -> bool {
        let is_member = |(at, three): (usize, &[Token])| {
            (three[0].text, three[1].text) == (&self.name, ".")
                && three[2].text.starts_with(char::is_uppercase)
                && !is_field(tokens, at)
        };
        tokens.windows(3).enumerate().any(is_member)
    }
}

/// Whether a `.` comes before, and not the `...` of a parameter.
fn is_field(tokens: &[Token], at: usize) -> bool {
    matches!(&tokens[..at], [.., owner, dot] if dot.text == "." && owner.text != ".")
}

pub fn implicit() -> impl Iterator<Item = Import> {
    IMPLICIT.split(' ').map(|path| Import::new(None, path))
}

/// The imports of an `import` declaration, and the bytes that it takes. `None` if it is not whole.
pub fn written(file: &File, declaration: &Declaration) -> Option<(Vec<Import>, Range<usize>)> {
    let Declaration { tokens, range, .. } = declaration;
    let mut paths = file.outline.strings.iter().filter(|path| range.contains(&path.offset));
    let (paths, end): (Vec<&Token>, usize) = if tokens.get(1).is_some_and(|it| it.text == "(") {
        let bracket = tokens[2..].iter().find(|token| matches!(token.text, "(" | ")"));
        let end = bracket.filter(|bracket| bracket.text == ")")?.offset + 1;
        (paths.filter(|path| path.offset < end).collect(), end)
    } else {
        let path =
            paths.next().filter(|path| !file.text[range.start..path.offset].contains('\n'))?;
        (vec![path], path.offset + path.text.len())
    };
    let import = |path: &Token| {
        let before = tokens[1..].iter().rfind(|token| token.offset < path.offset);
        let alias = before.filter(|token| {
            let gap = &file.text[token.offset + token.text.len()..path.offset];
            (token.is_word() || token.text == ".") && gap.trim().is_empty()
        });
        Import::new(alias.map(|token| token.text), path.text.trim_matches(['"', '`']))
    };
    Some((paths.into_iter().map(import).collect(), range.start..end))
}
