//! Records `rate` and `undo`.

use super::Store;
use crate::trainer::{Action, CardState, Moment, Quality, Review};
use anyhow::Result;

/// A review that was changed.
pub struct Corrected {
    pub card: String,
    pub before: Review,
    /// The card's latest review now.
    pub after: Option<Review>,
    pub is_known: bool,
}

impl Store {
    /// Gives nothing when there is no review to rate.
    pub fn rate(&self, quality: Quality, now: Moment) -> Result<Option<Corrected>> {
        self.correct(None, now, |latest, _| vec![Action::Rate { target: latest.event, quality }])
    }

    /// Takes back the latest review of `card`, or of any. Gives nothing when there is none.
    pub fn undo(&self, card: Option<&str>, now: Moment) -> Result<Option<Corrected>> {
        self.correct(card, now, |latest, state| {
            // A claim that this review shut out, such as another machine's, would take its place.
            let claims = [&latest.event].into_iter().chain(&state.shut_out);
            claims.map(|&target| Action::Undo { target }).collect()
        })
    }

    fn correct(
        &self,
        card: Option<&str>,
        now: Moment,
        corrections: impl FnOnce(Review, &CardState) -> Vec<Action>,
    ) -> Result<Option<Corrected>> {
        self.extend(now, |writer| {
            let progress = writer.progress()?;
            let latest = card.or(progress.last_reviewed()).and_then(|card| {
                let state = progress.state(card)?;
                Some((card, state.review?, state))
            });
            let Some((card, before, state)) = latest else { return Ok(None) };
            for action in corrections(before, state) {
                writer.append(card, action)?;
            }
            let corrected = writer.progress()?;
            let (after, is_known) = (corrected.review(card), corrected.is_known(card));
            Ok(Some(Corrected { card: card.to_owned(), before, after, is_known }))
        })
    }
}
