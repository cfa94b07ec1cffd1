//! Records what the user tells drill: marks, notes, link cards, plans and quiz answers.

use super::Store;
use crate::deck::Link;
use crate::trainer::{Action, CardState, EventId, Moment, Plan, Progress, QuizAnswer};
use anyhow::Result;

impl Store {
    /// Gives false when the card was in that state already.
    pub fn set_suspended(&self, card: &str, suspended: bool, now: Moment) -> Result<bool> {
        self.extend(now, |writer| {
            let changes = writer.progress()?.is_suspended(card) != suspended;
            if changes {
                writer.append(card, if suspended { Action::Suspend } else { Action::Resume })?;
            }
            Ok(changes)
        })
    }

    /// Marks those that are unseen, or unmarks those that are known. Gives the state afterwards.
    pub fn set_known(&self, cards: &[&str], known: bool, now: Moment) -> Result<Progress> {
        self.extend(now, |writer| {
            let progress = writer.progress()?;
            for &card in cards {
                let state = progress.state(card);
                if known && !state.is_some_and(CardState::is_seen) {
                    writer.append(card, Action::Known)?;
                } else if !known && state.is_some_and(CardState::is_known) {
                    writer.append(card, Action::NotKnown)?;
                }
            }
            Ok(writer.progress()?)
        })
    }

    pub fn set_note(&self, card: &str, text: &str, now: Moment) -> Result<()> {
        self.extend(now, |writer| writer.append(card, Action::Note { text: text.to_owned() }))
    }

    /// Nothing removes the link card, and leaves its history.
    pub fn set_link(&self, card: &str, link: Option<Link>, now: Moment) -> Result<()> {
        let action = link.map_or(Action::Remove, |link| Action::Add { link });
        self.extend(now, |writer| writer.append(card, action))
    }

    /// Gives the state afterwards.
    pub fn set_plan(&self, plan: Option<Plan>, now: Moment) -> Result<Progress> {
        self.extend(now, |writer| {
            if writer.progress()?.latest_plan() != plan.as_ref() {
                writer.append("", Action::Plan { plan: plan.map(Box::new) })?;
            }
            Ok(writer.progress()?)
        })
    }

    pub fn record_quiz_answer(&self, card: &str, answer: QuizAnswer, now: Moment) -> Result<()> {
        self.extend(now, |writer| writer.append(card, Action::Quiz(answer)))
    }

    pub fn record_plan_ended(&self, plan: EventId, now: Moment) -> Result<()> {
        self.extend(now, |writer| writer.append("", Action::PlanEnded { plan }))
    }
}
