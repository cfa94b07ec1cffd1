//! Built things, kept by a key and published by rename, so that no one ever sees half of one.

use anyhow::{Context, Result};
use include_dir::Dir;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// Lists each file's size, so that an entry that a cleaner has thinned out is built again.
const INVENTORY: &str = "inventory";

pub struct Cache {
    root: PathBuf,
    _stand_in: Option<TempDir>,
}

impl Cache {
    /// Where `folder` cannot be written, a temporary one serves: slower, but never fatal.
    pub fn open(folder: &Path) -> Result<Cache> {
        let is_usable = fs::create_dir_all(folder).is_ok()
            && rustix::fs::access(folder, rustix::fs::Access::WRITE_OK).is_ok();
        if is_usable {
            return Ok(Cache { root: std::path::absolute(folder)?, _stand_in: None });
        }
        let stand_in = Cache::scratch()?;
        Ok(Cache { root: stand_in.path().to_owned(), _stand_in: Some(stand_in) })
    }

    /// A temporary folder, removed when dropped.
    pub fn scratch() -> Result<TempDir> {
        TempDir::with_prefix("drill-")
            .context("cannot make a temporary folder; free some space or set TMPDIR")
    }

    /// Part of the key of whatever a rebuilt drill might make differently.
    pub fn this_drill() -> impl Hash {
        let file = std::env::current_exe().and_then(fs::metadata).ok();
        (env!("CARGO_PKG_VERSION"), file.map(|file| (file.len(), file.modified().ok())))
    }

    /// Where to keep a file whose reader checks that it is whole and current.
    pub fn place(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    /// The folder for `key`, which `make` fills if it is not there yet.
    pub fn folder(
        &self,
        label: &str,
        key: impl Hash,
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let mut hasher = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), key).hash(&mut hasher);
        let entry = self.root.join(format!("{label}-{:016x}", hasher.finish()));
        if is_whole(&entry) {
            return Ok(entry);
        }
        let unwritable = || {
            format!("cannot write to the cache at {}; free some space there", self.root.display())
        };
        fs::create_dir_all(&self.root).with_context(unwritable)?;
        // Several drills at once wait for one build. The lock goes when its holder does.
        let lock = File::create(entry.with_extension("lock")).with_context(unwritable)?;
        lock.lock()?;
        if !is_whole(&entry) {
            let draft = entry.with_extension("draft");
            for leftover in [&draft, &entry] {
                let _ = fs::remove_dir_all(leftover);
            }
            fs::create_dir(&draft).with_context(unwritable)?;
            let published =
                make(&draft).and_then(|()| publish(&draft, &entry).with_context(unwritable));
            let _ = fs::remove_dir_all(&draft);
            published?;
        }
        Ok(entry)
    }

    /// The folder that holds a harness's `sources`, and whatever `finish` makes of them.
    pub fn unpacked(
        &self,
        label: &str,
        key: impl Hash,
        sources: &Dir,
        finish: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        self.folder(label, (key, files_under(sources)), |folder| {
            sources.extract(folder)?;
            finish(folder)
        })
    }

    /// A short text for `key`, worked out once.
    pub fn text(
        &self,
        label: &str,
        key: impl Hash,
        make: impl FnOnce() -> Result<String>,
    ) -> Result<String> {
        let entry = self.folder(label, key, |draft| Ok(fs::write(draft.join("text"), make()?)?))?;
        Ok(fs::read_to_string(entry.join("text"))?)
    }
}

pub fn files_under<'a>(folder: &Dir<'a>) -> Vec<(&'a Path, &'a [u8])> {
    let own = folder.files().map(|file| (file.path(), file.contents()));
    own.chain(folder.dirs().flat_map(files_under)).collect()
}

fn publish(draft: &Path, entry: &Path) -> std::io::Result<()> {
    fs::write(draft.join(INVENTORY), inventory(draft)?)?;
    fs::rename(draft, entry)
}

fn is_whole(entry: &Path) -> bool {
    matches!((fs::read_to_string(entry.join(INVENTORY)), inventory(entry)), (Ok(then), Ok(now)) if then == now)
}

fn inventory(folder: &Path) -> std::io::Result<String> {
    let mut lines = Vec::new();
    for entry in fs::read_dir(folder)? {
        let (entry, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        if entry.is_dir() {
            lines.push(format!("{name:?} [{}]", inventory(&entry)?));
        } else if name != INVENTORY {
            lines.push(format!("{name:?} {}", entry.metadata()?.len()));
        }
    }
    lines.sort();
    Ok(lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_made_once_and_again_when_damaged() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::open(root.path()).unwrap();
        let text = |made: &str| cache.text("note", 1, || Ok(made.to_owned())).unwrap();
        assert_eq!(text("first"), "first");
        assert_eq!(text("second"), "first");
        let entry = cache.folder("note", 1, |_| unreachable!()).unwrap();
        fs::write(entry.join("text"), "fi").unwrap();
        assert_eq!(text("third"), "third");
    }

    #[test]
    fn a_failed_build_leaves_no_entry() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::open(root.path()).unwrap();
        assert!(cache.text("note", 1, || anyhow::bail!("no")).is_err());
        assert_eq!(cache.text("note", 1, || Ok("yes".to_owned())).unwrap(), "yes");
    }
}
