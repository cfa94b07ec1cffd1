//! The log as JSON or CSV.

use super::{Store, StoredEvent, rows};
use anyhow::Result;
use std::io::{self, Write};

pub(super) const FORMAT: &str = "drill-history";
pub(super) const VERSION: u32 = 2;
const CSV_COLUMNS: [&str; 19] = [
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
    "practice_quality",
    "details",
    "growth",
];

impl Store {
    /// The whole log, in order.
    pub fn events(&self) -> Result<Vec<StoredEvent>> {
        self.read(|database| {
            let mut query = database.prepare(include_str!("sql/entries.sql"))?;
            query.query_map([], rows::stored_event)?.collect()
        })
    }
}

/// One event a line, so that exports diff well.
pub fn write_json(events: &[StoredEvent], out: &mut dyn Write) -> io::Result<()> {
    write!(out, r#"{{"format":"{FORMAT}","version":{VERSION},"events":["#)?;
    for (index, event) in events.iter().enumerate() {
        out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
        serde_json::to_writer(&mut *out, event)?;
    }
    writeln!(out, "\n]}}")
}

pub fn write_csv(events: &[StoredEvent], out: &mut dyn Write) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(CSV_COLUMNS)?;
    for stored in events {
        let mut fields = serde_json::to_value(stored)?;
        fields["quality"] = serde_json::to_value(stored.event.action.quality())?;
        fields["details"] = rows::details(&stored.event.action).into();
        table.write_record(CSV_COLUMNS.map(|column| cell(&fields[column])))?;
    }
    out.write_all(&table.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// Text that neither a spreadsheet takes for a formula, nor a terminal for a command.
fn cell(field: &serde_json::Value) -> String {
    let Some(text) = field.as_str() else {
        return if field.is_null() { String::new() } else { field.to_string() };
    };
    let is_formula = text.starts_with('\t') || text.trim_start().starts_with(['=', '+', '-', '@']);
    let mut cell = String::from(if is_formula { "'" } else { "" });
    for letter in text.chars() {
        match letter.is_control() && !matches!(letter, '\n' | '\t') {
            true => cell.extend(letter.escape_default()),
            false => cell.push(letter),
        }
    }
    cell
}
