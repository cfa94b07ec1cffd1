//! Source code in colour. It uses the terminal's own palette, so it suits light and dark themes.

use super::output;
use super::style::{FAINT, paint, plain};
use anstyle::{AnsiColor, Style};
use std::sync::LazyLock;
use syntect::easy::ScopeRegionIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxSet};

/// The grammars backtrack, so generated or minified code stays plain.
const MOST_BYTES: usize = 20_000;
const LONGEST_LINE: usize = 400;

/// The first of these that a piece of code lies in gives its style.
const STYLES: [(&str, Style); 10] = [
    ("comment", FAINT),
    ("string", AnsiColor::Green.on_default()),
    ("constant", AnsiColor::Yellow.on_default()),
    ("keyword.operator.logical.python", AnsiColor::Magenta.on_default()),
    ("keyword.operator", Style::new()),
    ("keyword", AnsiColor::Magenta.on_default()),
    ("storage", AnsiColor::Magenta.on_default()),
    ("entity.name", Style::new().bold()),
    ("support.type", AnsiColor::Cyan.on_default()),
    ("support.function", AnsiColor::Cyan.on_default()),
];

static GRAMMARS: LazyLock<SyntaxSet> = LazyLock::new(SyntaxSet::load_defaults_nonewlines);

/// The styled lines of `code`. They are plain where `language` is unknown or colour is off.
pub(super) fn lines(code: &str, language: &str) -> Vec<String> {
    let is_usual = code.len() <= MOST_BYTES && code.lines().all(|line| line.len() <= LONGEST_LINE);
    let is_wanted = is_usual && !language.is_empty() && output::has_colour();
    let coloured = is_wanted.then(|| coloured(code, language)).flatten();
    coloured.unwrap_or_else(|| code.lines().map(plain).collect())
}

fn coloured(code: &str, language: &str) -> Option<Vec<String>> {
    let token = if matches!(language, "ts" | "typescript") { "js" } else { language };
    let mut parser = ParseState::new(GRAMMARS.find_syntax_by_token(token)?);
    let styles = STYLES.map(|(name, style)| (Scope::new(name).ok(), style));
    let mut open = ScopeStack::new();
    let line = |line: &str| {
        let mut styled = String::new();
        let changes = parser.parse_line(line, &GRAMMARS).ok()?;
        for (text, change) in ScopeRegionIterator::new(&changes, line) {
            open.apply(change).ok()?;
            let is_open = |scope: Scope| open.scopes.iter().any(|it| scope.is_prefix_of(*it));
            let found = styles.iter().find(|(scope, _)| scope.is_some_and(is_open));
            let style = found.filter(|_| !text.is_empty()).map(|(_, style)| *style);
            styled += &paint(style.unwrap_or_default(), text);
        }
        Some(styled)
    };
    code.lines().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_is_coloured_and_keeps_its_text() {
        for language in crate::lang::ALL {
            let code = language.info().scaffold;
            for token in [language.name(), language.extension()] {
                let styled = coloured(code, token).unwrap().join("\n");
                assert!(styled.contains("\x1b[35m"), "{token}: {styled:?}");
                let text = anstream::adapter::strip_str(&styled).to_string();
                assert_eq!(text, code.trim_end().replace('\t', "    "));
            }
        }
    }

    #[test]
    fn a_comment_ends_with_its_line_and_control_characters_stay_visible() {
        let lines = coloured("# \x1b[2J\nx", "python").unwrap();
        assert!(lines[0].contains(r"\u{1b}[2J") && lines[0].starts_with("\x1b[2m"), "{lines:?}");
        assert_eq!(lines[1], "x");
    }
}
