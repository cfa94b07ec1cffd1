use super::{Action, EventId, Quality};
use std::collections::{BTreeMap, BTreeSet};

/// What `undo` and `rate` said about earlier events. A replay needs all of it beforehand.
#[derive(Debug, Default)]
pub struct Corrections {
    undone: BTreeSet<EventId>,
    rated: BTreeMap<EventId, Quality>,
}

impl Corrections {
    /// Takes actions in the log's order, so that the last rating wins.
    pub fn note(&mut self, action: &Action) {
        match *action {
            Action::Undo { target } => self.undone.extend([target]),
            Action::Rate { target, quality } => self.rated.extend([(target, quality)]),
            _ => {}
        }
    }

    pub(super) fn is_undone(&self, event: EventId) -> bool {
        self.undone.contains(&event)
    }

    pub(super) fn rating(&self, event: EventId) -> Option<Quality> {
        self.rated.get(&event).copied()
    }
}
