//! Keeps the cache within its size limit. Whatever cannot be read or removed is left for next time.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::Path;
use std::time::SystemTime;

#[derive(Debug, PartialEq)]
enum Kind {
    Entry,
    /// Only of use to the drill that made it.
    Leftover,
    /// Not the cache's. Someone may keep their history in the same folder.
    Foreign,
}

/// An entry's time stamp is that of its last use.
pub fn mark_used(entry: &Path) {
    let _ = File::open(entry).and_then(|entry| entry.set_modified(SystemTime::now()));
}

/// Removes leftovers, and the least recently used entries beyond `size_limit`. No other drill may
/// have the cache open.
pub fn prune(root: &Path, size_limit: u64) {
    let mut entries = Vec::new();
    for found in fs::read_dir(root).into_iter().flatten().flatten() {
        match kind(&found.file_name().to_string_lossy()) {
            Kind::Entry => {
                entries.push((found.metadata().and_then(|it| it.modified()).ok(), found))
            }
            Kind::Leftover => remove(&found.path()),
            Kind::Foreign => {}
        }
    }
    entries.sort_by_key(|(last_used, _)| Reverse(*last_used));
    let mut total = 0;
    for (_, entry) in entries {
        total += size(&entry);
        if total > size_limit {
            remove(&entry.path());
        }
    }
}

pub fn remove(path: &Path) {
    let _ = fs::remove_dir_all(path).or_else(|_| fs::remove_file(path));
}

fn kind(name: &str) -> Kind {
    let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
    let is_key = |key: &str| key.len() == 16 && key.bytes().all(|digit| digit.is_ascii_hexdigit());
    match (stem.rsplit_once('-').is_some_and(|(_, key)| is_key(key)), extension) {
        (true, "" | "json") => Kind::Entry,
        (true, "lock" | "draft") => Kind::Leftover,
        // Where drill 0.1 kept a card's cases.
        (false, "") if stem.starts_with("cases-") => Kind::Leftover,
        // The draft of a value.
        _ if name.starts_with(".tmp") => Kind::Leftover,
        _ => Kind::Foreign,
    }
}

fn size(entry: &fs::DirEntry) -> u64 {
    match entry.metadata() {
        Ok(folder) if folder.is_dir() => {
            fs::read_dir(entry.path()).into_iter().flatten().flatten().map(|it| size(&it)).sum()
        }
        file => file.map_or(0, |file| file.len()),
    }
}
