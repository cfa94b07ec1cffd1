//! What solutions use that became stable after the oldest Rust that drill accepts.

use crate::lang::toolchain::version_numbers;
use crate::lang::{Lack, Toolchain};

/// How an older rustc names it, what to call it, and the minor version that made it stable.
const FEATURES: [(&str, &str, u32); 9] = [
    ("slice_group_by", "`chunk_by`", 77),
    ("is_none_or", "`is_none_or`", 82),
    ("is_sorted", "`is_sorted`", 82),
    ("iter_repeat_n", "`repeat_n`", 82),
    ("isqrt", "`isqrt`", 84),
    ("vec_pop_if", "`pop_if`", 86),
    ("num_midpoint", "`midpoint`", 87),
    ("unsigned_is_multiple_of", "`is_multiple_of`", 87),
    ("`let` expressions in this position", "A `let` chain", 88),
];

pub fn lack_behind(error: &str, toolchain: &Toolchain) -> Option<Lack> {
    let (_, feature, minor) = FEATURES.into_iter().find(|(name, _, minor)| {
        error.contains("unstable")
            && error.contains(name)
            && version_numbers(&toolchain.version) < vec![1, *minor]
    })?;
    Some(Lack::version(feature, format!("Rust 1.{minor}")))
}
