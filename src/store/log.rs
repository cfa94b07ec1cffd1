//! Reads and extends the log, inside a transaction, and keeps the snapshot in step with it.

use super::rows::{self, Attachment, Entry};
use crate::trainer::{Action, Attempt, Corrections, Event, EventId, Moment, Progress};
use rusqlite::{Connection, OptionalExtension, Result};

/// Another release may replay by other rules, so each trusts only its own snapshot.
const RULES: &str = env!("CARGO_PKG_VERSION");

/// The state after the last event: the snapshot, or else a replay.
pub(super) fn current(database: &Connection) -> Result<Progress> {
    let saved: Option<String> = database
        .query_row(include_str!("sql/snapshot.sql"), [RULES], |row| row.get(0))
        .optional()?;
    match saved.and_then(|json| serde_json::from_str(&json).ok()) {
        Some(progress) => Ok(progress),
        None => replay(database, &mut drop),
    }
}

pub(super) fn replay(database: &Connection, ended: &mut dyn FnMut(Attempt)) -> Result<Progress> {
    let mut corrections = Corrections::default();
    for action in
        database.prepare(include_str!("sql/corrections.sql"))?.query_map([], rows::action)?
    {
        corrections.note(&action?);
    }
    let mut progress = Progress::default();
    for event in database.prepare(include_str!("sql/events.sql"))?.query_map([], rows::event)? {
        progress.apply(event?, &corrections, ended);
    }
    Ok(progress)
}

pub(super) fn save_snapshot(database: &Connection, progress: &Progress) -> Result<()> {
    let json = serde_json::to_string(progress)
        .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
    database.execute(include_str!("sql/save-snapshot.sql"), [RULES, &json]).map(drop)
}

/// The end of the log, at one moment.
pub(super) struct Tail<'a> {
    database: &'a Connection,
    now: Moment,
    max_interval_days: u32,
    /// Never settled, so that it equals a replay whatever the clock says next time.
    replayed: Progress,
}

impl<'a> Tail<'a> {
    pub fn new(database: &'a Connection, now: Moment, max_interval_days: u32) -> Result<Tail<'a>> {
        Ok(Tail { database, now, max_interval_days, replayed: current(database)? })
    }

    pub fn progress(&self) -> Progress {
        let mut progress = self.replayed.clone();
        progress.settle(self.now.day, self.max_interval_days, &mut drop);
        progress
    }

    pub fn append(
        &mut self,
        card: &str,
        action: Action,
        attachment: Attachment,
    ) -> Result<EventId> {
        let Moment { at, day } = self.now;
        let (id, sequence) =
            (EventId::new_v4(), at.timestamp_millis().max(self.replayed.sequence + 1));
        let entry = Entry {
            event: Event { id, sequence, at, day, card: card.to_owned(), action },
            attachment,
        };
        rows::insert(self.database, &entry)?;
        match entry.event.action.target() {
            Some(_) => self.replayed = replay(self.database, &mut drop)?,
            None => self.replayed.apply(entry.event, &Corrections::default(), &mut drop),
        }
        save_snapshot(self.database, &self.replayed)?;
        Ok(id)
    }
}
