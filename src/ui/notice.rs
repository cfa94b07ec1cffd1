//! Short confirmations.

use super::style::{STRONG, paint};
use super::today::SEE_QUEUE;
use super::{Screen, words};
use crate::deck::Card;
use crate::store::Merged;

pub fn suspension(card: &Card, suspended: bool, changed: bool) -> Screen {
    let news = match (suspended, changed) {
        (true, true) => "is out of the queue. Its history and schedule are kept",
        (true, false) => "was already suspended",
        (false, true) => "is back in the queue",
        (false, false) => "was not suspended",
    };
    let resume = format!("drill resume {}", card.id);
    let steps = [SEE_QUEUE, (&resume, "bring it back")];
    let mut screen = Screen::default();
    screen
        .wrapped(format!("{} {news}.", paint(STRONG, &card.title)))
        .next(&steps[..1 + usize::from(suspended)]);
    screen
}

pub fn imported(merged: &Merged) -> Screen {
    let mut screen = Screen::default();
    screen.wrapped(match *merged {
        Merged { imported: 0, already_known: 0 } => {
            "That export has no events, so nothing changed.".to_owned()
        }
        Merged { imported: 0, .. } => {
            "Every event of that export was already here, so nothing changed.".to_owned()
        }
        Merged { imported, already_known: 0 } => {
            format!("Imported {}.", words::count(imported, "event"))
        }
        Merged { imported, already_known } => format!(
            "Imported {}, and skipped {already_known} already here.",
            words::count(imported, "event")
        ),
    });
    screen.next(&[SEE_QUEUE]);
    screen
}
