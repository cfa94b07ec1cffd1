//! Code that LeetCode builds and this machine cannot, as against a mistake.

use super::imports::Import;
use crate::lang::toolchain::version_numbers;
use crate::lang::{Lack, Toolchain};

/// The Go that added these packages and members.
const LIBRARY: [(u32, &str); 2] = [
    (
        23,
        "iter unique maps.All maps.Collect maps.Insert maps.Keys maps.Values slices.All \
         slices.AppendSeq slices.Backward slices.Chunk slices.Collect slices.Repeat slices.Sorted \
         slices.SortedFunc slices.SortedStableFunc slices.Values",
    ),
    (
        24,
        "weak bytes.FieldsFuncSeq bytes.FieldsSeq bytes.Lines bytes.SplitAfterSeq bytes.SplitSeq \
         strings.FieldsFuncSeq strings.FieldsSeq strings.Lines strings.SplitAfterSeq strings.SplitSeq",
    ),
];

const GODS: &str = "github.com/emirpasic/gods";
/// LeetCode needs no import for these either.
const GODS_PACKAGES: &str = "arraylist arrayqueue arraystack avltree binaryheap btree \
    circularbuffer doublylinkedlist hashbidimap hashmap hashset linkedhashmap linkedhashset \
    linkedlistqueue linkedliststack priorityqueue redblacktree singlylinkedlist treebidimap treemap \
    treeset";

/// For a package, or a member as in `slices.Collect`, that came after this toolchain.
pub fn lack_of(name: &str, toolchain: &Toolchain) -> Option<Lack> {
    let (minor, _) = LIBRARY.iter().find(|(_, names)| names.split(' ').any(|it| it == name))?;
    needs(*minor, &format!("`{name}`"), toolchain)
}

/// `error` is one of the compiler's, and `code` the text from where it points.
pub fn lack_behind(
    error: &str,
    code: &str,
    dropped: &[Import],
    toolchain: &Toolchain,
) -> Option<Lack> {
    let Some(name) = error.strip_prefix("undefined: ").and_then(|it| it.split(' ').next()) else {
        let is_iterator = error.starts_with("cannot range over") && error.contains("func(yield");
        return needs(23, "`range` over a function", toolchain).filter(|_| is_iterator);
    };
    let is_imported = |it: &Import| it.path.starts_with(GODS) && [name, "."].contains(&&*it.name);
    // A `hashmap` that was never declared is followed by a bracket, and not by `.New`.
    let member = code.strip_prefix(name).and_then(|rest| rest.strip_prefix('.'));
    let is_preloaded = GODS_PACKAGES.split(' ').any(|package| package == name)
        && member.is_some_and(|member| member.starts_with("New"));
    if is_preloaded || dropped.iter().any(is_imported) {
        let instead = "container/heap, container/list, a map or a slice";
        return Some(Lack::Library { name: GODS.to_owned(), instead: instead.to_owned() });
    }
    lack_of(name, toolchain).filter(|_| name.contains('.') || member.is_some())
}

fn needs(minor: u32, feature: &str, toolchain: &Toolchain) -> Option<Lack> {
    let is_older = version_numbers(&toolchain.version) < vec![1, minor];
    is_older.then(|| Lack::version(feature, format!("Go 1.{minor}")))
}
