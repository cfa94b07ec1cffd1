//! Code that LeetCode's compiler takes and this one does not, as against a mistake.

use super::outline;
use crate::lang::toolchain::version_numbers;
use crate::lang::{Job, Lack};

/// A namespace, the GCC whose library added these names to it, and the names.
const LIBRARY: [(&str, u32, &str); 7] = [
    (
        "views",
        13,
        "adjacent adjacent_transform as_const cartesian_product chunk chunk_by enumerate",
    ),
    ("views", 13, "join_with pairwise pairwise_transform repeat slide stride zip zip_transform"),
    ("ranges", 13, "contains contains_subrange find_last find_last_if find_last_if_not iota"),
    ("ranges", 13, "fold_left fold_left_first fold_right fold_right_last"),
    ("ranges", 14, "to"),
    ("std", 13, "format"),
    ("std", 14, "println"),
];

/// `errors` are the compiler's. Only the first tells, since it can cause any number of others.
pub fn lack_behind(errors: &str, job: &Job) -> Option<Lack> {
    let first = errors.lines().find(|line| line.contains("error: ")).unwrap_or_default();
    let says = |parts: &[&str]| parts.iter().any(|part| first.contains(part));
    let version = &job.toolchain.version;
    let (is_gcc, major) = (version.starts_with("GCC"), *version_numbers(version).first()?);
    let words: Vec<&str> = outline(&job.source.text).tokens.iter().map(|it| it.text).collect();
    let deduces_this =
        words.windows(3).any(|three| matches!(three, ["(", "this", "auto" | "const"]));
    if deduces_this
        && major < if is_gcc { 14 } else { 18 }
        && says(&["before 'this'", "parameter declarator"])
    {
        return Some(Lack::version("`this auto`", "GCC 14 or Clang 18"));
    }
    if is_gcc
        && ["capture of variably-modified type", "::~<lambda>()"]
            .iter()
            .any(|it| errors.contains(it))
    {
        let feature = "A lambda that captures an array such as `int f[n]`, in place of a vector,";
        return Some(Lack::version(feature, "Clang 14"));
    }
    LIBRARY.into_iter().filter(|&(_, gcc, _)| !is_gcc || major < gcc).find_map(
        |(owner, gcc, names)| {
            let is_missing = |name: &&str| {
                let is_member = says(&[
                    &format!("'{name}' is not a member"),
                    &format!("member named '{name}'"),
                ]);
                let is_bare =
                    says(&[&format!("'{name}' was not declared"), &format!("identifier '{name}'")]);
                (is_member && says(&[&format!("{owner}'")])) || (is_bare && owner == "std")
            };
            let name = names.split(' ').find(is_missing)?;
            Some(Lack::version(format!("`{owner}::{name}`"), format!("the library of GCC {gcc}")))
        },
    )
}
