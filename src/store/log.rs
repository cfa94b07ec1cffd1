//! Reads and extends the log, inside a transaction, and keeps the snapshot in step with it.

use super::rows::{self, Attachment, StoredEvent};
use crate::trainer::{Action, Attempt, Corrections, Day, Event, EventId, Moment, Progress, Totals};
use include_dir::{Dir, include_dir};
use rusqlite::{Connection, OptionalExtension, Result, TransactionBehavior};
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

/// The key of a snapshot: a hash of the source of the rules that made it, so that no change to
/// them can leave one stale. No setting is part of it, because a replay reads none. The
/// planner, in a folder of its own, takes no part in a replay.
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

    /// Saves a fresh one, in a transaction of its own.
    pub fn refresh(database: &mut Connection) -> Result<()> {
        let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        Snapshot::fresh(&transaction)?.save(&transaction)?;
        transaction.commit()
    }

    pub fn save(&self, database: &Connection) -> Result<()> {
        let json = serde_json::to_string(self)
            .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
        database.execute(include_str!("sql/save-snapshot.sql"), [&*RULES, &json]).map(drop)
    }
}

pub(super) fn replay(database: &Connection, ended: &mut dyn FnMut(Attempt)) -> Result<Progress> {
    let mut corrections = Corrections::default();
    for action in database
        .prepare(include_str!("sql/corrections.sql"))?
        .query_map([], |row| rows::action(row))?
    {
        corrections.note(&action?);
    }
    let mut progress = Progress::default();
    for event in
        database.prepare(include_str!("sql/events.sql"))?.query_map([], |row| rows::event(row))?
    {
        progress.apply(event?, &corrections, ended);
    }
    Ok(progress)
}

/// The time, unless that would sort before the last event. After a clock that was ahead, events
/// keep their real distances, so that two machines' events still merge in their real order.
fn next_sequence(progress: &Progress, now_ms: i64) -> i64 {
    // Import takes a sequence beyond JSON's exact range only as the successor of another.
    const FAR_BEYOND_ANY_DATE: i64 = 1 << 52;
    match progress.sequence {
        last if last < now_ms => now_ms,
        last @ ..FAR_BEYOND_ANY_DATE => last + (now_ms - progress.last_event_ms).max(1),
        last => last + 1,
    }
}

/// The end of the log, at one moment.
pub(super) struct LogWriter<'a> {
    pub database: &'a Connection,
    pub now: Moment,
    pub max_interval_days: u32,
    snapshot: Snapshot,
    /// After a correction, until the next replay. One replay then serves any number of them.
    is_stale: bool,
    appended: Vec<StoredEvent>,
}

impl<'a> LogWriter<'a> {
    pub fn new(database: &'a Connection, now: Moment, max_interval_days: u32) -> Result<Self> {
        let snapshot = Snapshot::load(database)?;

        Ok(LogWriter {
            database,
            now,
            max_interval_days,
            snapshot,
            is_stale: false,
            appended: Vec::new(),
        })
    }

    fn snapshot(&mut self) -> Result<&Snapshot> {
        if std::mem::take(&mut self.is_stale) {
            self.snapshot = Snapshot::fresh(self.database)?;
        }
        Ok(&self.snapshot)
    }

    pub fn progress(&mut self) -> Result<Progress> {
        let mut progress = self.snapshot()?.progress.clone();
        progress.settle(self.now, self.max_interval_days, &mut drop);
        Ok(progress)
    }

    pub fn append(&mut self, card: &str, action: Action) -> anyhow::Result<()> {
        Ok(self.append_on(self.now.day, card, action, Attachment::default()).map(drop)?)
    }

    pub fn append_on(
        &mut self,
        day: Day,
        card: &str,
        action: Action,
        attachment: Attachment,
    ) -> Result<EventId> {
        let (id, at) = (EventId::new_v4(), self.now.at);
        let sequence = next_sequence(&self.snapshot.progress, at.timestamp_millis());
        self.is_stale |= action.target().is_some();
        let event = Event { id, sequence, at, day, card: card.to_owned(), action };
        let stored = StoredEvent { event: event.clone(), attachment };
        rows::insert(self.database, &stored)?;
        self.appended.push(stored);
        let Snapshot { progress, totals } = &mut self.snapshot;
        progress.apply(event, &Corrections::default(), &mut |attempt| totals.add(&attempt));
        Ok(id)
    }

    /// Saves the snapshot, and gives the events that were appended.
    pub fn finish(mut self) -> Result<Vec<StoredEvent>> {
        let database = self.database;
        if !self.appended.is_empty() {
            self.snapshot()?.save(database)?;
        }
        Ok(self.appended)
    }
}
