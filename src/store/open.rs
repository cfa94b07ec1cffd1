//! Opens the database, creating it or bringing its schema up to date.

use super::{Store, backups, errors};
use anyhow::{Context, Result, bail};
use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};
use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;
use tempfile::TempDir;

const STEPS: &[M] =
    &[M::up(include_str!("sql/schema-1.sql")), M::up(include_str!("sql/schema-2.sql"))];
pub(super) const SCHEMA_VERSION: usize = STEPS.len();
const APPLICATION_ID: u32 = u32::from_be_bytes(*b"dril");
const BUSY_TIMEOUT: Duration = Duration::from_secs(30);

impl Store {
    /// A missing database reads as an empty one, and stays missing. One that cannot be migrated
    /// in place is read through a copy, which lives as long as the folder given with it.
    pub(super) fn open_for_reading(&self) -> Result<(Connection, Option<TempDir>)> {
        if !self.exists()? {
            self.warn_if_lost();
            let mut empty = Connection::open_in_memory()?;
            migrate(&mut empty, &self.path)?;
            return Ok((empty, None));
        }
        let mut database = connect(&self.path)?;
        let is_current = schema_version(&database, &self.path)? == SCHEMA_VERSION;
        if is_current || self.upgrade(&mut database).is_ok() {
            return Ok((database, None));
        }
        let folder = TempDir::with_prefix("drill-")?;
        let copy = backups::copy_into(&database, folder.path());
        let mut copy = connect(&copy.map_err(|error| errors::explain(&self.path, error))?)?;
        migrate(&mut copy, &self.path)?;
        Ok((copy, Some(folder)))
    }

    pub(super) fn open_for_writing(&self) -> Result<Connection> {
        if !self.exists()? {
            let _turn = self.take_turn()?;
            if !self.exists()? {
                self.warn_if_lost();
                let out_of_reach = || errors::out_of_reach(&self.path);
                self.backups().keep_for_good().with_context(out_of_reach)?;
                // Published whole, so that an empty file is always a sign of damage.
                let draft = self.draft_beside(&self.path)?;
                fs::rename(draft.path().join(DRAFT), &self.path).with_context(out_of_reach)?;
            }
        }
        let mut database = connect(&self.path)?;
        if schema_version(&database, &self.path)? < SCHEMA_VERSION {
            self.upgrade(&mut database)?;
        }
        Ok(database)
    }

    /// A folder that holds a new, empty database named [`DRAFT`].
    pub(super) fn draft_beside(&self, path: &Path) -> Result<TempDir> {
        let folder = TempDir::with_prefix_in(backups::DRAFT_PREFIX, path.with_file_name(""));
        let folder = folder.with_context(|| errors::out_of_reach(path))?;
        migrate(&mut connect(&folder.path().join(DRAFT))?, path)?;
        Ok(folder)
    }

    pub(super) fn exists(&self) -> Result<bool> {
        let exists = self.path.try_exists().with_context(|| errors::out_of_reach(&self.path))?;
        if let Some(target) = self.path.read_link().ok().filter(|_| !exists) {
            bail!(
                "{} is a link to {}, which is missing; bring that back, or run `drill restore` to rebuild the history from its backups",
                self.path.display(),
                target.display()
            );
        }
        Ok(exists)
    }

    fn warn_if_lost(&self) {
        if !self.backups().daily_copies().is_empty() {
            self.warn(format!(
                "{} had gone missing, so the history is empty; `drill restore` brings it back from its backups",
                self.path.display()
            ));
        }
    }

    /// The lock is on the folder, because closing a handle to the file would drop SQLite's locks.
    pub(super) fn take_turn(&self) -> Result<File> {
        let folder = self.path.parent().unwrap_or(&self.path);
        let turn = fs::create_dir_all(folder).and_then(|()| File::open(folder));
        let turn = turn.and_then(|handle| handle.lock().map(|()| handle));
        turn.with_context(|| errors::out_of_reach(folder))
    }

    fn upgrade(&self, database: &mut Connection) -> Result<()> {
        // `Migrations` reads the version outside its transaction, so processes must take turns.
        let _turn = self.take_turn()?;
        let schema = schema_version(database, &self.path)?;
        if schema < SCHEMA_VERSION {
            check_writable(database, &self.path)?;
            let copied = self.backups().copy_before_migration(database, schema);
            copied
                .map_err(|error| self.explain(error))
                .context("cannot back up the history before upgrading it")?;
            migrate(database, &self.path)?;
            // Only for speed: damage that stops it is reported by whatever reads the log.
            let _ = super::log::Snapshot::refresh(database);
        }
        Ok(())
    }
}

pub(super) const DRAFT: &str = "drill.db";

pub(super) fn connect(path: &Path) -> Result<Connection> {
    let opened = Connection::open(path)
        .and_then(|database| database.busy_timeout(BUSY_TIMEOUT).map(|()| database));
    opened.map_err(|error| errors::explain(path, error))
}

/// Makes a change and rolls it back.
pub(super) fn check_writable(database: &mut Connection, path: &Path) -> Result<()> {
    let tried = database
        .transaction()
        .and_then(|transaction| transaction.pragma_update(None, "user_version", 0));
    tried.map_err(|error| errors::explain(path, error))
}

pub(super) fn schema_version(database: &Connection, path: &Path) -> Result<usize> {
    let identity = database.query_row(include_str!("sql/identity.sql"), [], |row| row.try_into());
    let (version, application, objects): (i64, i64, i64) =
        identity.map_err(|error| errors::explain(path, error))?;
    let name = path.display();
    if objects == 0 {
        return Err(errors::damaged(path, &"it is empty"));
    }
    if application != i64::from(APPLICATION_ID) {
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
