//! What can be checked of a card's quiz. Whether a wrong choice is truly wrong is up to its author.

use crate::deck::{Card, CardError, Deck, QuizKey, WRONG_CHOICES};
use std::collections::HashSet;

pub fn findings(deck: &Deck, card: &Card) -> Vec<CardError> {
    let Some(QuizKey { technique, time, .. }) = card.quiz() else { return Vec::new() };
    let mut causes = Vec::new();
    for (name, choices) in [("technique", technique), ("time", time)] {
        if choices.wrong.len() < WRONG_CHOICES {
            causes.push(format!("`{name}.wrong` needs at least {WRONG_CHOICES} choices"));
        }
        if choices.reason.trim().is_empty() {
            causes.push(format!("`{name}.reason` is empty"));
        }
        let mut seen = HashSet::new();
        let repeated = choices.all().filter(|choice| !seen.insert(spelling(choice)));
        causes.extend(repeated.map(|choice| format!("`{choice}` is a choice twice")));
    }
    let unknown = technique.all().filter(|id| deck.block(id).is_none());
    causes.extend(unknown.map(|id| format!("there is no block `{id}`; `drill blocks` lists them")));
    if !card.uses_block(&technique.right) {
        causes.push(format!("the right technique, `{}`, is not among `blocks`", technique.right));
    }
    let used = technique.wrong.iter().filter(|id| card.uses_block(id));
    causes.extend(used.map(|id| format!("`{id}` is among `blocks`, so it is no wrong choice")));
    let is_own_time = |choice: &&String| {
        card.complexity.as_ref().is_some_and(|own| spelling(&own.time) == spelling(choice))
    };
    let own = time.wrong.iter().filter(is_own_time);
    causes.extend(own.map(|it| format!("`{it}` is the card's own time, so it is no wrong choice")));
    causes.into_iter().map(|cause| card.error("[quiz]", cause)).collect()
}

/// `O(m * n)` and `O(mn)` are one choice.
fn spelling(choice: &str) -> String {
    choice.replace([' ', '*'], "")
}
