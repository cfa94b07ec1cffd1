//! Waits for a file to be saved, or for Enter.

use crate::sandbox::interrupt;
use anyhow::{Context, Result};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{io, thread};

/// One save is a burst of events; it is over after this much quiet.
const QUIET: Duration = Duration::from_millis(60);

#[derive(Clone, Copy, PartialEq)]
pub enum WatchEvent {
    Saved,
    Enter,
}

pub struct Watch {
    events: Receiver<WatchEvent>,
    _watcher: RecommendedWatcher,
}

impl Watch {
    pub fn new(file: &Path) -> Result<Watch> {
        let file = file.canonicalize()?;
        let (saves, events) = mpsc::channel();
        let keys = saves.clone();
        let watched = file.clone();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| !event.kind.is_access() && event.paths.contains(&watched)) {
                let _ = saves.send(WatchEvent::Saved);
            }
        })?;
        // The folder, because an editor that saves by rename replaces the file itself.
        let folder = file.parent().unwrap_or(&file);
        watcher
            .watch(folder, RecursiveMode::NonRecursive)
            .with_context(|| format!("cannot watch {}", folder.display()))?;
        thread::spawn(move || {
            io::stdin().lines().map_while(Result::ok).try_for_each(|_| keys.send(WatchEvent::Enter))
        });
        Ok(Watch { events, _watcher: watcher })
    }

    /// Calls `meanwhile` several times a second.
    pub fn wait(&mut self, meanwhile: impl Fn()) -> Result<WatchEvent> {
        let mut heard = None;
        loop {
            interrupt::check()?;
            meanwhile();
            match (self.events.recv_timeout(QUIET), heard) {
                (Err(_), Some(event)) => return Ok(event),
                (Ok(event), None | Some(WatchEvent::Saved)) => heard = Some(event),
                _ => {}
            }
        }
    }
}
