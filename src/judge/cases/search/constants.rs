//! The numbers, characters and strings in a solution's source, in any language. This reads tokens
//! and evaluates what looks constant. A wrong guess only costs a few needless cases.

use crate::lang::Outline;
use std::collections::{BTreeSet, HashMap};

/// Of each kind. A table of constants must not slow a check down.
const MOST: usize = 32;
/// A longer string is a message or a comment.
const LONGEST_TEXT: usize = 16;
const MOST_NESTING: usize = 16;

/// The integer types in which a count can overflow within an input's length, with how many values each has.
const NARROW_TYPES: [(&[&str], i64); 2] = [
    (
        &[
            "u8",
            "i8",
            "byte",
            "Byte",
            "bytearray",
            "char",
            "int8",
            "uint8",
            "int8_t",
            "uint8_t",
            "Int8Array",
            "Uint8Array",
        ],
        1 << 8,
    ),
    (
        &[
            "u16",
            "i16",
            "short",
            "Short",
            "int16",
            "uint16",
            "int16_t",
            "uint16_t",
            "Int16Array",
            "Uint16Array",
        ],
        1 << 16,
    ),
];

/// The greatest value of each signed type, by its names in lower case.
const LIMITS: [(&[&str], i64); 4] = [
    (&["i8", "int8", "byte", "char", "schar"], i8::MAX as i64),
    (&["i16", "int16", "short", "shrt"], i16::MAX as i64),
    (&["i32", "int32", "int", "integer"], i32::MAX as i64),
    (&["i64", "int64", "long", "llong"], i64::MAX),
];

#[derive(Debug, Default)]
pub struct Constants {
    pub numbers: Vec<i64>,
    /// Those of the numbers that multiply something, as a hash's base does.
    pub factors: Vec<i64>,
    /// None is empty.
    pub texts: Vec<String>,
}

impl Constants {
    pub fn of(outline: &Outline) -> Constants {
        let tokens = Vec::from_iter(outline.tokens.iter().map(|token| token.text));
        let mut reader = Reader { tokens: &tokens, ..Reader::default() };
        while reader.at < tokens.len() {
            reader.read_from_here();
        }
        let texts: BTreeSet<String> =
            outline.strings.iter().filter_map(|it| text_of(it.text)).collect();
        reader.numbers.extend(texts.iter().filter_map(|text| text.parse::<i64>().ok()));
        // A mask such as 0xffff stands for the next power of two.
        let next =
            reader.numbers.iter().filter(|it| (15..i32::MAX.into()).contains(*it)).map(|it| it + 1);
        reader.numbers.extend(Vec::from_iter(next.filter(|it| it.count_ones() == 1)));
        // Large numbers say the most.
        let mut numbers = Vec::from_iter(reader.numbers);
        numbers.sort_by_key(|number| std::cmp::Reverse(number.unsigned_abs()));
        numbers.truncate(MOST);
        let factors = reader.factors.into_iter().filter(|it| numbers.contains(it)).collect();
        Constants { numbers, factors, texts: texts.into_iter().take(MOST).collect() }
    }

    /// One of each kind, to prove that a card copes with a solution's constants.
    pub fn typical() -> Constants {
        let numbers = vec![1_000_000_007, -10_001, 100, 29];
        Constants { numbers, factors: Vec::new(), texts: vec!["#".into(), "null".into()] }
    }

    /// What is worth planting though no source names it: the offsets of letter case and of narrow
    /// integers, the ends of `int`, and the characters at the edges of digits and letters.
    pub fn common() -> Constants {
        let texts = ["/09:", "@AZ[", "`az{", "_"].map(String::from).into();
        let numbers = vec![32, 256, 65_536, i32::MAX.into(), i32::MIN.into()];
        Constants { numbers, factors: Vec::new(), texts }
    }
}

#[derive(Default)]
struct Reader<'a> {
    tokens: &'a [&'a str],
    at: usize,
    nesting: usize,
    /// The last constant that was assigned to each name.
    named: HashMap<&'a str, i64>,
    numbers: BTreeSet<i64>,
    factors: BTreeSet<i64>,
}

impl<'a> Reader<'a> {
    /// Takes the expression that starts here, or else one token.
    fn read_from_here(&mut self) {
        let (start, word) = (self.at, self.peek(0));
        let narrow = NARROW_TYPES.iter().filter(|(names, _)| names.contains(&word));
        self.numbers.extend(narrow.map(|(_, values)| values));
        if word == "hashCode" {
            self.numbers.insert(31);
            self.factors.insert(31);
        }
        let Some(number) = self.expression(0) else { return self.at = start + 1 };
        let before = |back: usize| self.tokens.get(start.wrapping_sub(back)).copied().unwrap_or("");
        // In `[0] * 26` nothing is multiplied.
        if (before(1) == "*" && before(2) != "]") || self.peek(0) == "*" || before(2) == "pow" {
            self.factors.insert(number);
        }
        if before(1) == "=" {
            let name = match (before(2), before(3)) {
                (":", name) => name,
                (_, ":") => before(4),
                (name, _) => name,
            };
            if name.starts_with(char::is_alphabetic) && number.unsigned_abs() > 1 {
                self.named.insert(name, number);
            }
        }
    }

    fn peek(&self, ahead: usize) -> &'a str {
        self.tokens.get(self.at + ahead).copied().unwrap_or("")
    }

    fn take(&mut self, expected: &[&str]) -> bool {
        let is_next = expected.iter().enumerate().all(|(ahead, text)| self.peek(ahead) == *text);
        self.at += if is_next { expected.len() } else { 0 };
        is_next
    }

    /// As far as it is constant, with operators that bind at least as tightly as `level`.
    fn expression(&mut self, level: usize) -> Option<i64> {
        type Operator = (&'static [&'static str], usize, fn(i64, i64) -> Option<i64>);
        const OPERATORS: [Operator; 8] = [
            (&["*", "*"], 3, power),
            (&["<", "<"], 0, |left, right| left.checked_mul(power(2, right)?)),
            (&[">", ">"], 0, |left, right| left.checked_shr(right.try_into().ok()?)),
            (&["/", "/"], 2, i64::checked_div),
            (&["*"], 2, i64::checked_mul),
            (&["/"], 2, i64::checked_div),
            (&["+"], 1, i64::checked_add),
            (&["-"], 1, i64::checked_sub),
        ];
        self.nesting += 1;
        let mut value = (self.nesting < MOST_NESTING).then(|| self.operand()).flatten();
        while let Some(left) = value {
            self.numbers.insert(left);
            let start = self.at;
            let found = OPERATORS.iter().find(|(signs, ..)| self.take(signs));
            let found = found.filter(|(_, binding, _)| *binding >= level);
            let result =
                found.and_then(|(_, binding, apply)| apply(left, self.expression(binding + 1)?));
            if result.is_none() {
                self.at = start;
                break;
            }
            value = result;
        }
        self.nesting -= 1;
        value
    }

    fn operand(&mut self) -> Option<i64> {
        let mut value = if self.take(&["-"]) {
            self.expression(3)?.checked_neg()?
        } else if self.take(&["pow", "("]) || self.take(&["Pow", "("]) {
            let base = self.expression(0).filter(|_| self.take(&[","]))?;
            power(base, self.closed_expression()?)?
        } else if ["int", "long", "float", "i32"].iter().any(|name| self.take(&[name, "("]))
            || self.take(&["("])
        {
            self.closed_expression()?
        } else {
            self.limit().or_else(|| self.literal())?
        };
        if self.take(&[".", "pow", "("]) {
            value = power(value, self.closed_expression()?)?;
        }
        self.at += if self.peek(0) == "as" { 2 } else { 0 };
        Some(value)
    }

    fn closed_expression(&mut self) -> Option<i64> {
        self.expression(0).filter(|_| self.take(&[")"]))
    }

    /// Such as `INT_MAX`, `i32::MIN`, `Integer.MAX_VALUE`, `MaxInt32` or `numeric_limits<int>::max()`.
    fn limit(&mut self) -> Option<i64> {
        let word = self.peek(0).to_lowercase();
        let (ty, end, length) = match (self.peek(1), self.peek(2), self.peek(3)) {
            ("<", ty, ">") if word == "numeric_limits" && self.peek(7) == "(" => {
                (ty, self.peek(6), 9)
            }
            (":", ":", end) => (word.as_str(), end, 4),
            (".", end, _) if end.ends_with("_VALUE") => (word.as_str(), end, 3),
            _ if word.starts_with('m') => (word.get(3..)?, word.get(..3)?, 1),
            _ => word.split_once('_').map(|(ty, end)| (ty, end, 1))?,
        };
        let &(_, greatest) = LIMITS.iter().find(|(names, _)| names.contains(&ty))?;
        let value = match end.to_lowercase().trim_end_matches("_value") {
            "max" => greatest,
            "min" => -greatest - 1,
            _ => return None,
        };
        self.at += length;
        Some(value)
    }

    fn literal(&mut self) -> Option<i64> {
        let is_numeric = |word: &str| word.starts_with(|first: char| first.is_ascii_digit());
        let mut written = self.peek(0).to_owned();
        self.at += 1;
        if !is_numeric(&written) {
            return self.named.get(written.as_str()).copied();
        }
        // A point, or the quotes that group digits in C++.
        while matches!(self.peek(0), "." | "'") && is_numeric(self.peek(1)) {
            written.extend([self.peek(0), self.peek(1)]);
            self.at += 2;
        }
        number_of(&written.replace(['_', '\''], "").to_lowercase())
    }
}

fn power(base: i64, exponent: i64) -> Option<i64> {
    base.checked_pow(exponent.try_into().ok()?)
}

/// Without its type's suffix, and without a fraction.
fn number_of(written: &str) -> Option<i64> {
    for (prefix, radix) in [("0x", 16), ("0b", 2), ("0o", 8)] {
        if let Some(digits) = written.strip_prefix(prefix) {
            let digits = digits.split(|it: char| !it.is_digit(radix)).next()?;
            return i64::from_str_radix(digits, radix).ok();
        }
    }
    let digits = written.split(|it: char| it.is_alphabetic() && it != 'e').next()?;
    let float = || digits.parse::<f64>().ok().filter(|it| *it < 9e18).map(|it| it as i64);
    digits.parse().ok().or_else(float)
}

/// What a short string or a character holds.
fn text_of(literal: &str) -> Option<String> {
    let quoted = &literal[literal.find(['"', '\'', '`'])?..];
    let quote = quoted.chars().next()?;
    let mut rest = quoted[1..=quoted.rfind(quote).filter(|&end| end > 0)?].strip_suffix(quote)?;
    let mut text = String::new();
    while let Some((plain, escaped)) = rest.split_once('\\') {
        let mut letters = escaped.chars();
        let letter = match letters.next()? {
            kind @ ('x' | 'u') => {
                let digits = letters.as_str().trim_start_matches('{');
                let count = digits.chars().take(if kind == 'x' { 2 } else { 4 });
                let (code, after) =
                    digits.split_at(count.take_while(char::is_ascii_hexdigit).count());
                letters = after.strip_prefix('}').unwrap_or(after).chars();
                char::from_u32(u32::from_str_radix(code, 16).ok()?)?
            }
            'n' => '\n',
            't' => '\t',
            'r' => '\r',
            '0' => '\0',
            other => other,
        };
        text.extend(plain.chars().chain([letter]));
        rest = letters.as_str();
    }
    text += rest;
    (1..=LONGEST_TEXT).contains(&text.chars().count()).then_some(text)
}
