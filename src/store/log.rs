//! Reads and extends the log, inside a transaction, and keeps the snapshot in step with it.

use super::rows::{self, Attachment, StoredEvent};
use crate::trainer::{Action, Attempt, Corrections, Event, EventId, Moment, Progress, Totals};
use include_dir::{Dir, include_dir};
use rusqlite::{Connection, OptionalExtension, Result};
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

/// The key of a snapshot: a hash of the source of the rules that made it, so that no change to
/// them can leave one stale. No setting is part of it, because a replay reads none.
static RULES: LazyLock<String> = LazyLock::new(|| {
    static TRAINER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/trainer");
    let mut hasher = DefaultHasher::new();
    TRAINER.files().for_each(|file| file.contents().hash(&mut hasher));
    format!("{:016x}", hasher.finish())
});

/// The state after the last event. Replaying ten years takes ten times as long as all the rest
/// of `today`, so every write saves one of these.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Snapshot {
    /// Never settled, so that it equals a replay whatever the clock says next time.
    pub progress: Progress,
    pub totals: Totals,
}

impl Snapshot {
    /// The saved one, or else a fresh one.
    pub fn load(database: &Connection) -> Result<Snapshot> {
        let saved: Option<String> = database
            .query_row(include_str!("sql/snapshot.sql"), [&*RULES], |row| row.get(0))
            .optional()?;
        match saved.and_then(|json| serde_json::from_str(&json).ok()) {
            Some(snapshot) => Ok(snapshot),
            None => Snapshot::fresh(database),
        }
    }

    pub fn fresh(database: &Connection) -> Result<Snapshot> {
        let mut totals = Totals::default();
        let progress = replay(database, &mut |attempt| totals.add(&attempt))?;
        Ok(Snapshot { progress, totals })
    }

    pub fn save(&self, database: &Connection) -> Result<()> {
        let json = serde_json::to_string(self)
            .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
        database.execute(include_str!("sql/save-snapshot.sql"), [&*RULES, &json]).map(drop)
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

/// The end of the log, at one moment.
pub(super) struct LogWriter<'a> {
    database: &'a Connection,
    now: Moment,
    max_interval_days: u32,
    snapshot: Snapshot,
}

impl<'a> LogWriter<'a> {
    pub fn new(
        database: &'a Connection,
        now: Moment,
        max_interval_days: u32,
    ) -> Result<LogWriter<'a>> {
        Ok(LogWriter { database, now, max_interval_days, snapshot: Snapshot::load(database)? })
    }

    pub fn progress(&self) -> Progress {
        let mut progress = self.snapshot.progress.clone();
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
            (EventId::new_v4(), at.timestamp_millis().max(self.snapshot.progress.sequence + 1));
        let entry = StoredEvent {
            event: Event { id, sequence, at, day, card: card.to_owned(), action },
            attachment,
        };
        rows::insert(self.database, &entry)?;
        let Snapshot { progress, totals } = &mut self.snapshot;
        match entry.event.action.target() {
            Some(_) => self.snapshot = Snapshot::fresh(self.database)?,
            None => progress
                .apply(entry.event, &Corrections::default(), &mut |attempt| totals.add(&attempt)),
        }
        self.snapshot.save(self.database)?;
        Ok(id)
    }
}
