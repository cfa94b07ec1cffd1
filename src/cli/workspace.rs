//! A card's folder in the workspace. Nothing here overwrites what a person wrote.

use crate::lang::Language;
use crate::store::WorkFile;
use crate::trainer::Day;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// The file to work in.
pub struct SolutionFile {
    pub file: PathBuf,
    pub reopened: bool,
    /// Where an earlier attempt's solution went.
    pub kept: Option<PathBuf>,
}

/// `under_way` holds the files of the card's open attempt, the latest first.
pub fn prepare(
    folder: &Path,
    language: &'static dyn Language,
    starter: &str,
    under_way: &[WorkFile],
    today: Day,
) -> Result<SolutionFile> {
    let file = folder.join("solution").with_extension(language.extension());
    let reopenable =
        under_way.iter().filter(|used| used.language == language.name() && used.path.is_file());
    if let Some(used) = reopenable.min_by_key(|used| !is_same_file(&used.path, &file)) {
        let file = if is_same_file(&used.path, &file) { file } else { used.path.clone() };
        return Ok(SolutionFile { file, reopened: true, kept: None });
    }
    let lay_out = || {
        fs::create_dir_all(folder)?;
        for (name, text) in language.workspace_files() {
            write_if_missing(&folder.join(name), &text)?;
        }
        let is_untouched = fs::read(&file).is_ok_and(|text| text == starter.as_bytes());
        let kept =
            (is_taken(&file) && !is_untouched).then(|| set_aside(&file, today)).transpose()?;
        write_if_missing(&file, starter).map(|()| kept)
    };
    let kept = lay_out().with_context(|| {
        format!(
            "cannot write in {} (make it writable, or set `workspace` in config.toml)",
            folder.display()
        )
    })?;
    Ok(SolutionFile { file, reopened: false, kept })
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn write_if_missing(path: &Path, text: &str) -> io::Result<()> {
    match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        created => created?
            .write_all(text.as_bytes())
            .or_else(|error| fs::remove_file(path).and(Err(error))),
    }
}

fn set_aside(file: &Path, today: Day) -> io::Result<PathBuf> {
    let earlier = file.with_file_name("earlier");
    fs::create_dir_all(&earlier)?;
    let named =
        |stem: String| earlier.join(stem).with_extension(file.extension().unwrap_or_default());
    let mut kept = named(format!("until-{today}"));
    for number in 2.. {
        if !is_taken(&kept) {
            break;
        }
        kept = named(format!("until-{today}-{number}"));
    }
    match file.read_link() {
        // A relative link would lead nowhere from its new folder.
        Ok(target) if target.is_relative() => {
            crate::sandbox::symlink(Path::new("..").join(target), &kept)?;
            fs::remove_file(file)?
        }
        _ => fs::rename(file, &kept)?,
    }
    Ok(kept)
}
