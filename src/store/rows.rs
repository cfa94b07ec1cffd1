//! Between events and table rows.

use crate::trainer::{Action, Check, Claim, Day, Earned, Event, EventId, Growth, Quality, Verdict};
use chrono::{DateTime, FixedOffset};
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, Error, Result, Row, params};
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

impl Attachment {
    /// SQLite's own check does not notice when the last page of a long text is zeroed.
    pub fn is_wiped(&self) -> bool {
        [&self.file, &self.code, &self.counterexample]
            .into_iter()
            .flatten()
            .any(|it| it.ends_with('\0'))
    }
}

/// A row that a query gave, or one that was salvaged from a damaged file.
pub(super) trait Fields {
    /// Null past the end, since a row keeps the columns of the schema that wrote it.
    fn field(&self, index: usize) -> ValueRef<'_>;

    fn typed<T: FromSql>(&self, index: usize) -> Result<T> {
        T::column_result(self.field(index)).map_err(|error| self.invalid(index, error))
    }

    fn invalid(&self, index: usize, cause: impl ToString) -> Error {
        let kind = self.field(index).data_type();
        Error::FromSqlConversionFailure(index, kind, cause.to_string().into())
    }
}

impl Fields for Row<'_> {
    fn field(&self, index: usize) -> ValueRef<'_> {
        self.get_ref(index).unwrap_or(ValueRef::Null)
    }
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
    PracticeQuality,
    Early,
    Repeated,
    Details,
    Growth,
    Attachment,
}

impl Column {
    fn of<T: FromSql>(self, row: &impl Fields) -> Result<T> {
        row.typed(self as usize)
    }

    fn id(self, row: &impl Fields) -> Result<EventId> {
        self.of(row).map(EventId::from_bytes)
    }

    fn flag(self, row: &impl Fields) -> Result<bool> {
        Ok(self.of::<Option<bool>>(row)? == Some(true))
    }

    fn invalid(self, row: &impl Fields) -> Error {
        row.invalid(self as usize, "no event has this value")
    }
}

/// The fields of an action that have no column, as JSON.
pub(super) fn details(action: &Action) -> Option<String> {
    match action {
        Action::Start { .. }
        | Action::Hint(_)
        | Action::Explain
        | Action::Check(_)
        | Action::GiveUp(_)
        | Action::Done(_)
        | Action::Rate { .. }
        | Action::Undo { .. }
        | Action::Suspend
        | Action::Resume
        | Action::Known
        | Action::NotKnown => None,
        Action::Note { .. }
        | Action::Add { .. }
        | Action::Remove
        | Action::Plan { .. }
        | Action::PlanEnded { .. }
        | Action::Mock { .. }
        | Action::MockEnded { .. }
        | Action::Quiz(_) => serde_json::to_string(action).ok(),
    }
}

/// Gives false, and changes nothing, when the log already has an event with this id.
pub(super) fn insert_event(database: &Connection, event: &Event) -> Result<bool> {
    let (action, check) = (&event.action, event.action.check());
    let mut statement = database.prepare_cached(include_str!("sql/insert-event.sql"))?;
    let inserted = statement.execute(params![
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
        action.earned().and_then(|earned| earned.practice_quality).map(Quality::get),
        action.claim().map(|claim| claim.early),
        check.map(|check| check.repeated),
        details(action),
        check.and_then(|check| serde_json::to_string(&check.growth?).ok()),
    ])?;
    Ok(inserted == 1)
}

/// Changes nothing when the event is missing, or has its attachment already.
pub(super) fn attach(database: &Connection, event: EventId, attachment: &Attachment) -> Result<()> {
    if *attachment != Attachment::default() {
        let Attachment { file, code, counterexample } = attachment;
        let mut statement = database.prepare_cached(include_str!("sql/insert-attachment.sql"))?;
        statement.execute(params![event.as_bytes(), file, code, counterexample])?;
    }
    Ok(())
}

/// Gives false when the log already has an event with this id.
pub(super) fn insert(database: &Connection, stored: &StoredEvent) -> Result<bool> {
    let is_new = insert_event(database, &stored.event)?;
    attach(database, stored.event.id, &stored.attachment).map(|()| is_new)
}

pub(super) fn stored_event(row: &Row) -> Result<StoredEvent> {
    Ok(StoredEvent {
        event: event(row)?,
        attachment: attachment(row, Column::Attachment as usize)?,
    })
}

pub(super) fn attachment(row: &impl Fields, first: usize) -> Result<Attachment> {
    Ok(Attachment {
        file: row.typed(first)?,
        code: row.typed(first + 1)?,
        counterexample: row.typed(first + 2)?,
    })
}

pub(super) fn event(row: &impl Fields) -> Result<Event> {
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

pub(super) fn action(row: &impl Fields) -> Result<Action> {
    Ok(match row.field(Column::Kind as usize).as_bytes()? {
        b"start" => Action::Start { language: Column::Language.of(row)?, review: claim(row)? },
        b"hint" => Action::Hint(earned(row)?),
        b"explain" => Action::Explain,
        b"check" => Action::Check(Check {
            language: Column::Language.of(row)?,
            verdict: Column::Verdict.of(row)?,
            seed: Column::Seed.of::<i64>(row)?.cast_unsigned(),
            passed: Column::Passed.of(row)?,
            total: Column::Total.of(row)?,
            pitfall: Column::Pitfall.of(row)?,
            growth: Column::Growth.of(row)?,
            earned: earned(row)?,
            repeated: Column::Repeated.flag(row)?,
        }),
        b"give_up" => Action::GiveUp(earned(row)?),
        b"done" => Action::Done(earned(row)?),
        b"rate" => {
            Action::Rate { target: Column::Target.id(row)?, quality: Column::Quality.of(row)? }
        }
        b"undo" => Action::Undo { target: Column::Target.id(row)? },
        b"suspend" => Action::Suspend,
        b"resume" => Action::Resume,
        b"known" => Action::Known,
        b"not_known" => Action::NotKnown,
        _ => serde_json::from_str(&Column::Details.of::<String>(row)?)
            .map_err(|error| row.invalid(Column::Details as usize, error))?,
    })
}

fn earned(row: &impl Fields) -> Result<Earned> {
    Ok(Earned { review: claim(row)?, practice_quality: Column::PracticeQuality.of(row)? })
}

fn claim(row: &impl Fields) -> Result<Option<Claim>> {
    let Some(quality) = Column::Quality.of(row)? else { return Ok(None) };
    let max_interval_days = Column::MaxIntervalDays.of(row)?;
    Ok(Some(Claim { quality, max_interval_days, early: Column::Early.flag(row)? }))
}

impl FromSql for Quality {
    fn column_result(value: ValueRef) -> FromSqlResult<Quality> {
        Quality::try_from(u8::column_result(value)?)
            .map_err(|cause| FromSqlError::Other(cause.into()))
    }
}

impl FromSql for Growth {
    fn column_result(value: ValueRef) -> FromSqlResult<Growth> {
        serde_json::from_str(value.as_str()?).map_err(|error| FromSqlError::Other(error.into()))
    }
}

impl FromSql for Verdict {
    fn column_result(value: ValueRef) -> FromSqlResult<Verdict> {
        Verdict::deserialize(value.as_str()?.into_deserializer())
            .map_err(|error: serde::de::value::Error| FromSqlError::Other(error.into()))
    }
}
