//! What `known` did.

use super::steps::SEE_QUEUE;
use super::style::plain;
use super::{Screen, words};
use crate::deck::Card;
use serde_json::{Value as Json, json};

const MOST_NAMED: usize = 3;

pub enum KnownReport<'a> {
    Marked {
        known: Vec<&'a Card>,
        /// These have reviews, which say more than a mark.
        reviewed: Vec<&'a Card>,
    },
    Unmarked(Vec<&'a Card>),
}

impl KnownReport<'_> {
    pub fn json(&self) -> Json {
        let ids = |cards: &[&Card]| cards.iter().map(|card| card.id.as_str()).collect::<Json>();
        match self {
            KnownReport::Marked { known, reviewed } => {
                json!({ "known": ids(known), "already_reviewed": ids(reviewed) })
            }
            KnownReport::Unmarked(cards) => json!({ "known": [], "unmarked": ids(cards) }),
        }
    }

    pub fn screen(&self) -> Screen {
        let mut screen = Screen::default();
        match self {
            KnownReport::Marked { known, reviewed } => {
                if !known.is_empty() {
                    screen
                        .wrapped(format!("Marked as known: {}.", names(known)))
                        .wrapped(SPOT_CHECKS);
                }
                if !reviewed.is_empty() {
                    screen.wrapped(format!(
                        "Reviewed already, so the schedule stays: {}.",
                        names(reviewed)
                    ));
                }
            }
            KnownReport::Unmarked(cards) if cards.is_empty() => {
                screen.wrapped("None of those was marked as known.");
            }
            KnownReport::Unmarked(cards) => {
                screen.wrapped(format!("No longer marked as known: {}.", names(cards)));
            }
        }
        screen.next(&[SEE_QUEUE]);
        screen
    }
}

pub(super) const SPOT_CHECKS: &str =
    "A known card is not offered as new. From a week on, one a day comes back as a spot check.";

fn names(cards: &[&Card]) -> String {
    match cards.len() {
        ..=MOST_NAMED => cards.iter().map(|card| plain(&card.title)).collect::<Vec<_>>().join(", "),
        count => words::count(count, "card"),
    }
}
