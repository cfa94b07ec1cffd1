//! Frees a file from the repository that it was kept in: its package, its imports, its tests and its
//! `main`. Every edit keeps the lines and the columns.

use super::declarations::{Declaration, File};
use super::entry::Entry;
use super::imports::{self, Import};
use super::tools::Tools;
use super::{SOLUTION_FILE, UNIT_FILE, newer, nodes, read};
use crate::deck::Signature;
use crate::lang::redefinitions::blank;
use std::collections::HashSet;
use std::ops::Range;

pub struct Detached {
    /// With no `package` line and no imports.
    pub text: String,
    /// The standard packages that it seems to use.
    pub imports: Vec<Import>,
    /// The imports that this machine cannot supply.
    pub dropped: Vec<Import>,
}

pub fn detach(
    file: &File,
    entry: Option<&Entry>,
    signature: &Signature,
    tools: &Tools,
) -> Detached {
    let (mut text, written) = without_header(file);
    let is_available = |import: &Import| {
        !import.path.starts_with("testing")
            && tools.has_package(&import.path)
            && newer::lack_of(&import.path, tools.toolchain).is_none()
    };
    let (mut imports, dropped): (Vec<_>, Vec<_>) = written.into_iter().partition(is_available);
    for range in borrowed_types(file, &dropped, signature) {
        blank(&mut text, range);
    }
    for range in beside_the_solution(&read(&text), entry, &dropped) {
        blank(&mut text, range);
    }

    let rest = read(&text);
    let is_used = |import: &Import| import.seems_used_in(&rest.outline.tokens);
    imports.retain(|import| import.name == "." || is_used(import));
    let implicit = imports::implicit().filter(|it| is_used(it) && !rest.declares(&it.name));
    imports.extend(implicit.filter(is_available));
    let mut names = HashSet::new();
    imports.retain(|import| import.name == "." || names.insert(import.name.clone()));
    Detached { text, imports, dropped }
}

impl Detached {
    /// What the compiler reads. Its first lines are the imports, one each.
    pub fn unit(&self) -> String {
        let line = |Import { name, path }: &Import| format!("import {name} {path:?}\n");
        let imports: String = self.imports.iter().map(line).collect();
        format!("package main; {imports}\n//line {SOLUTION_FILE}:1:1\n{}\n", self.text)
    }

    /// Those that the compiler has just refused. True if there were any.
    pub fn drop_unused_imports(&mut self, printed: &str) -> bool {
        let is_unused = |line: usize| {
            let place = format!("{UNIT_FILE}:{line}:");
            printed.lines().any(|error| error.contains(&place) && error.ends_with("not used"))
        };
        let (before, mut lines) = (self.imports.len(), 1..);
        self.imports.retain(|_| !lines.next().is_some_and(is_unused));
        self.imports.len() < before
    }
}

/// The text without its `package` and `import` declarations, and what those import.
fn without_header(file: &File) -> (String, Vec<Import>) {
    let (mut text, mut all) = (file.text.to_owned(), Vec::new());
    for declaration in &file.declarations {
        let found = match declaration.keyword() {
            "package" => {
                let rest = &file.text[declaration.range.clone()];
                let end =
                    declaration.range.start + rest.find(['\n', ';', '/']).unwrap_or(rest.len());
                // A `//go:build` comment is allowed only above a `package` line, so it goes too.
                let is_first = declaration.range == file.declarations[0].range;
                Some((Vec::new(), if is_first { 0 } else { declaration.range.start }..end))
            }
            "import" => imports::written(file, declaration),
            _ => None,
        };
        let Some((imports, range)) = found else { continue };
        let next = declaration.tokens.iter().find(|token| token.offset >= range.end);
        if let Some(semicolon) = next.filter(|token| token.text == ";") {
            blank(&mut text, semicolon.offset..semicolon.offset + 1);
        }
        blank(&mut text, range);
        all.extend(imports);
    }
    (text, all)
}

/// What must go for a node type of a dropped package to mean the supplied one: all of
/// `type TreeNode = kit.TreeNode`, and otherwise the `kit.` of `kit.TreeNode`.
fn borrowed_types(file: &File, dropped: &[Import], signature: &Signature) -> Vec<Range<usize>> {
    let supplied = nodes::supplied(signature, file);
    let is_supplied = |name: &str| supplied.iter().any(|(class, _)| *class == name);
    let mut ranges = Vec::new();
    for Declaration { tokens, names, .. } in &file.declarations {
        for (at, three) in tokens.windows(3).enumerate().skip(1) {
            let [package, dot, member] = [three[0], three[1], three[2]];
            if dot.text != "." || !dropped.iter().any(|import| import.name == package.text) {
                continue;
            }
            let alias = at - 1 - usize::from(tokens[at - 1].text == "=");
            let is_declared = names.iter().any(|name| name.offset == tokens[alias].offset);
            if tokens[0].text == "type" && is_declared && is_supplied(tokens[alias].text) {
                let start = tokens[if alias == 1 { 0 } else { alias }].offset;
                ranges.push(start..member.offset + member.text.len());
            } else if is_supplied(member.text) {
                ranges.push(package.offset..member.offset);
            }
        }
    }
    ranges
}

/// A `main` and tests. Where there are any, or a package is missing, also all else that the solution
/// does not reach, since it may need the rest of the repository.
fn beside_the_solution(
    file: &File,
    entry: Option<&Entry>,
    dropped: &[Import],
) -> Vec<Range<usize>> {
    let is_program = |it: &Declaration| {
        let takes_a_test =
            it.tokens.windows(2).any(|two| two[0].text == "*" && two[1].text == "testing");
        it.keyword() == "func" && it.receiver.is_none() && (it.has_name("main") || takes_a_test)
    };
    let (programs, mut unreached): (Vec<_>, Vec<_>) =
        file.declarations.iter().partition(|it| is_program(it));
    let Some(entry) = entry.filter(|_| !programs.is_empty() || !dropped.is_empty()) else {
        return programs.iter().map(|it| it.range.clone()).collect();
    };
    let mut reached: HashSet<&str> = entry.names().collect();
    loop {
        let is_needed = |it: &mut &Declaration| {
            // `init`, and the call in `var ready = fill()`, run without being named.
            let runs_at_start = it.has_name("init") || (it.keyword() == "var" && !it.is_table());
            match it.receiver {
                Some(class) => reached.contains(class),
                None if it.names.iter().any(|name| reached.contains(name.text)) => true,
                None => runs_at_start && !dropped.iter().any(|each| each.seems_used_in(&it.tokens)),
            }
        };
        let needed: Vec<_> = unreached.extract_if(.., is_needed).collect();
        if needed.is_empty() {
            return programs.iter().chain(&unreached).map(|it| it.range.clone()).collect();
        }
        reached.extend(needed.iter().flat_map(|it| &it.tokens).map(|token| token.text));
    }
}
