//! The history: an append-only log of events in SQLite.

mod attempts;
mod backups;
mod corrections;
mod declarations;
mod errors;
mod export;
mod health;
mod import;
mod log;
mod open;
mod queries;
mod restore;
mod rows;
mod salvage;
#[cfg(test)]
mod tests;

pub use attempts::{CheckRecord, Recorded, ScheduleChange, StartRecord};
pub use corrections::Corrected;
pub use export::{write_csv, write_json};
pub use health::Health;
pub use import::Merged;
pub use queries::WorkFile;
pub use restore::Restored;
pub use rows::StoredEvent;

use crate::trainer::{Attempt, Day, Moment, Progress, Totals};
use anyhow::Result;
use backups::Backups;
use log::{LogWriter, Snapshot};
use rusqlite::{Connection, TransactionBehavior};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Each call opens the database, runs one transaction and closes it, so no lock outlives a call.
pub struct Store {
    path: PathBuf,
    max_interval_days: u32,
    /// Dates the backups.
    today: Day,
    has_recorded: AtomicBool,
    warnings: Mutex<Vec<String>>,
}

impl Store {
    pub fn new(path: PathBuf, max_interval_days: u32, today: Day) -> Store {
        Store {
            path,
            max_interval_days,
            today,
            has_recorded: false.into(),
            warnings: Mutex::default(),
        }
    }

    pub fn progress(&self, now: Moment) -> Result<Progress> {
        Ok(self.totals(now)?.0)
    }

    /// The progress, and the totals of every attempt that has ended.
    pub fn totals(&self, now: Moment) -> Result<(Progress, Totals)> {
        let Snapshot { mut progress, mut totals } = self.read(Snapshot::load)?;
        progress.settle(now, self.max_interval_days, &mut |attempt| totals.add(&attempt));
        Ok((progress, totals))
    }

    /// Like [`Store::progress`], but passes every attempt that has ended to `ended`, in order.
    pub fn replay(&self, now: Moment, ended: &mut dyn FnMut(Attempt)) -> Result<Progress> {
        let mut progress = self.read(|database| log::replay(database, ended))?;
        progress.settle(now, self.max_interval_days, ended);
        Ok(progress)
    }

    pub fn backup_folder(&self) -> PathBuf {
        self.backups().folder
    }

    /// Whether this store has added to the history.
    pub fn has_recorded(&self) -> bool {
        self.has_recorded.load(Relaxed)
    }

    /// Trouble that stopped nothing, since the last call.
    pub fn take_warnings(&self) -> Vec<String> {
        self.warnings.lock().map(|mut warnings| std::mem::take(&mut *warnings)).unwrap_or_default()
    }

    fn warn(&self, warning: String) {
        if let Ok(mut warnings) = self.warnings.lock()
            && !warnings.contains(&warning)
        {
            warnings.push(warning);
        }
    }

    fn backups(&self) -> Backups {
        Backups::beside(&self.path, self.today)
    }

    fn read<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        let (database, _copy) = self.open_for_reading()?;
        self.transact(database, TransactionBehavior::Deferred, work)
    }

    /// Takes the write lock before reading, so that what `work` sees is still true at the commit.
    fn write<T, E: Into<anyhow::Error>>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, E>,
    ) -> Result<T> {
        self.transact(self.open_for_writing()?, TransactionBehavior::Immediate, work)
    }

    /// Lets `work` decide on and append events, in one transaction.
    fn extend<T>(&self, now: Moment, work: impl FnOnce(&mut LogWriter) -> Result<T>) -> Result<T> {
        let (result, appended) = self.write(|database| {
            let mut writer = LogWriter::new(database, now, self.max_interval_days)?;
            let result = work(&mut writer)?;
            Ok::<_, anyhow::Error>((result, writer.finish()?))
        })?;
        if !appended.is_empty() {
            self.back_up(Some(&appended));
        }
        Ok(result)
    }

    /// After a commit of these events, or of more than a journal should hold.
    fn back_up(&self, appended: Option<&[StoredEvent]>) {
        self.has_recorded.store(true, Relaxed);
        let backups = self.backups();
        // Journalled even when they are also copied, since another drill's copy may replace this one.
        let journalled = appended.map_or(Ok(()), |events| backups.add_to_journal(events));
        let copied = match appended.is_some() && backups.has_todays_copy() {
            true => Ok(()),
            false => {
                open::connect(&self.path).and_then(|database| backups.copy_for_today(&database))
            }
        };
        if let Err(error) = copied.and_then(|()| Ok(journalled?)) {
            let error = self.explain(error);
            let folder = backups.folder.display();
            self.warn(match error.is::<errors::Damaged>() {
                true => error.to_string(),
                false => format!("that is recorded, but no backup could be made; check {folder} and the space left there"),
            });
        }
    }

    fn transact<T, E: Into<anyhow::Error>>(
        &self,
        mut database: Connection,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T, E>,
    ) -> Result<T> {
        let done = (|| {
            let transaction = database.transaction_with_behavior(behavior)?;
            let result = work(&transaction).map_err(Into::into)?;
            transaction.commit()?;
            Ok(result)
        })();
        done.map_err(|error| self.explain(error))
    }

    /// Puts an error of SQLite's into words, and leaves any other as it is.
    fn explain(&self, error: anyhow::Error) -> anyhow::Error {
        error.downcast().map_or_else(|other| other, |error| errors::explain(&self.path, error))
    }
}
