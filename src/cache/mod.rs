//! Things that are slow to make, kept by a key. An entry is published by rename and checked before
//! use, so a missing, half-made or damaged one is simply made again.

mod checksum;
mod prune;
mod scratch;
#[cfg(test)]
mod tests;

pub use scratch::Scratch;

use anyhow::{Context, Result};
use checksum::Check;
use include_dir::Dir;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};
use std::{env, io};
use tempfile::NamedTempFile;
use xxhash_rust::xxh3::xxh3_64;

const SIZE_LIMIT: u64 = 512 << 20;
/// Every drill with the cache open holds a shared lock on this file. Pruning needs it alone.
const IN_USE: &str = "in-use.lock";
/// Exists from any write until the next pruning.
const NEEDS_PRUNING: &str = "needs-pruning";

pub struct Cache {
    root: PathBuf,
    size_limit: u64,
    in_use: File,
    /// The folders that this process has checked already.
    checked: Mutex<HashSet<PathBuf>>,
    _stand_in: Option<Scratch>,
}

impl Cache {
    /// Where `folder` cannot be written, a temporary one serves: slower, but never fatal.
    pub fn open(folder: &Path) -> Result<Cache> {
        if let Ok(cache) = Cache::at(folder, None) {
            return Ok(cache);
        }
        let stand_in = Scratch::new()?;
        let folder = stand_in.path().to_owned();
        Cache::at(&folder, Some(stand_in)).with_context(|| unwritable(&folder))
    }

    fn at(folder: &Path, stand_in: Option<Scratch>) -> io::Result<Cache> {
        let root = std::path::absolute(folder)?;
        fs::create_dir_all(&root)?;
        tempfile::tempfile_in(&root)?;
        let in_use =
            File::options().read(true).append(true).create(true).open(root.join(IN_USE))?;
        in_use.lock_shared()?;
        let checked = Mutex::default();
        Ok(Cache { root, size_limit: SIZE_LIMIT, in_use, checked, _stand_in: stand_in })
    }

    /// Part of the key of whatever a rebuilt drill might make differently.
    pub fn this_drill() -> impl Hash {
        let file = crate::sandbox::own_executable().and_then(fs::metadata).ok();
        file.map(|file| (file.len(), file.modified().ok()))
    }

    /// The folder for `key`, which `make` fills unless it is there and undamaged.
    pub fn folder(
        &self,
        label: &str,
        key: impl Hash,
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let entry = self.entry(label, key);
        if self.checked().contains(&entry) && entry.exists() {
            return Ok(entry);
        }
        if !checksum::matches(&entry, Check::Quick) {
            self.build(&entry, make)?;
        }
        prune::mark_used(&entry);
        self.checked().insert(entry.clone());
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
            sources.extract(folder).with_context(|| unwritable(&self.root))?;
            finish(folder)
        })
    }

    /// A folder that a compiler fills and checks by itself. Pass it to `Launch::also_writing_to`.
    pub fn for_compiler(&self, label: &str, key: impl Hash) -> Result<PathBuf> {
        let entry = self.entry(label, key);
        let made = self.prepare_to_write().and_then(|()| fs::create_dir_all(&entry));
        made.with_context(|| unwritable(&self.root))?;
        prune::mark_used(&entry);
        Ok(entry)
    }

    /// A small value, worked out again once it is older than `lifetime` or fails `is_current`.
    pub fn value<T: Serialize + DeserializeOwned>(
        &self,
        (label, key): (&str, impl Hash),
        lifetime: Duration,
        is_current: impl FnOnce(&T) -> bool,
        make: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let entry = self.entry(label, key).with_extension("json");
        let read = || -> Option<T> {
            let age =
                SystemTime::now().duration_since(entry.metadata().ok()?.modified().ok()?).ok()?;
            let (json, sum): (String, u64) =
                serde_json::from_slice(&fs::read(&entry).ok()?).ok()?;
            (age < lifetime && xxh3_64(json.as_bytes()) == sum)
                .then(|| serde_json::from_str(&json).ok())?
        };
        if let Some(value) = read().filter(is_current) {
            return Ok(value);
        }
        let value = make()?;
        let write = || -> Result<File> {
            self.prepare_to_write()?;
            let (json, draft) =
                (serde_json::to_string(&value)?, NamedTempFile::new_in(&self.root)?);
            fs::write(&draft, serde_json::to_vec(&(&json, xxh3_64(json.as_bytes())))?)?;
            Ok(draft.persist(&entry)?)
        };
        // A full disk only means working it out again.
        let _ = write();
        Ok(value)
    }

    /// Has a folder made again at its next use. Until then its files stay, for whoever has them open.
    pub fn invalidate(&self, entry: &Path) {
        checksum::remove(entry);
        self.checked().remove(entry);
    }

    /// Reads even the largest files in use, which [`Cache::folder`] trusts by their time stamps, and
    /// invalidates what is damaged. True if anything was. Call it before blaming a solution.
    pub fn invalidate_damaged(&self) -> bool {
        let mut entries = self.checked().clone();
        entries.retain(|entry| !checksum::matches(entry, Check::LargeFiles));
        entries.iter().for_each(|entry| self.invalidate(entry));
        !entries.is_empty()
    }

    fn entry(&self, label: &str, key: impl Hash) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), key).hash(&mut hasher);
        self.root.join(format!("{label}-{:016x}", hasher.finish()))
    }

    fn checked(&self) -> MutexGuard<'_, HashSet<PathBuf>> {
        self.checked.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn prepare_to_write(&self) -> io::Result<()> {
        fs::create_dir_all(&self.root)?;
        fs::write(self.root.join(NEEDS_PRUNING), "")
    }

    fn build(&self, entry: &Path, make: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let unwritable = || unwritable(&self.root);
        self.prepare_to_write().with_context(unwritable)?;
        // Several drills at once wait for one build. The lock goes when its holder does.
        let lock = File::create(entry.with_extension("lock")).with_context(unwritable)?;
        lock.lock()?;
        if checksum::matches(entry, Check::Quick) {
            return Ok(());
        }
        let draft = entry.with_extension("draft");
        prune::remove(&draft);
        fs::create_dir(&draft).with_context(unwritable)?;
        let publish = || {
            checksum::write(&draft)?;
            prune::remove(entry);
            fs::rename(&draft, entry)
        };
        let made = make(&draft).map_err(|error| with_folder(error, &self.root));
        let published = made.and_then(|()| publish().with_context(unwritable));
        prune::remove(&draft);
        published
    }
}

/// The last drill to close the cache tidies it, so nothing is removed that one of them uses.
impl Drop for Cache {
    fn drop(&mut self) {
        scratch::remove_abandoned(&env::temp_dir());
        let marker = self.root.join(NEEDS_PRUNING);
        if self.in_use.unlock().is_ok() && marker.exists() && self.in_use.try_lock().is_ok() {
            prune::prune(&self.root, self.size_limit);
            prune::remove(&marker);
            // A child that is just starting may share the descriptor, and so the lock.
            let _ = self.in_use.unlock();
        }
    }
}

/// Each file's path and contents, as part of a key.
pub fn files_under<'a>(folder: &Dir<'a>) -> Vec<(&'a Path, &'a [u8])> {
    let own = folder.files().map(|file| (file.path(), file.contents()));
    own.chain(folder.dirs().flat_map(files_under)).collect()
}

fn unwritable(root: &Path) -> String {
    format!("cannot write to the cache at {}; free some space there", root.display())
}

/// Says where it happened, if `error` is the system's alone and so names no file.
pub fn with_folder(error: anyhow::Error, folder: &Path) -> anyhow::Error {
    if !error.chain().next().is_some_and(|outermost| outermost.is::<io::Error>()) {
        return error;
    }
    error.context(format!("cannot write in {}; free some space there", folder.display()))
}
