//! Short confirmations.

use super::steps::SEE_QUEUE;
use super::style::{STRONG, paint, plain};
use super::{Screen, reminders, words};
use crate::deck::{Card, Link};
use crate::store::{Merged, Restored};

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

pub fn imported(merged: &Merged, has_replaced_plan: bool, replaced_notes: usize) -> Screen {
    let mut screen = Screen::default();
    screen.wrapped(match *merged {
        Merged { imported: 0, already_known: 0, .. } => {
            "That export has no events, so nothing changed.".to_owned()
        }
        Merged { imported: 0, .. } => {
            "Every event of that export was already here, so nothing changed.".to_owned()
        }
        Merged { imported, already_known: 0, .. } => {
            format!("Imported {}.", words::count(imported, "event"))
        }
        Merged { imported, already_known, .. } => format!(
            "Imported {}, and skipped {already_known} already here.",
            words::count(imported, "event")
        ),
    });
    if has_replaced_plan {
        screen.wrapped("A later plan has replaced your plan; `drill plan` shows it.");
    }
    if replaced_notes > 0 {
        let notes = words::count(replaced_notes, "note");
        screen.wrapped(format!(
            "Later text has replaced {notes} of yours; `drill export` has both versions."
        ));
    }
    screen.next(&[SEE_QUEUE]);
    screen
}

pub fn restored(restored: &Restored) -> Screen {
    let mut screen = Screen::default();
    let (events, backups) =
        (words::count(restored.events, "event"), words::count(restored.backups, "backup file"));
    screen.wrapped(match *restored {
        Restored { events: 0, .. } => {
            format!("No event was found in the database or in {backups}, so the history is empty.")
        }
        Restored { recovered: 0, .. } => {
            format!("The history is sound, and its {events} are all that there is to find.")
        }
        Restored { recovered, events: all, .. } if recovered < all => {
            format!("Brought back {recovered} more from {backups}. The history has {events}.")
        }
        _ => format!("Rebuilt the history: {events}, from what could be read and from {backups}."),
    });
    if let Some(path) = &restored.set_aside {
        screen.wrapped(format!("The damaged file is kept as {}", plain(path.display())));
    }
    screen.next(&[
        ("drill history", "see that your attempts are there"),
        ("drill import FILE", "add an export"),
    ]);
    screen
}

pub fn note(card: &Card, note: &str, old: &str) -> Screen {
    let mut screen = Screen::default();
    let title = paint(STRONG, &card.title);
    screen.wrapped(match (note.is_empty(), note == old) {
        (true, true) => format!("{title} has no note."),
        (true, false) => format!("The note on {title} is removed."),
        (false, true) => title,
        (false, false) => format!("Saved. It is shown when an attempt at {title} closes."),
    });
    if !note.is_empty() {
        reminders::note(&mut screen, note);
    }
    if !old.is_empty() && !note.contains(old) {
        screen.blank().hanging("It replaces: ", plain(old.replace('\n', " ")));
    }
    let write = format!("drill note {} TEXT", card.id);
    screen.next(&[if note.is_empty() { (&write, "write one") } else { SEE_QUEUE }]);
    screen
}

pub fn link_added(id: &str, link: &Link) -> Screen {
    let mut screen = Screen::default();
    let title = paint(STRONG, &link.title);
    screen.wrapped(format!(
        "{title} is in your deck, ahead of the other new cards. It has no tests, so you rate it."
    ));
    screen.next(&[
        (&format!("drill start {id}"), "start the timer"),
        (&format!("drill done {id} 0..5"), "say how it went"),
    ]);
    screen
}

pub fn link_removed(card: &Card) -> Screen {
    let mut screen = Screen::default();
    let title = paint(STRONG, &card.title);
    screen.wrapped(format!("{title} has left your deck. Its history is kept.")).next(&[SEE_QUEUE]);
    screen
}
