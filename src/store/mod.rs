//! The history: an append-only log of events in SQLite.

mod errors;
mod exchange;
mod log;
mod open;
mod record;
mod rows;
#[cfg(test)]
mod tests;

pub use exchange::{Merged, parse_export, write_csv, write_json};
pub use record::{CheckRecord, Corrected, Recorded, ScheduleChange};
pub use rows::StoredEvent;

use crate::trainer::{Attempt, EventId, Moment, Progress, Totals};
use anyhow::Result;
use log::Snapshot;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use serde::Serialize;
use std::collections::HashMap;
use std::path::PathBuf;

/// Each call opens the database, runs one transaction and closes it, so no lock outlives a call.
pub struct Store {
    path: PathBuf,
    max_interval_days: u32,
}

/// An attempt that is open today.
pub struct OpenAttempt {
    pub card: String,
    /// What `start` wrote or `check` judged during it, the latest first.
    pub files: Vec<WorkFile>,
}

pub struct WorkFile {
    pub path: PathBuf,
    pub language: String,
}

#[derive(Debug, Serialize)]
pub struct Health {
    pub exists: bool,
    pub schema_version: usize,
    pub events: u32,
    pub bytes: u64,
}

impl Store {
    pub fn new(path: PathBuf, max_interval_days: u32) -> Store {
        Store { path, max_interval_days }
    }

    pub fn progress(&self, now: Moment) -> Result<Progress> {
        Ok(self.totals(now)?.0)
    }

    /// The progress, and the tally of every attempt that has ended.
    pub fn totals(&self, now: Moment) -> Result<(Progress, Totals)> {
        let Snapshot { mut progress, mut totals } = self.read(Snapshot::load)?;
        progress.settle(now.day, self.max_interval_days, &mut |attempt| totals.add(&attempt));
        Ok((progress, totals))
    }

    /// Like [`Store::progress`], but passes every attempt that has ended to `ended`, in order.
    pub fn replay(&self, now: Moment, ended: &mut dyn FnMut(Attempt)) -> Result<Progress> {
        let mut progress = self.read(|database| log::replay(database, ended))?;
        progress.settle(now.day, self.max_interval_days, ended);
        Ok(progress)
    }

    /// The latest first.
    pub fn open_attempts(&self, now: Moment) -> Result<Vec<OpenAttempt>> {
        self.read(|database| {
            let mut query = database.prepare(include_str!("sql/attempt-files.sql"))?;
            let with_files = |attempt: &Attempt| {
                let files = query.query_map(params![attempt.sequence, attempt.card], |row| {
                    Ok(WorkFile { path: row.get::<_, String>(0)?.into(), language: row.get(1)? })
                })?;
                Ok(OpenAttempt {
                    card: attempt.card.clone(),
                    files: files.collect::<Result<_, _>>()?,
                })
            };
            Snapshot::load(database)?.progress.open_attempts(now.day).map(with_files).collect()
        })
    }

    /// The different inputs on which this card's checks have failed, as JSON, the latest first.
    pub fn counterexamples(&self, card: &str) -> Result<Vec<String>> {
        self.read(|database| {
            database
                .prepare(include_str!("sql/counterexamples.sql"))?
                .query_map([card], |row| row.get(0))?
                .collect()
        })
    }

    /// The source that each of these checks judged.
    pub fn code(&self, checks: &[EventId]) -> Result<HashMap<EventId, String>> {
        self.read(|database| {
            let mut query = database.prepare(include_str!("sql/code.sql"))?;
            checks
                .iter()
                .filter_map(|check| {
                    query
                        .query_row([check.as_bytes()], |row| Ok((*check, row.get(0)?)))
                        .optional()
                        .transpose()
                })
                .collect()
        })
    }

    /// Examines the whole database. An error says what is wrong with it and what to do.
    pub fn health(&self) -> Result<Health> {
        let (events, finding): (u32, String) = self.read(|database| {
            log::replay(database, &mut drop)?;
            database.query_row(include_str!("sql/health.sql"), [], |row| row.try_into())
        })?;
        if finding != "ok" {
            return Err(errors::damaged(&self.path, &finding));
        }
        let bytes = self.path.metadata().ok().map(|metadata| metadata.len());
        if bytes.is_some() {
            self.check_writable()?;
        }
        Ok(Health {
            exists: bytes.is_some(),
            schema_version: open::SCHEMA_VERSION,
            events,
            bytes: bytes.unwrap_or(0),
        })
    }

    /// Makes a change and rolls it back.
    fn check_writable(&self) -> Result<()> {
        let mut database = open::for_writing(&self.path)?;
        let tried = database.transaction().and_then(|transaction| {
            transaction.pragma_update(None, "user_version", open::SCHEMA_VERSION as u32)
        });
        tried.map_err(|error| errors::explain(&self.path, error))
    }

    fn read<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        self.transact(open::for_reading(&self.path)?, TransactionBehavior::Deferred, work)
    }

    /// Takes the write lock before reading, so that what `work` sees is still true at the commit.
    fn write<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        self.transact(open::for_writing(&self.path)?, TransactionBehavior::Immediate, work)
    }

    fn transact<T>(
        &self,
        mut database: Connection,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let done = database.transaction_with_behavior(behavior).and_then(|transaction| {
            let result = work(&transaction)?;
            transaction.commit().map(|()| result)
        });
        done.map_err(|error| errors::explain(&self.path, error))
    }
}
