//! Merges a JSON export, one event at a time, so that its size does not matter.

use super::export::{FORMAT, VERSION};
use super::log::Snapshot;
use super::{Store, StoredEvent, errors, rows};
use crate::deck::is_id;
use crate::trainer::{Action, Day, Event, LONGEST_INTERVAL, MOCK_MINUTES};
use anyhow::{Result, anyhow};
use chrono::Datelike;
use rusqlite::Connection;
use serde::Serialize;
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use std::fmt;
use std::io::{BufReader, Read};

/// The largest whole number that every JSON reader keeps exactly.
const LAST_FREE_SEQUENCE: i64 = (1 << 53) - 1;
/// Random ids scatter over the indexes, which thrashes the default cache of 2 MiB.
const CACHE_KIB: i32 = 48 << 10;
const REMEDY: &str = "make a new one with `drill export`";

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Merged {
    pub imported: usize,
    pub already_known: usize,
    /// Imported events that are dated after tomorrow, as by a wrong clock.
    pub dated_ahead: usize,
}

impl Store {
    /// Adds the events whose ids are new: all of them or, on an error, none.
    pub fn import(&self, name: &str, export: impl Read) -> Result<Merged> {
        let merged = self.write(|database| {
            let merged = self.merge_export(database, name, export)?;
            if merged.imported > 0 {
                Snapshot::fresh(database)?.save(database)?;
            }
            Ok::<_, anyhow::Error>(merged)
        })?;
        if merged.imported > 0 {
            self.back_up(None);
        }
        Ok(merged)
    }

    pub(super) fn merge_export(
        &self,
        database: &Connection,
        name: &str,
        export: impl Read,
    ) -> Result<Merged> {
        database.pragma_update(None, "cache_size", -CACHE_KIB)?;
        let text = encoding_rs_io::DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(export);
        let mut parser = serde_json::Deserializer::from_reader(BufReader::new(text));
        let mut merger = Merger::new(database, self.today);
        let parsed = parser.deserialize_map(&mut merger).and_then(|()| parser.end());
        let Merger { format, version, has_events, database_error, merged, .. } = merger;
        let is_export = format.as_deref() == Some(FORMAT);
        let problem = match (parsed, database_error) {
            (_, Some(error)) => return Err(errors::explain(&self.path, error)),
            (Err(error), _) if error.is_io() => format!("cannot be read ({error}); {REMEDY}"),
            _ if is_export && version > VERSION => format!(
                "is an export of version {version}, and this drill reads up to {VERSION}; update drill"
            ),
            (Ok(()), _) if is_export && has_events && version > 0 => return Ok(merged),
            (Err(error), _) if error.is_eof() => format!("is empty or cut short; {REMEDY}"),
            (Err(error), _) if is_export || has_events => format!("is damaged ({error}); {REMEDY}"),
            _ => format!("is not a JSON export of drill's history; {REMEDY}"),
        };
        Err(anyhow!("nothing was imported: {name} {problem}"))
    }
}

/// Reads the export's fields in any order, and inserts each event as it is read.
struct Merger<'a> {
    database: &'a Connection,
    today: Day,
    format: Option<String>,
    version: u32,
    has_events: bool,
    last_sequence: i64,
    merged: Merged,
    database_error: Option<rusqlite::Error>,
}

impl<'a> Merger<'a> {
    fn new(database: &'a Connection, today: Day) -> Merger<'a> {
        Merger {
            database,
            today,
            format: None,
            version: 0,
            has_events: false,
            last_sequence: 0,
            merged: Merged::default(),
            database_error: None,
        }
    }

    fn add(&mut self, stored: &StoredEvent) -> Result<(), String> {
        let event = &stored.event;
        // drill itself goes past the free range only by counting on from an imported event.
        let last_allowed = LAST_FREE_SEQUENCE.max(self.last_sequence + 1);
        let too_late = (event.sequence > last_allowed).then_some("sequence");
        if let Some(field) = too_late.or(out_of_range(event)) {
            return Err(format!("`{field}` of event {} is out of range", event.id));
        }
        self.last_sequence = self.last_sequence.max(event.sequence);
        let is_new = rows::insert(self.database, stored)
            .map_err(|error| self.database_error.insert(error).to_string())?;
        self.merged.imported += usize::from(is_new);
        self.merged.already_known += usize::from(!is_new);
        self.merged.dated_ahead += usize::from(is_new && (event.day - self.today).num_days() > 1);
        Ok(())
    }
}

impl<'de> Visitor<'de> for &mut Merger<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list of events")
    }

    fn visit_map<Map: MapAccess<'de>>(self, mut fields: Map) -> Result<(), Map::Error> {
        while let Some(name) = fields.next_key::<String>()? {
            match name.as_str() {
                "format" => self.format = Some(fields.next_value()?),
                "version" => self.version = fields.next_value()?,
                "events" => fields.next_value_seed(&mut *self)?,
                _ => _ = fields.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }

    fn visit_seq<Seq: SeqAccess<'de>>(self, mut events: Seq) -> Result<(), Seq::Error> {
        self.has_events = true;
        while let Some(stored) = events.next_element()? {
            self.add(&stored).map_err(de::Error::custom)?;
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Merger<'_> {
    type Value = ();

    fn deserialize<From: Deserializer<'de>>(self, events: From) -> Result<(), From::Error> {
        events.deserialize_seq(self)
    }
}

/// The first field that no drill could have written.
pub(super) fn out_of_range(event: &Event) -> Option<&'static str> {
    let cap = event.action.claim().map_or(1, |claim| claim.max_interval_days);
    let own_field = match &event.action {
        Action::Plan { plan: Some(plan) } => ("plan", plan.is_sound()),
        Action::Mock { minutes, .. } => ("minutes", MOCK_MINUTES.contains(minutes)),
        Action::Add { .. } => ("card", is_id(&event.card)),
        _ => ("kind", true),
    };
    let fields = [
        ("sequence", event.sequence >= 0),
        ("at", (0..=9999).contains(&event.at.year())),
        // An attempt can outlast a study day that began on the date before.
        ("day", (-1..=2).contains(&(event.at.date_naive() - event.day).num_days())),
        ("max_interval_days", (1..=LONGEST_INTERVAL).contains(&cap)),
        own_field,
    ];
    fields.into_iter().find(|(_, is_sound)| !is_sound).map(|(name, _)| name)
}
