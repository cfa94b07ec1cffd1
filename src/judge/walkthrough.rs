//! A card's `walkthrough` hook at work.

use crate::deck;
use crate::judge::card_fault::{CardFault, brief};
use crate::judge::oracle::{MOST_DRAWN, Oracle};
use crate::judge::reason::{Cause, Verdict};
use crate::kit::walk::Step;
use crate::kit::{FromValue, Value};
use crate::lang::rust::HOOKS_FILE;
use anyhow::{Result, anyhow};

pub(super) const HOOK: &str = "walkthrough";

pub enum Walkthrough {
    /// The card has no such hook.
    Missing,
    TooLarge,
    /// The answer is a right one, though a card may have others.
    Walked {
        steps: Vec<Step>,
        answer: Value,
    },
}

/// A walkthrough that does not end in `expected`, by the card's own comparison, is the card's fault.
pub(super) fn walk(oracle: &mut Oracle, input: &[Value], expected: &Value) -> Result<Walkthrough> {
    let (card, mut input) = (oracle.card, input.to_vec());
    if !oracle.has_hook(HOOK) {
        return Ok(Walkthrough::Missing);
    }
    if deck::input_size(&card.signature, &input) > MOST_DRAWN {
        return Ok(Walkthrough::TooLarge);
    }
    let reply = oracle.hook(HOOK, &mut input, [])?.unwrap_or(Value::Null);
    let [steps, answer] = reply.items() else { return Ok(Walkthrough::TooLarge) };
    let mut answer = answer.clone();
    if oracle.accepts(&mut input, expected, &mut answer)? {
        return Ok(Walkthrough::Walked { steps: Vec::from_value(steps), answer });
    }
    let cause = format!(
        "the walkthrough of {} ends in {}, and the reference gives {}",
        deck::brief(&deck::input_to_json(&card.signature, &input)),
        brief(&answer),
        brief(expected)
    );
    Err(anyhow!(card.error_in(HOOKS_FILE, line_of_hook(oracle), cause)))
}

/// Whether `error` says that a hook ran out of time or room.
pub(super) fn is_over_a_limit(error: &anyhow::Error) -> bool {
    let reason = error.downcast_ref::<CardFault>().and_then(|fault| fault.reason.as_ref());
    reason.is_some_and(|reason| {
        reason.cause == Cause::AnswerTooLarge
            || matches!(reason.cause.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit)
    })
}

pub(super) fn line_of_hook(oracle: &Oracle) -> usize {
    let hooks = oracle.card.file(HOOKS_FILE).map_or("", |hooks| &hooks.text);
    hooks.lines().position(|line| line.contains("fn walkthrough")).map_or(1, |index| index + 1)
}
