//! Temporary folders. Each is locked while in use, so that one left by a killed drill can be told.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use tempfile::TempDir;

const PREFIX: &str = "drill-scratch-";

/// Removed when dropped.
pub struct Scratch {
    folder: TempDir,
    _lock: File,
}

impl Scratch {
    pub fn new() -> Result<Scratch> {
        let parent = std::env::temp_dir();
        Scratch::under(&parent).with_context(|| {
            format!(
                "cannot make a temporary folder in {}; free some space or set TMPDIR",
                parent.display()
            )
        })
    }

    pub(super) fn under(parent: &Path) -> io::Result<Scratch> {
        // Until the folder is locked, another drill may take it for abandoned.
        loop {
            let folder = TempDir::with_prefix_in(PREFIX, parent)?;
            let lock = match File::open(&folder) {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                opened => opened?,
            };
            // Where a folder cannot be locked, nobody can sweep it either.
            let _ = lock.lock();
            if folder.path().exists() {
                return Ok(Scratch { folder, _lock: lock });
            }
        }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

pub fn remove_abandoned(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_dir())
            && let Ok(folder) = File::open(entry.path())
            && folder.try_lock().is_ok()
        {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
