//! Rebuilds the history from all that can still be read.

use super::backups::{JOURNAL_EXTENSION, first_free};
use super::errors::{self, Damaged};
use super::import::out_of_range;
use super::log::Snapshot;
use super::rows::{self, Fields};
use super::salvage::{MAGIC, Pages};
use super::{Store, StoredEvent, open};
use crate::trainer::EventId;
use anyhow::{Context, Result, ensure};
use rusqlite::Connection;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

pub struct Restored {
    /// All that the history now holds.
    pub events: usize,
    /// Those of them that a sound database lacked, or all where there was none.
    pub recovered: usize,
    /// Where the damaged file went.
    pub set_aside: Option<PathBuf>,
    pub backups: usize,
}

impl Store {
    /// `extra` is one more source: a database, a journal or an export.
    pub fn restore(&self, extra: Option<&Path>) -> Result<Restored> {
        let backups = self.backups().files();
        let gather = |database: &Connection, damaged: Option<&Path>| -> Result<(usize, usize)> {
            let before = count(database)?;
            if let Some(file) = extra {
                let found = self.merge_file(database, file)?;
                ensure!(
                    found > 0,
                    "{} holds no event that can be read; name a backup of drill's, or an export",
                    file.display()
                );
            }
            // Backups first: an event that is already there is not taken from a damaged copy.
            for file in backups.iter().map(PathBuf::as_path).chain(damaged) {
                if let Err(error) = merge_pages_or_journal(database, file) {
                    let error = error.downcast::<std::io::Error>()?;
                    self.warn(format!(
                        "cannot read {}, so it was left out: {error}",
                        file.display()
                    ));
                }
            }
            Snapshot::fresh(database)?.save(database)?;
            let events = count(database)?;
            Ok((events, events - before))
        };
        let is_sound = self.path.exists()
            && match self.check_integrity() {
                Err(error) if error.is::<Damaged>() => false,
                sound => sound.map(|_| true)?,
            };
        let ((events, recovered), set_aside) = match is_sound {
            true => (self.write(|database| gather(database, None))?, None),
            false => self.replace(gather)?,
        };
        self.back_up(None);
        Ok(Restored { events, recovered, set_aside, backups: backups.len() })
    }

    /// Fills a new database, and only then puts it in the place of the old.
    fn replace<T>(
        &self,
        fill: impl FnOnce(&Connection, Option<&Path>) -> Result<T>,
    ) -> Result<(T, Option<PathBuf>)> {
        let _turn = self.take_turn()?;
        // A link that leads somewhere stays, and what it leads to is replaced.
        let path = self.path.canonicalize().unwrap_or_else(|_| self.path.clone());
        let draft = self.draft_beside(&path)?;
        let mut database = open::connect(&draft.path().join(open::DRAFT))?;
        let filled = (|| {
            let transaction = database.transaction()?;
            let filled = fill(&transaction, path.exists().then_some(&path))?;
            transaction.commit()?;
            Ok(filled)
        })();
        let filled = filled.map_err(|error| self.explain(error))?;
        drop(database);

        let with_suffix = |path: &Path, suffix: &str| {
            let mut name = path.as_os_str().to_owned();
            name.push(suffix);
            PathBuf::from(name)
        };
        let aside = path.symlink_metadata().is_ok().then(|| {
            first_free(|number| with_suffix(&path, &format!(".damaged-{}-{number}", self.today)))
        });
        let swap = || {
            if let Some(aside) = &aside {
                fs::rename(&path, aside)?;
                // SQLite would roll a leftover journal back into the new database.
                let journal = with_suffix(&path, "-journal");
                if journal.exists() {
                    fs::rename(journal, with_suffix(aside, "-journal"))?;
                }
            }
            fs::rename(draft.path().join(open::DRAFT), &path)
        };
        swap().with_context(|| errors::out_of_reach(&path))?;
        Ok((filled, aside))
    }

    /// Gives how many events the file holds.
    fn merge_file(&self, database: &Connection, file: &Path) -> Result<usize> {
        let unreadable = || format!("cannot read {}; name a backup or an export", file.display());
        let mut start = Vec::new();
        let read =
            File::open(file).and_then(|file| file.take(MAGIC.len() as u64).read_to_end(&mut start));
        read.with_context(unreadable)?;
        if start == MAGIC || !start.contains(&b'{') || is_journal(file) {
            return merge_pages_or_journal(database, file);
        }
        let export = File::open(file).with_context(unreadable)?;
        let merged = self.merge_export(database, &file.display().to_string(), export)?;
        Ok(merged.imported + merged.already_known)
    }
}

fn is_journal(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == JOURNAL_EXTENSION)
}

fn count(database: &Connection) -> rusqlite::Result<usize> {
    database.query_row("SELECT count(*) FROM events", [], |row| Ok(row.get::<_, u32>(0)? as usize))
}

/// Takes what is whole and passes over the rest. Gives how many events it found.
fn merge_pages_or_journal(database: &Connection, file: &Path) -> Result<usize> {
    let mut found = 0;
    if is_journal(file) {
        for line in BufReader::new(File::open(file)?).split(b'\n') {
            let stored = serde_json::from_slice::<StoredEvent>(&line?).ok();
            if let Some(stored) = stored.filter(|stored| out_of_range(&stored.event).is_none()) {
                rows::insert(database, &stored)?;
                found += 1;
            }
        }
        return Ok(found);
    }
    let pages = Pages::open(file)?;
    pages.each_record(|record| match rows::event(record) {
        Ok(event) if !record.has_rowid && out_of_range(&event).is_none() => {
            found += 1;
            rows::insert_event(database, &event).map(drop)
        }
        _ => Ok(()),
    })?;
    pages.each_record(|record| match (record.typed(0), rows::attachment(record, 1)) {
        (Ok(id), Ok(attachment)) if record.has_rowid && !attachment.is_wiped() => {
            rows::attach(database, EventId::from_bytes(id), &attachment)
        }
        _ => Ok(()),
    })?;
    Ok(found)
}
