//! The built-in cards' Rust, which the build script links into drill. It runs only in a child
//! process: drill itself, started again as the harness of all of one card's files.

use crate::sandbox::{self, Launch};
use anyhow::Result;
use drill_cards::drill_kit::{EntryPoint, serve};
use std::ffi::OsString;

/// Followed by a card's id.
const SERVE_FLAG: &str = "--serve-card-code";
/// A request has six bits to choose a file with. Any more are built as an own card's are.
const MOST_FILES: usize = 64;

fn files_of(card: &str) -> impl Iterator<Item = (&'static str, EntryPoint)> {
    let own = drill_cards::LINKED.iter().filter(move |(id, ..)| *id == card);
    own.map(|&(_, file, entry)| (file, entry)).take(MOST_FILES)
}

/// The number by which a request chooses this file of a built-in card, if it is linked in.
pub fn entry(card: &str, file: &str) -> Option<u8> {
    files_of(card).position(|(linked, _)| linked == file).map(|index| index as u8)
}

pub fn launch(card: &str) -> Result<Launch> {
    Ok(super::harness_launch(sandbox::own_executable()?).args([SERVE_FLAG, card]))
}

/// If `arguments` are those of [`launch`], answers requests until drill stops asking.
pub fn serve_if_asked(arguments: &[OsString]) -> Option<()> {
    let [flag, card] = arguments else { return None };
    let card = card.to_str().filter(|_| flag == SERVE_FLAG)?;
    serve(files_of(card).map(|(file, entry)| (format!("problems/{card}/{file}"), entry)).collect());
    Some(())
}
