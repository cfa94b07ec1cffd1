//! Lifts a file out of its author's crate. Every edit keeps the line numbers.

use super::shape::is_for_tests;
use crate::deck::{NodeKind, Signature};
use crate::lang::edits::{Edit, edited};
use std::collections::HashSet;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// The file becomes this module.
const OWN_PATH: &str = "crate::solution::";
const ALWAYS_THERE: [&str; 5] = ["std", "core", "alloc", "self", "Self"];

pub struct Detached {
    pub text: String,
    /// Other crates that the file imported from.
    pub crates: Vec<String>,
    /// What it imported from its author's own crate. A glob is `*`.
    pub lost_names: Vec<String>,
}

impl Detached {
    /// Where a compiler's `errors` may come from an import that was left out, a remark on that.
    pub fn remark_on(&self, errors: &str) -> Option<String> {
        if !self.crates.is_empty() {
            return Some(format!(
                "Only the standard library and `rand` are available, so the imports from the crate `{}` were left out.",
                self.crates.join("`, `")
            ));
        }
        if errors.contains("rand::") || errors.contains("`rand`") || errors.contains("ThreadRng") {
            return Some("drill has only the usual part of `rand`: `thread_rng` or `rng`, `random`, ranges of integers, `shuffle` and `choose`.".to_owned());
        }
        let is_missed = |name: &&str| match *name {
            "*" => errors.contains("cannot find type") || errors.contains("undeclared type"),
            name => errors.contains(&format!("`{name}`")),
        };
        let missed: Vec<&str> =
            self.lost_names.iter().map(String::as_str).filter(is_missed).collect();
        (!missed.is_empty()).then(|| format!(
            "drill reads this one file, so the import of `{}` from your own crate was dropped. Copy what it needs into this file.",
            missed.join("`, `")
        ))
    }
}

/// Also puts `glue` where the entry point is: before `module_end`, or at the end of the file.
pub fn detach(
    text: &str,
    file: &syn::File,
    signature: &Signature,
    glue: &str,
    module_end: Option<usize>,
) -> Detached {
    let mut names = Names::default();
    names.visit_file(file);
    let rows = signature.row_classes().into_iter().map(|class| class.name.as_str());
    let supplied = NodeKind::ALL.iter().map(|kind| kind.class).chain(rows).chain(["Solution"]);
    let supplied = supplied.map(str::to_owned).collect();
    let mut editor = Editor { names: names.all, types: names.types, supplied, ..Editor::default() };
    editor.visit_file(file);
    editor.edits.push(match module_end {
        Some(end) => (end..end, format!("use {OWN_PATH}*; {glue}")),
        None => (text.len()..text.len(), format!("\n{glue}")),
    });
    Detached {
        text: edited(text, editor.edits),
        crates: editor.crates,
        lost_names: editor.lost_names,
    }
}

/// What the file defines, and what it imports from the standard library.
#[derive(Default)]
struct Names {
    all: HashSet<String>,
    /// Its structs and enums.
    types: HashSet<String>,
}

impl Visit<'_> for Names {
    fn visit_item(&mut self, item: &Item) {
        let name = match item {
            Item::Mod(module) if module.content.is_none() || is_for_tests(&module.attrs) => return,
            Item::Mod(syn::ItemMod { ident, .. })
            | Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. })
            | Item::Trait(syn::ItemTrait { ident, .. })
            | Item::Type(syn::ItemType { ident, .. })
            | Item::Const(syn::ItemConst { ident, .. })
            | Item::Static(syn::ItemStatic { ident, .. }) => Some(ident),
            Item::Fn(function) => Some(&function.sig.ident),
            Item::Use(import)
                if root(&import.tree).is_some_and(|root| ALWAYS_THERE.contains(&root.as_str())) =>
            {
                return self.all.extend(words(&import.tree));
            }
            _ => None,
        };
        self.all.extend(name.map(ToString::to_string));
        if matches!(item, Item::Struct(_) | Item::Enum(_)) {
            self.types.extend(name.map(ToString::to_string));
        }
        visit::visit_item(self, item);
    }
}

#[derive(Default)]
struct Editor {
    names: HashSet<String>,
    types: HashSet<String>,
    supplied: HashSet<String>,
    /// How many inline modules surround the place being visited.
    depth: usize,
    edits: Vec<Edit>,
    crates: Vec<String>,
    lost_names: Vec<String>,
}

impl Editor {
    fn replace(&mut self, node: &impl Spanned, with: &str) {
        self.edits.push((node.span().byte_range(), with.to_owned()));
    }

    fn leaves_the_file(&self, root: &str) -> bool {
        root == "crate" || (root == "super" && self.depth == 0)
    }

    fn import(&mut self, import: &syn::ItemUse) {
        let Some(root) = root(&import.tree) else { return };
        let is_own = |word: &String| self.names.contains(word) && !self.supplied.contains(word);
        if let UseTree::Path(path) = &import.tree
            && self.leaves_the_file(&root)
            && matches!(&*path.tree, UseTree::Path(next) if is_own(&next.ident.to_string()))
            && words(&path.tree).iter().all(|word| self.names.contains(word))
        {
            return self.replace(&path.ident, OWN_PATH.trim_end_matches(':'));
        }
        let is_local = ALWAYS_THERE.contains(&root.as_str())
            || self.names.contains(&root)
            || matches!(root.as_str(), "super" | "rand");
        if is_local && !self.leaves_the_file(&root) {
            return;
        }
        if self.leaves_the_file(&root)
            || words(&import.tree).iter().any(|word| self.supplied.contains(word))
        {
            let lost = imported_names(&import.tree).into_iter();
            self.lost_names.extend(lost.filter(|name| !self.supplied.contains(name)));
        } else {
            self.crates.push(root);
        }
        self.replace(
            import,
            &if self.depth > 0 { format!("use {OWN_PATH}*;") } else { String::new() },
        );
    }
}

impl Visit<'_> for Editor {
    fn visit_item(&mut self, item: &Item) {
        let is_foreign_trait = |path: &syn::Path| {
            let name =
                path.segments.last().map(|segment| segment.ident.to_string()).unwrap_or_default();
            self.leaves_the_file(&path.segments[0].ident.to_string())
                && (name == "Solution" || self.types.contains(&name) || !self.names.contains(&name))
        };
        match item {
            Item::Use(import) => self.import(import),
            Item::Fn(function) if function.sig.ident == "main" && self.depth == 0 => {
                self.replace(item, "")
            }
            Item::ExternCrate(external)
                if !ALWAYS_THERE.iter().any(|name| external.ident == name) =>
            {
                self.replace(item, "")
            }
            Item::Impl(block)
                if block
                    .trait_
                    .as_ref()
                    .is_some_and(|implemented| is_foreign_trait(&implemented.0)) =>
            {
                self.replace(item, "")
            }
            Item::Mod(module) if module.content.is_none() => self.replace(item, ""),
            Item::Mod(module) => {
                self.depth += 1;
                visit::visit_item_mod(self, module);
                self.depth -= 1;
            }
            _ => visit::visit_item(self, item),
        }
    }

    /// `crate::util::TreeNode::new` becomes a path to the `TreeNode` that is here.
    fn visit_path(&mut self, path: &syn::Path) {
        let is_here = |name: String| self.names.contains(&name) || self.supplied.contains(&name);
        if let Some(first) = path.segments.first()
            && self.leaves_the_file(&first.ident.to_string())
            && let Some(known) =
                path.segments.iter().find(|segment| is_here(segment.ident.to_string()))
        {
            self.edits.push((
                first.ident.span().byte_range().start..known.ident.span().byte_range().start,
                OWN_PATH.to_owned(),
            ));
        }
        visit::visit_path(self, path);
    }
}

fn imported_names(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => imported_names(&path.tree),
        UseTree::Name(name) => vec![name.ident.to_string()],
        UseTree::Rename(rename) => vec![rename.rename.to_string()],
        UseTree::Group(group) => group.items.iter().flat_map(imported_names).collect(),
        UseTree::Glob(_) => vec!["*".to_owned()],
    }
}

fn root(tree: &UseTree) -> Option<String> {
    if matches!(tree, UseTree::Group(_)) { None } else { words(tree).into_iter().next() }
}

fn words(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => [vec![path.ident.to_string()], words(&path.tree)].concat(),
        UseTree::Name(name) => vec![name.ident.to_string()],
        UseTree::Rename(rename) => vec![rename.ident.to_string(), rename.rename.to_string()],
        UseTree::Group(group) => group.items.iter().flat_map(words).collect(),
        UseTree::Glob(_) => Vec::new(),
    }
}
