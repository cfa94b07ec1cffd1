//! A walkthrough's steps as JSON.

use super::pen;
use crate::kit::walk::{Cell, Link, Picture, Row, Step};
use heck::ToSnakeCase;
use serde_json::{Value as Json, json};

pub fn json(steps: &[Step]) -> Json {
    let step = |step: &Step| json!({ "text": step.sentence, "pictures": step.pictures.iter().map(picture).collect::<Json>() });
    steps.iter().map(step).collect()
}

fn picture(picture: &Picture) -> Json {
    let row = |row: &Row| json!({ "label": row.label, "cells": row.cells.iter().map(cell).collect::<Json>() });
    let link = |link: &Link| json!({ "from": link.from, "to": link.to, "label": link.label });
    let pointer = |(name, at): &(String, Option<usize>)| json!({ "name": name, "at": at.map(|at| at as isize) });
    json!({
        "kind": format!("{:?}", picture.kind).to_snake_case(),
        "title": picture.title,
        "rows": picture.rows.iter().map(row).collect::<Json>(),
        "column_labels": picture.column_labels,
        "pointers": picture.pointers.iter().map(pointer).collect::<Json>(),
        "window": picture.window,
        "links": picture.links.iter().map(link).collect::<Json>(),
    })
}

/// Cells are many, so each has only the fields that it uses.
fn cell(cell: &Cell) -> Json {
    let note = Some(&cell.note).filter(|note| !note.is_empty());
    let mut fields = json!({ "text": cell.text, "mark": cell.mark.map(pen::name), "note": note, "span": cell.span });
    fields
        .as_object_mut()
        .into_iter()
        .for_each(|fields| fields.retain(|_, field| !field.is_null()));
    fields
}
