//! Ctrl-C as an error that unwinds, so that children are ended and temporary folders removed.

use anyhow::Result;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static REQUESTED: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
#[error("interrupted; nothing was recorded")]
pub struct Interrupted;

/// From now on Ctrl-C, a hang-up or a request to terminate makes [`check`] fail, and Ctrl-Z
/// reaches drill's children.
pub fn catch() -> Result<()> {
    match ctrlc::set_handler(|| REQUESTED.store(true, Relaxed)) {
        Ok(()) => Ok(super::suspend::catch()?),
        Err(ctrlc::Error::MultipleHandlers) => Ok(()),
        Err(error) => Err(error.into()),
    }
}

pub fn check() -> Result<(), Interrupted> {
    if REQUESTED.load(Relaxed) { Err(Interrupted) } else { Ok(()) }
}
