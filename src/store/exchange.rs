//! Export and import.

use super::log::Snapshot;
use super::{Store, StoredEvent, rows};
use crate::trainer::{Event, LONGEST_INTERVAL};
use anyhow::{Result, anyhow, bail};
use chrono::Datelike;
use serde::{Deserialize, Serialize};
use std::io::{self, Write};

const FORMAT: &str = "drill-history";
const VERSION: u32 = 1;
/// The largest whole number that every JSON reader keeps exactly.
const LAST_SEQUENCE: i64 = 1 << 53;
const IMPORT_CACHE_KIB: i32 = 128 << 10;
const CSV_COLUMNS: [&str; 16] = [
    "id",
    "at",
    "day",
    "card",
    "kind",
    "language",
    "verdict",
    "seed",
    "passed",
    "total",
    "pitfall",
    "quality",
    "target",
    "file",
    "code",
    "counterexample",
];

#[derive(Debug, PartialEq, Serialize)]
pub struct Merged {
    pub imported: usize,
    pub already_known: usize,
}

impl Store {
    /// The whole log, in order.
    pub fn entries(&self) -> Result<Vec<StoredEvent>> {
        self.read(|database| {
            database.prepare(include_str!("sql/entries.sql"))?.query_map([], rows::entry)?.collect()
        })
    }

    /// Adds the entries whose ids are new: all of them or, on an error, none.
    pub fn merge(&self, entries: &[StoredEvent]) -> Result<Merged> {
        self.write(|database| {
            // Random ids scatter over the indexes, which thrashes the default cache of 2 MiB.
            database.pragma_update(None, "cache_size", -IMPORT_CACHE_KIB)?;
            let mut imported = 0;
            for entry in entries {
                imported += usize::from(rows::insert(database, entry)?);
            }
            if imported > 0 {
                Snapshot::fresh(database)?.save(database)?;
            }
            Ok(Merged { imported, already_known: entries.len() - imported })
        })
    }
}

/// One event a line, so that exports diff well.
pub fn write_json(entries: &[StoredEvent], out: &mut dyn Write) -> io::Result<()> {
    write!(out, r#"{{"format":"{FORMAT}","version":{VERSION},"events":["#)?;
    for (index, entry) in entries.iter().enumerate() {
        out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
        serde_json::to_writer(&mut *out, entry)?;
    }
    writeln!(out, "\n]}}")
}

pub fn write_csv(entries: &[StoredEvent], out: &mut dyn Write) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(CSV_COLUMNS)?;
    for entry in entries {
        let mut fields = serde_json::to_value(entry)?;
        fields["quality"] = serde_json::to_value(entry.event.action.quality())?;
        table.write_record(CSV_COLUMNS.map(|column| cell(&fields[column])))?;
    }
    out.write_all(&table.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// A spreadsheet reads a cell as text, never as a formula, after a leading apostrophe.
fn cell(field: &serde_json::Value) -> String {
    match field.as_str() {
        Some(text)
            if text.starts_with(['\t', '\r'])
                || text.trim_start().starts_with(['=', '+', '-', '@']) =>
        {
            format!("'{text}")
        }
        Some(text) => text.to_owned(),
        None if field.is_null() => String::new(),
        None => field.to_string(),
    }
}

/// The entries of a JSON export. An error is a predicate, to follow the file's name.
pub fn parse_export(text: &str) -> Result<Vec<StoredEvent>> {
    #[derive(Deserialize)]
    struct Label {
        format: String,
        version: u32,
    }
    #[derive(Deserialize)]
    struct Body {
        events: Vec<StoredEvent>,
    }
    const REMEDY: &str = "make a new one with `drill export`";
    match serde_json::from_str::<Label>(text) {
        Ok(Label { format, version }) if format == FORMAT && version > VERSION => bail!(
            "is an export of version {version}, and this drill reads up to {VERSION}; update drill"
        ),
        Ok(Label { format, .. }) if format == FORMAT => {}
        Err(error) if error.is_eof() => bail!("is empty or cut short; {REMEDY}"),
        Err(error) if text.contains(FORMAT) => bail!("is damaged ({error}); {REMEDY}"),
        _ => bail!("is not a JSON export of drill's history; {REMEDY}"),
    }
    let Body { events } =
        serde_json::from_str(text).map_err(|error| anyhow!("is damaged ({error}); {REMEDY}"))?;
    match events.iter().find_map(|entry| Some((entry.event.id, out_of_range(&entry.event)?))) {
        Some((id, field)) => {
            bail!("is damaged (`{field}` of event {id} is out of range); {REMEDY}")
        }
        None => Ok(events),
    }
}

fn out_of_range(event: &Event) -> Option<&'static str> {
    let cap = event.action.claim().map_or(1, |claim| claim.max_interval_days);
    let fields = [
        ("sequence", (0..LAST_SEQUENCE).contains(&event.sequence)),
        ("at", (0..=9999).contains(&event.at.year())),
        ("day", (event.at.date_naive() - event.day).num_days().abs() <= 1),
        ("max_interval_days", (1..=LONGEST_INTERVAL).contains(&cap)),
    ];
    fields.into_iter().find(|(_, is_sound)| !is_sound).map(|(name, _)| name)
}
