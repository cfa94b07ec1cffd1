//! The top-level declarations of a Go file. This reads tokens only, so it takes any text.

use crate::lang::approaches::line_at;
use crate::lang::outline::{Outline, Token};
use crate::lang::redefinitions::Definition;
use std::ops::Range;

pub struct File<'a> {
    pub text: &'a str,
    pub outline: Outline<'a>,
    pub declarations: Vec<Declaration<'a>>,
}

pub struct Declaration<'a> {
    /// From its keyword up to the next declaration's.
    pub tokens: Vec<Token<'a>>,
    /// The same, in bytes.
    pub range: Range<usize>,
    pub names: Vec<Token<'a>>,
    /// The type that a method belongs to.
    pub receiver: Option<&'a str>,
}

impl<'a> File<'a> {
    pub fn read(text: &'a str, outline: Outline<'a>) -> File<'a> {
        let tokens = &outline.tokens;
        let (mut starts, mut open) = (Vec::new(), 0usize);
        for (at, token) in tokens.iter().enumerate() {
            match token.text {
                "(" => open += 1,
                ")" => open = open.saturating_sub(1),
                _ if open > 0 || token.depth > 0 => {}
                "package" | "import" | "type" | "var" | "const" => starts.push(at),
                // Otherwise it is a function's type, or a function without a name.
                "func"
                    if starts_statement(text, tokens, at) && name_at(&tokens[at..]).is_some() =>
                {
                    starts.push(at)
                }
                _ => {}
            }
        }
        starts.push(tokens.len());
        let declaration = |pair: &[usize]| {
            let end = tokens.get(pair[1]).map_or(text.len(), |next| next.offset);
            Declaration::read(text, &tokens[pair[0]..pair[1]], end)
        };
        let declarations = starts.windows(2).map(declaration).collect();
        File { text, outline, declarations }
    }

    /// Whether the name is taken at the top level.
    pub fn declares(&self, name: &str) -> bool {
        self.declarations.iter().any(|it| it.receiver.is_none() && it.has_name(name))
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.outline.tokens.iter().any(|token| token.text == word)
    }

    pub fn line_of(&self, token: Token) -> usize {
        line_at(self.text, token.offset)
    }

    /// Those that a second one of the same name would clash with.
    pub fn definitions(&self) -> Vec<Definition<'a>> {
        let definition = |declaration: &Declaration<'a>| match declaration.names[..] {
            [name] if !matches!(name.text, "init" | "_") => Some(Definition {
                name,
                range: declaration.range.clone(),
                identity: format!("{}.{}", declaration.receiver.unwrap_or_default(), name.text),
            }),
            _ => None,
        };
        self.declarations.iter().filter_map(definition).collect()
    }
}

impl<'a> Declaration<'a> {
    fn read(text: &str, tokens: &[Token<'a>], end: usize) -> Declaration<'a> {
        let (names, receiver) = match tokens[0].text {
            "package" | "import" => (Vec::new(), None),
            "func" => {
                let at = name_at(tokens).unwrap_or_default();
                // The last word of `(t *Trie)`, and of `(s *Stack[T])` before its bracket.
                let receiver = tokens[1..at.max(1)].iter().take_while(|token| token.text != "[");
                (vec![tokens[at]], receiver.filter(|it| it.is_word()).last().map(|it| it.text))
            }
            _ => (listed_names(text, tokens), None),
        };
        Declaration { tokens: tokens.to_vec(), range: tokens[0].offset..end, names, receiver }
    }

    pub fn keyword(&self) -> &'a str {
        self.tokens[0].text
    }

    pub fn has_name(&self, name: &str) -> bool {
        self.names.iter().any(|own| own.text == name)
    }

    /// Whether its value is a slice's literal, as a table of test cases is.
    pub fn is_table(&self) -> bool {
        let mut value = self.tokens.iter().skip_while(|token| token.text != "=");
        value.nth(1).is_some_and(|first| first.text == "[")
    }

    /// Whether this is a function, and no method, that returns just `class` or a pointer to it.
    pub fn makes(&self, class: &str) -> bool {
        let header = self.tokens.iter().map(|token| token.text).take_while(|&text| text != "{");
        let header: Vec<&str> = header.filter(|&text| text != "*").collect();
        let returns_it = match header[..] {
            [.., ")", result] | [.., ")", "(", result, ")"] | [.., ")", "(", _, result, ")"] => {
                result == class
            }
            _ => false,
        };
        self.keyword() == "func" && self.receiver.is_none() && returns_it
    }
}

fn starts_statement(text: &str, tokens: &[Token], at: usize) -> bool {
    let is_end = |before: &Token| {
        before.text == ";" || text[before.offset..tokens[at].offset].contains('\n')
    };
    tokens[..at].last().is_none_or(is_end)
}

/// The index of the name in tokens that start with `func`.
fn name_at(tokens: &[Token]) -> Option<usize> {
    let at = match tokens.get(1)?.text {
        "(" => 1 + tokens.iter().position(|token| token.text == ")")?,
        _ => 1,
    };
    (tokens.get(at)?.is_word() && matches!(tokens.get(at + 1)?.text, "(" | "[")).then_some(at)
}

/// Those of `var a, b int`, or of each line of a group in parentheses.
fn listed_names<'a>(text: &str, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let is_group = tokens.get(1).is_some_and(|token| token.text == "(");
    let (mut names, mut open, mut last_name) = (Vec::new(), 0, None);
    for (at, token) in tokens.iter().enumerate().skip(1) {
        open += i32::from(token.text == "(") - i32::from(token.text == ")");
        let is_first = at == 1 + usize::from(is_group)
            || (is_group && open == 1 && token.depth == 0 && starts_statement(text, tokens, at));
        let is_next = tokens[at - 1].text == "," && last_name == at.checked_sub(2);
        if token.is_word() && (is_first || is_next) {
            names.push(*token);
            last_name = Some(at);
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use crate::lang::go::read;

    #[test]
    fn finds_every_top_level_name_and_no_other() {
        let file = read(
            "package p; import \"fmt\"\nvar a, b = c(1, d), `\\`\nconst (\n e = iota\n f\n)\n\
             type (g struct {\n h int\n}\n i = func(j int) k\n)\nvar l =\n func(m int) int { var n int }\n\
             func (o *P[T]) q() func(r) {}\nfunc s[T any]() { '}' }; func t() {}",
        );
        let names = file.declarations.iter().flat_map(|it| &it.names).map(|name| name.text);
        assert_eq!(String::from_iter(names), "abefgilqst");
        let receivers = file.declarations.iter().filter_map(|it| it.receiver);
        assert_eq!(Vec::from_iter(receivers), ["P"]);
    }

    #[test]
    fn any_part_of_a_file_can_be_read() {
        let text = "package p\nimport (x \"é\")\nfunc (t *T) f() T {}\nvar (a, b int)\ntype";
        for (end, _) in text.char_indices() {
            assert!(read(&text[..end]).definitions().len() <= 2);
        }
    }
}
