//! What solutions use that became stable after the oldest Rust that drill accepts.

use crate::lang::toolchain::version_numbers;
use crate::lang::{Lack, Toolchain};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// The feature that held it while it was unstable, its name, and the minor version that ended that.
const FUNCTIONS: [(&str, &str, u32); 8] = [
    ("slice_group_by", "chunk_by", 77),
    ("is_none_or", "is_none_or", 82),
    ("is_sorted", "is_sorted", 82),
    ("iter_repeat_n", "repeat_n", 82),
    ("isqrt", "isqrt", 84),
    ("vec_pop_if", "pop_if", 86),
    ("num_midpoint", "midpoint", 87),
    ("unsigned_is_multiple_of", "is_multiple_of", 87),
];
const EDITION_2024: u32 = 85;
const LET_CHAINS: u32 = 88;

pub fn has_edition_2024(toolchain: &Toolchain) -> bool {
    lack("", EDITION_2024, toolchain).is_none()
}

/// For a compiler's error. A function is first unknown, and then unstable.
pub fn lack_behind(error: &str, toolchain: &Toolchain) -> Option<Lack> {
    let is_unstable = |feature: &str| error.contains("unstable") && error.contains(feature);
    if is_unstable("`let` expressions in this position") {
        return lack("A `let` chain", LET_CHAINS, toolchain);
    }
    let (_, name, minor) = FUNCTIONS.into_iter().find(|(feature, name, _)| {
        is_unstable(feature) || error.starts_with(&format!("no method named `{name}`"))
    })?;
    lack(&format!("`{name}`"), minor, toolchain)
}

/// For a panic at `line` of `text`. Before edition 2024, what the condition of an `if let` borrows
/// is still held in its `else`.
pub fn lack_behind_panic(
    message: &str,
    line: usize,
    text: &str,
    toolchain: &Toolchain,
) -> Option<Lack> {
    let feature = "Borrowing again, in the `else`, what an `if let` has borrowed";
    let lack = lack(feature, EDITION_2024, toolchain)?;
    let mut search = BorrowHeldInElse { line, text, is_found: false };
    if message.starts_with("panic: already") && message.contains("borrowed") {
        search.visit_file(&syn::parse_file(text).ok()?);
    }
    search.is_found.then_some(lack)
}

fn lack(feature: &str, minor: u32, toolchain: &Toolchain) -> Option<Lack> {
    (version_numbers(&toolchain.version) < vec![1, minor])
        .then(|| Lack::version(feature, format!("Rust 1.{minor}")))
}

struct BorrowHeldInElse<'a> {
    line: usize,
    text: &'a str,
    is_found: bool,
}

impl Visit<'_> for BorrowHeldInElse<'_> {
    fn visit_expr_if(&mut self, branch: &syn::ExprIf) {
        if let (syn::Expr::Let(test), Some((_, otherwise))) = (&*branch.cond, &branch.else_branch) {
            let (tested, span) = (self.text.get(test.expr.span().byte_range()), otherwise.span());
            self.is_found |= tested.is_some_and(|code| code.contains(".borrow"))
                && (span.start().line..=span.end().line).contains(&self.line);
        }
        visit::visit_expr_if(self, branch);
    }
}
