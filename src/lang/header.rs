//! What a definition's first line says of its signature, in any language. It only tells apart
//! cards that share a name, so anything unusual counts as a fit.

use super::outline::{Outline, Token};
use crate::deck::{Function, Leaf, Type};

/// How far after its name a function's parameters may begin, as in `f = async function g(`.
const LONGEST_LEAD: usize = 5;
const LONGEST_HEADER: usize = 200;

pub struct Header<'a> {
    params: Vec<&'a [Token<'a>]>,
    /// Its result's type, if that is one word.
    returns: Option<&'a str>,
}

impl Outline<'_> {
    /// Of each definition of one of `names`; `None` where it has no list of parameters.
    pub fn headers(&self, names: &[String]) -> Vec<Option<Header<'_>>> {
        let named = self.definitions().filter(|token| names.iter().any(|name| name == token.text));
        let index = |name: Token| self.tokens.partition_point(|token| token.offset < name.offset);
        named.map(|name| Header::read(&self.tokens, index(name))).collect()
    }
}

impl<'a> Header<'a> {
    fn read(tokens: &'a [Token<'a>], name: usize) -> Option<Header<'a>> {
        let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
        let open = (name + 1..=name + LONGEST_LEAD).find(|&at| text(at) == "(")?;
        let is_function = open == name + 1
            || text(open - 1) == "="
            || (name..open).any(|at| text(at) == "function");
        is_function.then_some(())?;
        let (mut params, mut start, mut depth) = (Vec::new(), open + 1, 0);
        let close = (open..tokens.len().min(open + LONGEST_HEADER)).find(|&at| {
            match text(at) {
                "(" | "[" | "{" | "<" => depth += 1,
                ">" if matches!(text(at - 1), "-" | "=") => {}
                ")" | "]" | "}" | ">" => depth -= 1,
                _ => {}
            }
            if depth == 0 || (depth == 1 && text(at) == ",") {
                params.push(&tokens[start..at]);
                start = at + 1;
            }
            depth == 0
        })?;
        params.retain(|param| {
            let words = param.iter().filter(|token| token.is_word() && token.text != "mut");
            words.take(1).any(|first| !matches!(first.text, "self" | "cls"))
        });
        let after = (close + 1..).find(|&at| !matches!(text(at), "-" | ">" | ":"))?;
        // A lone colon opens a Python body, which may begin with anything.
        let is_declared_after =
            text(after + 1) == "{" || (text(close + 1), text(after + 1)) == ("-", ":");
        let places = [is_declared_after.then_some(after), name.checked_sub(1)];
        let returns = places.into_iter().flatten().map(text).find(|word| kind_of(word).is_some());
        Some(Header { params, returns })
    }

    pub fn contradicts(&self, function: &Function) -> bool {
        let is_optional = |param: &&&[Token]| {
            param.iter().any(|token| matches!(token.text, "=" | "?"))
                || matches!(param[0].text, "*" | ".")
        };
        let optional = self.params.iter().filter(is_optional).count();
        let (needed, passed) = (self.params.len() - optional, function.passed().count());
        let wanted = function.returns.as_ref().filter(|ty| **ty == Type::Str || ty.depth() == 0);
        let kinds = self.returns.and_then(kind_of).zip(wanted.map(Type::leaf));
        needed > passed
            || (needed < passed && optional == 0)
            || kinds.is_some_and(|(own, wanted)| own != wanted && wanted != Leaf::Float)
    }

    /// Whether its parameters have the card's own names.
    pub fn names_params_of(&self, function: &Function) -> bool {
        let mut pairs = self.params.iter().zip(function.passed());
        !self.contradicts(function)
            && pairs.all(|(own, (_, param))| own.iter().any(|token| token.text == param.name))
    }
}

fn kind_of(type_name: &str) -> Option<Leaf> {
    match type_name {
        "int" | "Integer" | "long" | "i32" | "i64" | "usize" | "size_t" | "number" => {
            Some(Leaf::Integer)
        }
        "string" | "String" | "str" => Some(Leaf::Char),
        "bool" | "boolean" | "Boolean" => Some(Leaf::Bool),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::deck::Function;
    use crate::lang::named;

    #[test]
    fn a_header_contradicts_by_its_count_of_parameters_or_its_result() {
        let function: Function = toml::from_str(
            "name = 'f'\nreturns = 'int'\nparams = [{ name = 'a', type = 'int' }, { name = 'b', type = 'int' }]",
        )
        .unwrap();
        for (language, text, contradicts) in [
            ("python", "def f(self, a: dict[int, int], b) -> int: pass", false),
            ("python", "def f(self, a, b) -> str: pass", true),
            ("python", "def f(a, b):\n    string: str = ''", false),
            ("python", "def f(a, b, memo={1: 2, 3: 4}): pass", false),
            ("python", "def f(*both): pass", false),
            ("python", "def f(self, a): pass", true),
            ("rust", "fn f(&mut self, mut a: HashMap<i32, i32>, b: i32,) -> i32 {}", false),
            ("rust", "fn f(a: i32, b: i32) -> String {}", true),
            ("cpp", "int f(map<int, int>& a, int b) {}", false),
            ("cpp", "std::string f(int a, int b) {}", true),
            ("java", "public int f(int a, int b, int c) {}", true),
            ("javascript", "var f = function (a, b) {};", false),
            ("javascript", "const f = (a) => a;", true),
            ("javascript", "const f = cached(g);", false),
            ("typescript", "function f(a: number, b: number): string {}", true),
            ("go", "func f(a, b int) int {}", false),
            ("go", "func f(a, b int) string {}", true),
        ] {
            let outline = named(language).unwrap().outline(text);
            let header = outline.headers(&["f".to_owned()]).remove(0);
            assert_eq!(header.is_some_and(|it| it.contradicts(&function)), contradicts, "{text}");
        }
    }
}
