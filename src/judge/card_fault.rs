//! Something wrong with a card, found by running it.

use super::reason::Reason;
use crate::deck::{self, CardError};
use crate::kit::Value;

#[derive(Debug, thiserror::Error)]
#[error("{error}")]
pub struct CardFault {
    pub error: CardError,
    /// How the card's code failed, if it did. This ends the error's sentence.
    pub reason: Option<Reason>,
}

impl From<CardError> for CardFault {
    fn from(error: CardError) -> CardFault {
        CardFault { error, reason: None }
    }
}

/// A value as JSON, cut short where it is long.
pub fn brief(value: &Value) -> String {
    deck::brief(&deck::value_to_json(value))
}
