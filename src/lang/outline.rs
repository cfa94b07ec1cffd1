//! What a file defines and mentions, outside its comments and strings. This reads tokens only,
//! because a file with a syntax error must still find its card and get the compiler's message.

use std::collections::HashSet;

pub struct Syntax {
    pub line_comment: &'static str,
    pub block_comments: BlockComments,
    /// How strings open and close, longest opening first.
    pub quotes: &'static [(&'static str, &'static str)],
    /// Whether nesting is by indentation rather than by braces.
    pub is_indented: bool,
    /// Keywords that the name of a definition follows.
    pub definers: &'static [&'static str],
    /// Whether `name(...) {` defines `name`.
    pub defines_by_body: bool,
    /// Whether `name = ...` defines `name`.
    pub defines_by_assignment: bool,
    /// Whether those two may be `name(...): Type {` and `name: Type = ...`.
    pub has_types_after_colons: bool,
}

impl Syntax {
    /// Go alone has methods after a receiver, raw strings in backquotes, and names that a capital
    /// letter exports.
    fn is_go(&self) -> bool {
        self.definers.contains(&"func")
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum BlockComments {
    None,
    Flat,
    Nested,
}

/// A word or a punctuation mark.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// In bytes, from the start of the file.
    pub offset: usize,
    /// Open braces, or the line's indentation.
    pub depth: usize,
}

impl Token<'_> {
    pub fn is_word(&self) -> bool {
        self.text.starts_with(is_word)
    }
}

pub struct Outline<'a> {
    pub tokens: Vec<Token<'a>>,
    /// With their quotes.
    pub strings: Vec<Token<'a>>,
    exports_by_capital: bool,
    /// Indexes of the tokens that name a definition.
    definitions: Vec<usize>,
    comments: Vec<&'a str>,
}

impl<'a> Outline<'a> {
    pub fn read(text: &'a str, syntax: &Syntax) -> Outline<'a> {
        let (mut tokens, mut strings, mut comments) = (Vec::new(), Vec::new(), Vec::new());
        let (mut rest, mut depth) = (text, 0usize);
        while let Some(first) = rest.chars().next() {
            let length = if let Some(length) = comment_length(rest, syntax) {
                comments.push(&rest[..length]);
                length
            } else if let Some(length) = string_length(rest, syntax) {
                strings.push(Token {
                    text: &rest[..length],
                    offset: text.len() - rest.len(),
                    depth,
                });
                length
            } else if first.is_whitespace() {
                if first == '\n' && syntax.is_indented {
                    depth = rest[1..].bytes().take_while(|byte| b" \t".contains(byte)).count();
                }
                first.len_utf8()
            } else {
                let word = rest.find(|letter| !is_word(letter)).unwrap_or(rest.len());
                let length = word.max(first.len_utf8());
                tokens.push(Token {
                    text: &rest[..length],
                    offset: text.len() - rest.len(),
                    depth,
                });
                match first {
                    '{' if !syntax.is_indented => depth += 1,
                    '}' if !syntax.is_indented => depth = depth.saturating_sub(1),
                    _ => {}
                }
                length
            };
            rest = &rest[length..];
        }
        let definitions =
            (0..tokens.len()).filter(|&index| is_definition(&tokens, index, syntax)).collect();
        Outline { tokens, strings, exports_by_capital: syntax.is_go(), definitions, comments }
    }

    /// The id in the first `drill: ID` comment.
    pub fn card_comment(&self) -> Option<&'a str> {
        self.comments.iter().flat_map(|comment| comment.lines()).find_map(|line| {
            let said = line.trim_start_matches(|letter| !is_word(letter)).strip_prefix("drill:")?;
            let mut words = said.trim_end_matches(['*', '/', ' ']).split_whitespace();
            words.next().filter(|_| words.next().is_none())
        })
    }

    pub fn defined_names(&self) -> HashSet<&'a str> {
        self.definitions().map(|token| token.text).collect()
    }

    /// The ways in which this language may write a card's name.
    pub fn spellings(&self, name: String) -> impl Iterator<Item = String> + use<> {
        let exported = self.exports_by_capital.then(|| capitalised(&name));
        [name].into_iter().chain(exported)
    }

    /// The token that names each definition, in the order written.
    pub fn definitions(&self) -> impl Iterator<Item = Token<'a>> {
        self.definitions.iter().map(|&index| self.tokens[index])
    }

    /// Every word in the definitions of `names`, and in the definitions that those words name.
    pub fn reach(&self, names: &[String]) -> HashSet<&'a str> {
        const MOST_ROUNDS: usize = 8;
        let mut reached = HashSet::new();
        for _ in 0..MOST_ROUNDS {
            let mut covered_to = 0;
            for (position, &start) in self.definitions.iter().enumerate() {
                let text = self.tokens[start].text;
                if start >= covered_to
                    && (reached.contains(text) || names.iter().any(|name| name == text))
                {
                    covered_to = self.end_of_definition(position);
                    reached.extend(self.tokens[start..covered_to].iter().map(|token| token.text));
                }
            }
        }
        reached
    }

    /// At the next definition that is no deeper. A parameter with a default does not count.
    fn end_of_definition(&self, position: usize) -> usize {
        let start = self.definitions[position];
        let mut open = 0;
        let ends = |&at: &usize| {
            let Token { text, depth, .. } = self.tokens[at];
            open += i32::from(text == "(") - i32::from(text == ")");
            open <= 0
                && depth <= self.tokens[start].depth
                && self.definitions.binary_search(&at).is_ok()
        };
        (start + 1..self.tokens.len()).find(ends).unwrap_or(self.tokens.len())
    }
}

pub fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn comment_length(text: &str, syntax: &Syntax) -> Option<usize> {
    if text.starts_with(syntax.line_comment) {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    if syntax.block_comments == BlockComments::None || !text.starts_with("/*") {
        return None;
    }
    let (mut open, mut at) = (1, 2);
    while open > 0 && at < text.len() {
        (open, at) = match text.as_bytes()[at..] {
            [b'*', b'/', ..] => (open - 1, at + 2),
            [b'/', b'*', ..] if syntax.block_comments == BlockComments::Nested => {
                (open + 1, at + 2)
            }
            _ => (open, at + 1),
        };
    }
    Some(at)
}

fn string_length(text: &str, syntax: &Syntax) -> Option<usize> {
    let Some((open, close)) = syntax.quotes.iter().find(|(open, _)| text.starts_with(open)) else {
        // Where ' opens no string it opens a character, unless it marks a lifetime or groups digits.
        let mut letters = text.strip_prefix('\'')?.chars();
        let first = letters.next()?;
        let escaped = if first == '\\' { letters.next()?.len_utf8() } else { 0 };
        return (letters.next()? == '\'').then_some(2 + first.len_utf8() + escaped);
    };
    let (bytes, has_escapes) =
        (text.as_bytes(), open == close && !(syntax.is_go() && *open == "`"));
    // An unclosed quote must not swallow the file. Only where ' is a quote do strings end with their line.
    let ends_with_line = matches!(*open, "'" | "\"") && syntax.quotes.contains(&("'", "'"));
    let mut at = open.len();
    while at < bytes.len() && !(ends_with_line && bytes[at] == b'\n') {
        if bytes[at..].starts_with(close.as_bytes()) {
            return Some(at + close.len());
        }
        at += if has_escapes && bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at.min(bytes.len()))
}

fn is_definition(tokens: &[Token], index: usize, syntax: &Syntax) -> bool {
    const LONGEST_HEADER: usize = 200;
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    let before = text(index.wrapping_sub(1));
    // In `f = function g(x) {`, the definition is `f`'s. `a.b = function g(x) {` has only `g`.
    let is_assigned = |keyword: usize| {
        syntax.definers.contains(&text(keyword)) && text(keyword.wrapping_sub(1)) == "="
    };
    let is_second_name = is_assigned(index.wrapping_sub(1)) && text(index.wrapping_sub(4)) != ".";
    if !text(index).starts_with(is_word) || before == "." || is_assigned(index) || is_second_name {
        return false;
    }
    if syntax.has_types_after_colons && matches!(before, ":" | "|") {
        return false;
    }
    // As against a call before the `:` of a conditional or of a `case`.
    let may_have_result_type = syntax.has_types_after_colons
        && (before.starts_with(is_word) || matches!(before, "{" | "}" | ";" | ")" | "]"))
        && !matches!(before, "new" | "case" | "await" | "typeof");
    let has_body = || {
        let mut open = 0;
        let closing = (index + 1..index + LONGEST_HEADER).find(|&at| {
            open += i32::from(text(at) == "(") - i32::from(text(at) == ")");
            open == 0
        });
        closing.is_some_and(|at| {
            matches!(text(at + 1), "{" | "const" | "noexcept" | "throws")
                || (text(at + 1), text(at + 2)) == ("-", ">")
                || (may_have_result_type && text(at + 1) == ":")
        })
    };
    let follows_receiver = before == ")" && text(index + 1) == "(" && tokens[index].depth == 0;
    syntax.definers.contains(&before)
        || (syntax.is_go() && follows_receiver && text(index) != "func")
        || (syntax.defines_by_assignment
            && text(index + 1) == "="
            && !matches!(text(index + 2), "=" | ">"))
        || (syntax.defines_by_body && text(index + 1) == "(" && has_body())
}

#[cfg(test)]
mod tests {
    use crate::lang::named;

    #[test]
    fn comments_and_strings_define_nothing() {
        let rust = "/* /* fn a() {} */ fn b() {} */ fn c<'x>(q: &'x str) { ('\"', \"fn d()\", r#\"\" fn e\"#); } fn f() {}";
        assert_eq!(named("rust").unwrap().outline(rust).defined_names(), ["c", "f"].into());
        let python = "# def a():\n'''\ndef b(): 'x'\n'''\ndef c(): return 'def d'\n";
        assert_eq!(named("python").unwrap().outline(python).defined_names(), ["c"].into());
    }

    #[test]
    fn reach_follows_calls_through_helpers() {
        let text = "def a():\n    b()\ndef b():\n    c()\ndef c():\n    pass\ndef d():\n    a()\n";
        let reach = named("python").unwrap().outline(text).reach(&["a".to_owned()]);
        assert!(reach.contains("c") && !reach.contains("d"));
    }

    #[test]
    fn reach_passes_over_a_definitions_own_header() {
        for (language, text) in [
            ("python", "def a(x=0):\n    b()\ndef d():\n    c()"),
            ("javascript", "var a = function (x = 0) { b(); }; var d = () => c();"),
            ("javascript", "var a = function again(x) { b(); }; function d() { c(); }"),
            ("javascript", "const a = x => b(x), d = x => c(x);"),
            ("typescript", "const a: F = (x: T): U => b(x); const d: T | null = c();"),
            ("typescript", "class S { a(x: T): U { return x ? b(x) : 0; } d(): U { c(); } }"),
        ] {
            let reach = named(language).unwrap().outline(text).reach(&["a".to_owned()]);
            assert!(reach.contains("b") && !reach.contains("c"), "{text}");
        }
    }

    #[test]
    fn only_a_bare_id_ties_a_file_to_a_card() {
        let card = |text| named("rust").unwrap().outline(text).card_comment();
        assert_eq!(card("/* drill: some-card */"), Some("some-card"));
        assert_eq!(card("// drill: do this again tomorrow"), None);
        assert_eq!(card("const A: &str = \"// drill: some-card\";"), None);
    }
}
