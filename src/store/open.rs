//! Opens the database, and brings its schema up to date.

use super::errors;
use anyhow::{Context, Result, bail};
use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};
use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

const STEPS: &[M] = &[M::up(include_str!("sql/schema-1.sql"))];
pub(super) const SCHEMA_VERSION: usize = STEPS.len();
const APPLICATION_ID: u32 = u32::from_be_bytes(*b"dril");
const BUSY_TIMEOUT: Duration = Duration::from_secs(30);

/// A missing database reads as an empty one, and stays missing.
pub(super) fn for_reading(path: &Path) -> Result<Connection> {
    if path.try_exists().with_context(|| errors::out_of_reach(path))? {
        return for_writing(path);
    }
    let mut empty = Connection::open_in_memory()?;
    migrate(&mut empty, path)?;
    Ok(empty)
}

pub(super) fn for_writing(path: &Path) -> Result<Connection> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).with_context(|| errors::out_of_reach(folder))?;
    let opened = Connection::open(path)
        .and_then(|database| database.busy_timeout(BUSY_TIMEOUT).map(|()| database));
    let mut database = opened.map_err(|error| errors::explain(path, error))?;
    if schema_version(&database, path)? < SCHEMA_VERSION {
        // `Migrations` reads the version outside its transaction, so processes must take turns.
        // The lock is on the folder because closing a handle to the file would drop SQLite's locks.
        let turn = File::open(folder).and_then(|handle| handle.lock().map(|()| handle));
        let _turn = turn.with_context(|| errors::out_of_reach(folder))?;
        migrate(&mut database, path)?;
    }
    Ok(database)
}

fn schema_version(database: &Connection, path: &Path) -> Result<usize> {
    let identity = database.query_row(include_str!("sql/identity.sql"), [], |row| row.try_into());
    let (version, application, objects): (i64, i64, i64) =
        identity.map_err(|error| errors::explain(path, error))?;
    let name = path.display();
    if application != i64::from(APPLICATION_ID) && objects > 0 {
        bail!(
            "{name} is another program's database; move it away, or set DRILL_HOME to another folder"
        );
    }
    match usize::try_from(version) {
        Ok(version @ ..=SCHEMA_VERSION) => Ok(version),
        _ => bail!(
            "{name} was written by a newer drill (schema {version}; this one knows up to {SCHEMA_VERSION}) and was left untouched; update drill"
        ),
    }
}

fn migrate(database: &mut Connection, path: &Path) -> Result<()> {
    Migrations::from_slice(STEPS).to_latest(database).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => errors::explain(path, err),
        other => errors::damaged(path, &other),
    })
}
