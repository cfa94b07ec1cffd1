//! What a replay leaves out: files, code, counterexamples, notes and link cards.

use super::{Store, rows};
use crate::deck::Link;
use crate::trainer::{Action, Event, EventId};
use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, params};
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

pub struct WorkFile {
    pub path: PathBuf,
    pub language: String,
}

impl Store {
    /// What `start` wrote or `check` judged for a card from this `sequence` on, the latest first.
    pub fn files_of(&self, card: &str, sequence: i64) -> Result<Vec<WorkFile>> {
        self.read(|database| {
            let mut query = database.prepare(include_str!("sql/attempt-files.sql"))?;
            let files = query.query_map(params![sequence, card], |row| {
                Ok(WorkFile { path: row.get::<_, String>(0)?.into(), language: row.get(1)? })
            })?;
            files.collect()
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
        self.read(|database| code(database, checks.iter().copied()))
    }

    /// By card.
    pub fn notes(&self) -> Result<BTreeMap<String, String>> {
        let mut notes = BTreeMap::new();
        for event in self.events_of(["note"; 2])? {
            if let Action::Note { text } = event.action {
                notes.insert(event.card, text);
            }
        }
        notes.retain(|_, text| !text.is_empty());
        Ok(notes)
    }

    /// With their ids, in the order that they were added.
    pub fn links(&self) -> Result<Vec<(String, Link)>> {
        let mut links: Vec<(String, Link)> = Vec::new();
        for event in self.events_of(["add", "remove"])? {
            links.retain(|(id, _)| *id != event.card);
            if let Action::Add { link } = event.action {
                links.push((event.card, link));
            }
        }
        Ok(links)
    }

    fn events_of(&self, kinds: [&str; 2]) -> Result<Vec<Event>> {
        self.read(|database| {
            let mut query = database.prepare(include_str!("sql/details.sql"))?;
            query.query_map(kinds, |row| rows::event(row))?.collect()
        })
    }
}

pub(super) fn code(
    database: &Connection,
    checks: impl Iterator<Item = EventId>,
) -> rusqlite::Result<HashMap<EventId, String>> {
    let mut query = database.prepare(include_str!("sql/code.sql"))?;
    let code = |check: EventId| {
        query.query_row([check.as_bytes()], |row| Ok((check, row.get(0)?))).optional().transpose()
    };
    checks.filter_map(code).collect()
}
