//! Dated copies of the database. The first write of a day makes one, and every write adds its
//! events to a journal beside it, so that together they hold everything.

use super::StoredEvent;
use crate::trainer::Day;
use anyhow::Result;
use rusqlite::Connection;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::TempDir;

const DAYS_KEPT: usize = 5;
/// Only files that are named by this and a date alone are ever removed.
const DAILY: &str = "drill-";
pub const DRAFT_PREFIX: &str = ".draft-";
pub const JOURNAL_EXTENSION: &str = "jsonl";

pub struct Backups {
    pub folder: PathBuf,
    today: Day,
}

impl Backups {
    pub fn beside(database: &Path, today: Day) -> Backups {
        Backups { folder: database.with_file_name("backups"), today }
    }

    /// Copies and journals, the latest first.
    pub fn files(&self) -> Vec<PathBuf> {
        let listed = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut files: Vec<PathBuf> = listed.map(|entry| entry.path()).collect();
        files.retain(|file| {
            file.extension().is_some_and(|it| it == "db" || it == JOURNAL_EXTENSION)
        });
        files.sort_by_cached_key(|file| file.metadata().and_then(|it| it.modified()).ok());
        files.reverse();
        files
    }

    /// The copies that rotate, the latest first.
    pub fn daily_copies(&self) -> Vec<PathBuf> {
        let mut files = self.files();
        files.retain(|file| is_daily(file) && file.extension().is_some_and(|it| it == "db"));
        files
    }

    fn todays(&self, extension: &str) -> PathBuf {
        self.folder.join(format!("{DAILY}{}.{extension}", self.today))
    }

    pub fn has_todays_copy(&self) -> bool {
        self.todays("db").exists()
    }

    pub fn copy_for_today(&self, database: &Connection) -> Result<()> {
        self.copy(database, &self.todays("db"))?;
        let older = self.daily_copies().into_iter().filter(|copy| *copy != self.todays("db"));
        for copy in older.skip(DAYS_KEPT - 1) {
            fs::remove_file(&copy)?;
            // A day with only an import has no journal.
            let _ = fs::remove_file(copy.with_extension(JOURNAL_EXTENSION));
        }
        Ok(())
    }

    pub fn copy_before_migration(&self, database: &Connection, schema: usize) -> Result<()> {
        self.copy(database, &self.folder.join(format!("{DAILY}{}-schema-{schema}.db", self.today)))
    }

    fn copy(&self, database: &Connection, to: &Path) -> Result<()> {
        fs::create_dir_all(&self.folder)?;
        remove_abandoned_drafts(&self.folder);
        let draft = TempDir::with_prefix_in(DRAFT_PREFIX, &self.folder)?;
        let copy = copy_into(database, draft.path())?;
        File::open(&copy)?.sync_all()?;
        Ok(fs::rename(copy, to)?)
    }

    pub fn add_to_journal(&self, events: &[StoredEvent]) -> io::Result<()> {
        let mut lines = Vec::new();
        for event in events {
            // The break comes first, to end a line that a crash cut short.
            lines.push(b'\n');
            serde_json::to_writer(&mut lines, event)?;
        }
        fs::create_dir_all(&self.folder)?;
        let journal = self.todays(JOURNAL_EXTENSION);
        File::options().create(true).append(true).open(journal)?.write_all(&lines)
    }

    /// Takes the daily files out of rotation, so that a new history does not push out the old.
    pub fn keep_for_good(&self) -> io::Result<()> {
        for file in self.files().into_iter().filter(|file| is_daily(file)) {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            let named = |number| self.folder.join(format!("history-{number}-{name}"));
            fs::rename(&file, first_free(named))?;
        }
        Ok(())
    }
}

/// What a drill that was killed while copying left behind.
fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = entry.metadata().ok().and_then(|it| it.modified().ok()?.elapsed().ok());
        let is_draft = entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX);
        if is_draft && age.is_some_and(|age| age > Duration::from_hours(1)) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

fn is_daily(file: &Path) -> bool {
    let date = file.file_stem().and_then(|stem| stem.to_str()?.strip_prefix(DAILY));
    date.is_some_and(|date| date.parse::<Day>().is_ok())
}

/// The first of the paths named by 1, 2 and so on that nothing has taken.
pub fn first_free(named: impl Fn(u32) -> PathBuf) -> PathBuf {
    let mut number = 1;
    while named(number).symlink_metadata().is_ok() {
        number += 1;
    }
    named(number)
}

/// Fails on a damaged database, since it reads every row.
pub fn copy_into(database: &Connection, folder: &Path) -> rusqlite::Result<PathBuf> {
    let copy = folder.join("drill.db");
    // As bytes, because a path need not be UTF-8.
    database.execute("VACUUM INTO CAST(? AS TEXT)", [copy.as_os_str().as_encoded_bytes()])?;
    Ok(copy)
}
