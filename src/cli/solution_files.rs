//! Finds the source files in the folders that a user names.

use crate::lang;
use crate::sandbox::interrupt;
use crate::ui::adopt::{SkipReason, SkippedFile};
use anyhow::{Result, anyhow};
use ignore::WalkBuilder;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Other people's code, which no .gitignore may have named.
const DEPENDENCY_FOLDERS: [&str; 3] = ["node_modules", "site-packages", "__pycache__"];

/// Each file in a known language once, in order of name; and what was passed over.
pub fn find(paths: &[PathBuf]) -> Result<(Vec<PathBuf>, Vec<SkippedFile>)> {
    let (mut sources, mut skipped, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    for root in paths {
        root.metadata().map_err(|error| {
            anyhow!(
                "cannot read {}: {error}; name a folder of solutions, or a file",
                root.display()
            )
        })?;
        let mut walk = WalkBuilder::new(root);
        // Rules from above the folder, such as a home's dotfiles have, may well hide all of it.
        walk.parents(false).git_global(false).require_git(false).sort_by_file_name(Ord::cmp);
        walk.filter_entry(|entry| DEPENDENCY_FOLDERS.iter().all(|name| entry.file_name() != *name));
        for entry in walk.build() {
            interrupt::check()?;
            let (path, reason) = match entry {
                Err(error) => (root.clone(), SkipReason::Error(error.to_string())),
                Ok(entry) if entry.path().is_dir() => {
                    if entry.depth() == 0 || !entry.path_is_symlink() {
                        continue;
                    }
                    (entry.into_path(), SkipReason::LinkToFolder)
                }
                Ok(entry) if lang::of_file(entry.path()).is_err() => {
                    (entry.into_path(), SkipReason::OtherLanguage)
                }
                Ok(entry) if is_only_declarations(entry.path()) => {
                    (entry.into_path(), SkipReason::NoCard)
                }
                Ok(entry) => {
                    let path = entry.into_path();
                    if seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())) {
                        sources.push(path);
                    }
                    continue;
                }
            };
            // The paths that were named may overlap.
            if seen.insert(path.clone()) || path == *root {
                skipped.push(SkippedFile { path, reason });
            }
        }
    }
    Ok((sources, skipped))
}

fn is_only_declarations(file: &Path) -> bool {
    lang::of_file(file).is_ok_and(|language| language.is_only_declarations(file))
}
