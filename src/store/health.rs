//! Examines the database and its backups.

use super::{Store, errors, log, open, rows};
use anyhow::Result;
use rusqlite::{Connection, OpenFlags};
use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct Health {
    pub exists: bool,
    pub schema_version: usize,
    pub events: u32,
    pub bytes: u64,
    /// How many copies there are.
    pub backups: usize,
}

impl Store {
    /// An error says what is wrong and what to do.
    pub fn health(&self) -> Result<Health> {
        let (events, exists) = (self.check_integrity()?, self.exists()?);
        let copies = self.backups().daily_copies();
        let backed_up = copies.first().and_then(|copy| {
            let copy = Connection::open_with_flags(copy, OpenFlags::SQLITE_OPEN_READ_ONLY).ok()?;
            copy.query_row("SELECT count(*) FROM events", [], |row| row.get::<_, u32>(0)).ok()
        });
        if let Some(backed_up) = backed_up.filter(|&backed_up| backed_up > events) {
            anyhow::bail!(
                "{} has {events} events, and its latest backup has {backed_up}; `drill restore` brings the others back",
                self.path.display()
            );
        }
        if exists {
            open::check_writable(&mut self.open_for_writing()?, &self.path)?;
        }
        Ok(Health {
            exists,
            schema_version: open::SCHEMA_VERSION,
            events,
            bytes: self.path.metadata().map_or(0, |metadata| metadata.len()),
            backups: copies.len(),
        })
    }

    /// Reads the whole database, and gives the number of its events.
    pub(super) fn check_integrity(&self) -> Result<u32> {
        let (events, finding): (u32, String) = self.read(|database| {
            log::replay(database, &mut drop)?;
            let mut attachments = database.prepare("SELECT * FROM attachments")?;
            for attachment in attachments.query_map([], |row| rows::attachment(row, 1))? {
                if attachment?.is_wiped() {
                    return Ok((0, "a saved solution is partly wiped".to_owned()));
                }
            }
            database.query_row(include_str!("sql/health.sql"), [], |row| row.try_into())
        })?;
        if finding == "ok" { Ok(events) } else { Err(errors::damaged(&self.path, &finding)) }
    }
}
