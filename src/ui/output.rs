//! Standard output and standard error.

use super::style::{BAD, CAUTION, paint, plain};
use anyhow::{Context, Result};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

static READER_HAS_LEFT: AtomicBool = AtomicBool::new(false);

/// Writes bytes as they are. A closed pipe is no error, so a command keeps its exit code.
pub fn stream(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    finish(write(&mut out).and_then(|()| out.flush()))
}

/// Styles survive only on a terminal, and only without NO_COLOR.
pub(super) fn print_styled(text: &str) -> Result<()> {
    let mut out = anstream::stdout().lock();
    finish(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
}

pub(super) fn has_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

pub fn print_json(document: &serde_json::Value) -> Result<()> {
    stream(|out| writeln!(out, "{document}"))
}

/// Whether standard output turned out to be a closed pipe. A command that loops must then stop.
pub fn reader_has_left() -> bool {
    READER_HAS_LEFT.load(Ordering::Relaxed)
}

fn finish(written: io::Result<()>) -> Result<()> {
    if written.as_ref().is_err_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        READER_HAS_LEFT.store(true, Ordering::Relaxed);
        return Ok(());
    }
    written.context("cannot write to standard output")
}

/// Whether a person is there to type and to read.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// One line from the user. Nothing is asked off a terminal.
pub(super) fn ask(styled_question: &str) -> Option<String> {
    is_interactive().then(|| print_styled(styled_question).ok())??;
    Some(io::stdin().lines().next()?.ok()?.trim().to_owned())
}

pub fn error(message: &str) {
    complain(&paint(BAD, "error:"), message);
}

pub fn warning(message: &str) {
    complain(&paint(CAUTION, "warning:"), message);
}

fn complain(label: &str, message: &str) {
    let lines: Vec<String> = message.lines().map(plain).collect();
    // With standard error gone there is nowhere left to report to.
    let _ = writeln!(anstream::stderr(), "{label} {}", lines.join("\n"));
}
