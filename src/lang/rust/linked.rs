//! The built-in cards' Rust, which the build script links into drill. It runs only in a child
//! process: drill itself, started again as that file's harness.

use crate::sandbox::{self, Launch};
use anyhow::Result;
use drill_cards::drill_kit::{EntryPoint, serve};
use std::ffi::OsString;

/// Followed by a card's id and one of its files.
const SERVE_FLAG: &str = "--serve-card-code";

fn entry_point(card: &str, file: &str) -> Option<EntryPoint> {
    let mut linked = drill_cards::LINKED.iter();
    linked.find(|linked| (linked.0, linked.1) == (card, file)).map(|linked| linked.2)
}

/// Whether this file of the built-in card with this id is linked in.
pub fn contains(card: &str, file: &str) -> bool {
    entry_point(card, file).is_some()
}

pub fn launch(card: &str, file: &str) -> Result<Launch> {
    Ok(super::harness_launch(sandbox::own_executable()?).args([SERVE_FLAG, card, file]))
}

/// Answers requests until drill stops asking, if `arguments` are those of [`launch`].
pub fn serve_if_asked(arguments: &[OsString]) -> Option<()> {
    let [flag, card, file] = arguments else { return None };
    let (card, file) = (card.to_str().filter(|_| flag == SERVE_FLAG)?, file.to_str()?);
    serve(format!("problems/{card}/{file}").leak(), entry_point(card, file)?);
    Some(())
}
