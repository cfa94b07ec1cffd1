//! Between events and table rows.

use crate::trainer::{Action, Check, Claim, Day, Event, EventId, Quality, Verdict};
use chrono::{DateTime, FixedOffset};
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, Result, Row, params};
use serde::de::IntoDeserializer;
use serde::{Deserialize, Serialize};

/// An event with its bulky parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredEvent {
    #[serde(flatten)]
    pub event: Event,
    #[serde(flatten)]
    pub attachment: Attachment,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attachment {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counterexample: Option<String>,
}

/// The columns of `events` in order, then those that entries.sql adds. Looking a column up by
/// name would cost more than all the rest of a replay.
#[derive(Clone, Copy)]
enum Column {
    Sequence,
    Id,
    AtMs,
    OffsetSeconds,
    Day,
    Card,
    Kind,
    Language,
    Verdict,
    Seed,
    Passed,
    Total,
    Pitfall,
    Quality,
    MaxIntervalDays,
    Target,
    File,
    Code,
    Counterexample,
}

impl Column {
    fn of<T: FromSql>(self, row: &Row) -> Result<T> {
        row.get(self as usize)
    }

    fn id(self, row: &Row) -> Result<EventId> {
        self.of(row).map(EventId::from_bytes)
    }

    fn invalid(self, row: &Row) -> rusqlite::Error {
        rusqlite::Error::FromSqlConversionFailure(
            self as usize,
            row.get_ref_unwrap(self as usize).data_type(),
            "no event has this value".into(),
        )
    }
}

/// Gives false, and changes nothing, when the log already has an event with this id.
pub(super) fn insert(
    database: &Connection,
    StoredEvent { event, attachment }: &StoredEvent,
) -> Result<bool> {
    let (action, check) = (&event.action, event.action.check());
    let inserted =
        database.prepare_cached(include_str!("sql/insert-event.sql"))?.execute(params![
            event.sequence,
            event.id.as_bytes(),
            event.at.timestamp_millis(),
            event.at.offset().local_minus_utc(),
            event.day.to_epoch_days(),
            event.card,
            action.kind(),
            action.language(),
            check.map(|check| check.verdict.name()),
            check.map(|check| check.seed.cast_signed()),
            check.map(|check| check.passed),
            check.map(|check| check.total),
            check.and_then(|check| check.pitfall.as_ref()),
            action.quality().map(Quality::get),
            action.claim().map(|claim| claim.max_interval_days),
            action.target().map(EventId::into_bytes),
        ])? == 1;
    if inserted && *attachment != Attachment::default() {
        let values = params![
            event.id.as_bytes(),
            attachment.file,
            attachment.code,
            attachment.counterexample
        ];
        database.prepare_cached(include_str!("sql/insert-attachment.sql"))?.execute(values)?;
    }
    Ok(inserted)
}

pub(super) fn entry(row: &Row) -> Result<StoredEvent> {
    let attachment = Attachment {
        file: Column::File.of(row)?,
        code: Column::Code.of(row)?,
        counterexample: Column::Counterexample.of(row)?,
    };
    Ok(StoredEvent { event: event(row)?, attachment })
}

pub(super) fn event(row: &Row) -> Result<Event> {
    let offset = FixedOffset::east_opt(Column::OffsetSeconds.of(row)?)
        .ok_or_else(|| Column::OffsetSeconds.invalid(row))?;
    let instant = DateTime::from_timestamp_millis(Column::AtMs.of(row)?)
        .ok_or_else(|| Column::AtMs.invalid(row))?;
    Ok(Event {
        id: Column::Id.id(row)?,
        sequence: Column::Sequence.of(row)?,
        at: instant.with_timezone(&offset),
        day: Day::from_epoch_days(Column::Day.of(row)?).ok_or_else(|| Column::Day.invalid(row))?,
        card: Column::Card.of(row)?,
        action: action(row)?,
    })
}

pub(super) fn action(row: &Row) -> Result<Action> {
    Ok(match row.get_ref(Column::Kind as usize)?.as_bytes()? {
        b"start" => Action::Start { language: Column::Language.of(row)? },
        b"hint" => Action::Hint,
        b"explain" => Action::Explain,
        b"check" => Action::Check(Check {
            language: Column::Language.of(row)?,
            verdict: Column::Verdict.of(row)?,
            seed: Column::Seed.of::<i64>(row)?.cast_unsigned(),
            passed: Column::Passed.of(row)?,
            total: Column::Total.of(row)?,
            pitfall: Column::Pitfall.of(row)?,
            review: claim(row)?,
        }),
        b"give_up" => Action::GiveUp { review: claim(row)? },
        b"rate" => {
            Action::Rate { target: Column::Target.id(row)?, quality: Column::Quality.of(row)? }
        }
        b"undo" => Action::Undo { target: Column::Target.id(row)? },
        b"suspend" => Action::Suspend,
        b"resume" => Action::Resume,
        _ => return Err(Column::Kind.invalid(row)),
    })
}

fn claim(row: &Row) -> Result<Option<Claim>> {
    let Some(quality) = Column::Quality.of(row)? else { return Ok(None) };
    Ok(Some(Claim { quality, max_interval_days: Column::MaxIntervalDays.of(row)? }))
}

impl FromSql for Quality {
    fn column_result(value: ValueRef) -> FromSqlResult<Quality> {
        Quality::try_from(u8::column_result(value)?)
            .map_err(|cause| FromSqlError::Other(cause.into()))
    }
}

impl FromSql for Verdict {
    fn column_result(value: ValueRef) -> FromSqlResult<Verdict> {
        Verdict::deserialize(value.as_str()?.into_deserializer())
            .map_err(|error: serde::de::value::Error| FromSqlError::Other(error.into()))
    }
}
