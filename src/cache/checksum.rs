//! Tells whether a cached folder still holds what was put there.

use std::fs::{self, File};
use std::hash::Hash;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use xxhash_rust::xxh3::Xxh3;

/// In each folder: the checksum of each [`Check`].
const FILE: &str = "checksums";
/// A larger file, such as a precompiled header, takes too long to read before every use.
pub const LARGE: u64 = 32 << 20;

#[derive(Clone, Copy)]
pub enum Check {
    /// Every file's name and size; a large file's time stamp, and the contents of the others.
    Quick,
    /// The contents of the large files.
    LargeFiles,
}

pub fn write(folder: &Path) -> io::Result<()> {
    let sums = [of(folder, Check::Quick)?, of(folder, Check::LargeFiles)?];
    fs::write(folder.join(FILE), sums.join("\n"))
}

pub fn remove(folder: &Path) {
    let _ = fs::remove_file(folder.join(FILE));
}

pub fn matches(folder: &Path, check: Check) -> bool {
    let Ok(sums) = fs::read_to_string(folder.join(FILE)) else { return false };
    of(folder, check).is_ok_and(|sum| sums.lines().nth(check as usize) == Some(&sum))
}

fn of(folder: &Path, check: Check) -> io::Result<String> {
    let mut hasher = Xxh3::new();
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries.iter().filter(|entry| entry.file_name() != FILE) {
        let (path, metadata) = (entry.path(), entry.metadata()?);
        entry.file_name().hash(&mut hasher);
        if metadata.is_dir() {
            of(&path, check)?.hash(&mut hasher);
            continue;
        }
        metadata.len().hash(&mut hasher);
        match (check, metadata.len() > LARGE) {
            (Check::Quick, true) => metadata.modified()?.hash(&mut hasher),
            (Check::Quick, false) | (Check::LargeFiles, true) => add_contents(&path, &mut hasher)?,
            (Check::LargeFiles, false) => {}
        }
    }
    Ok(format!("{:032x}", hasher.digest128()))
}

fn add_contents(file: &Path, hasher: &mut Xxh3) -> io::Result<()> {
    let mut file = BufReader::with_capacity(128 << 10, File::open(file)?);
    while let bytes @ [_, ..] = file.fill_buf()? {
        let length = bytes.len();
        hasher.update(bytes);
        file.consume(length);
    }
    Ok(())
}
