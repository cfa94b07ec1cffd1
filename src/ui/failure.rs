//! One case with its input, both answers and what went wrong. `check` and `run` share it.

use super::style::{BAD, CAUTION, FAINT, GOOD, STRONG, paint, plain};
use super::{Screen, pattern, reason, value};
use crate::deck::{Card, Comparison, Signature, input_to_json, value_to_json};
use crate::judge::{CaseReport, Cause, Reason, Submission, Verdict};
use serde_json::{Value as Json, json};

const MOST_PRINTED_LINES: usize = 12;

pub fn verdict(verdict: Verdict) -> String {
    let name = verdict.name().replace('_', " ");
    let title = name[..1].to_uppercase() + &name[1..];
    if verdict == Verdict::Accepted {
        paint(GOOD, format!("✓ {title}"))
    } else {
        paint(BAD, format!("✗ {title}"))
    }
}

/// The first line of a screen: the outcome, the card, and some facts.
pub fn headline(screen: &mut Screen, outcome: &str, card: &Card, facts: &[String]) {
    let facts: String = facts.iter().map(|fact| format!("  ·  {fact}")).collect();
    screen.wrapped(format!("{outcome}  {}{}", paint(STRONG, &card.title), paint(FAINT, facts)));
}

pub fn json(card: &Card, failure: &CaseReport) -> Json {
    let pitfall = failure.pitfall.as_ref().and_then(|id| card.pitfall(id));
    json!({
        "input": failure.input.as_ref().map(|input| input_to_json(&card.signature, input)),
        "expected": failure.expected.as_ref().map(value_to_json),
        "actual": failure.actual.as_ref().map(value_to_json),
        "message": json_message(failure),
        "pitfall": failure.pitfall,
        "diagnosis": pitfall.map(|pitfall| &pitfall.diagnosis),
        "pattern": failure.pattern.as_ref().map(|found| pattern::text(card, found)),
        "case": failure.case_name,
        "line": failure.line(),
        "difference": failure.difference.as_ref().map(reason::of_difference),
        "printed": failure.printed,
    })
}

/// A case's name leads the message only where the input is that very case.
fn json_message(failure: &CaseReport) -> String {
    let Some(message) = failure.reason.as_ref().map(reason::message) else { return String::new() };
    match (&failure.case_name, &failure.shrunk_from) {
        (Some(name), None) => format!("{name}: {message}"),
        (Some(name), Some(_)) => {
            format!("{message}\nIt fails \"{name}\", and this simpler input too.")
        }
        (None, _) => message,
    }
}

/// The message, and the line of the solution that it blames.
pub fn message(screen: &mut Screen, failure: &CaseReport, submission: &Submission) {
    let why = match &failure.reason {
        // The two answers say it all.
        None
        | Some(Reason { cause: Cause::WrongAnswer, overflow: None, leaks_through: None, .. }) => {
            return;
        }
        Some(why) => why,
    };
    let verdict = failure.verdict();
    screen.blank();
    for line in reason::message(why).lines() {
        // A compiler has laid its message out already.
        if verdict == Verdict::CompileError || line.starts_with(' ') {
            screen.line(plain(line));
        } else {
            screen.wrapped(plain(line));
        }
    }
    let blamed = why.line().filter(|_| verdict != Verdict::CompileError);
    if let Some((number, text)) = blamed.and_then(|number| {
        Some((number, submission.source.text.lines().nth(number.checked_sub(1)?)?))
    }) {
        screen.line(format!(
            "  {} {}",
            paint(FAINT, format!("{number} |")),
            super::style::clip(&plain(text.trim()), screen.width() - 10)
        ));
    }
}

/// The mistake that it is, or else what the failing inputs share.
pub fn diagnosis(screen: &mut Screen, card: &Card, failure: &CaseReport) {
    if let Some(pitfall) = failure.pitfall.as_ref().and_then(|id| card.pitfall(id)) {
        screen.blank().markdown_after(&paint(CAUTION, "Diagnosis: "), &pitfall.diagnosis);
    }
    if let Some(found) = &failure.pattern {
        screen.blank().hanging(&paint(CAUTION, "Pattern: "), plain(pattern::text(card, found)));
    }
}

/// The file may have been meant for another card. `command` judged it.
pub fn other_cards(screen: &mut Screen, cards: &[&Card], command: &str) {
    for card in cards {
        let title = paint(STRONG, plain(&card.title));
        screen.blank().wrapped(format!("This file also fits {title}. If you meant that card:"));
        screen.line(plain(format!("  drill {command} --card {}", card.id)));
    }
}

/// Gives false when the input had to be summarised.
pub fn case(screen: &mut Screen, card: &Card, failure: &CaseReport) -> bool {
    let signature = &card.signature;
    let (expected, actual) = (failure.expected.as_ref(), failure.actual.as_ref());
    let is_whole = failure
        .input
        .as_ref()
        .is_none_or(|input| value::compared(screen, signature, input, expected, actual));
    let has_many_answers =
        matches!(signature, Signature::Design(_)) && card.compare == Comparison::Checker;
    if has_many_answers && actual.is_some() && failure.verdict() == Verdict::WrongAnswer {
        screen.hanging("  ", "A call may have other right results than the expected one. Yours cannot all be right together.");
    }
    let difference = match signature {
        // Where every call is shown, the wrong result stands beside its own.
        Signature::Design(_) => reason::of_wrong_call(failure).filter(|_| !is_whole),
        _ => failure.difference.as_ref().map(reason::of_difference),
    };
    if let Some(difference) = difference {
        screen.hanging("  ", plain(difference));
    }
    let lines: Vec<&str> = failure.printed.trim_end().lines().collect();
    let room = screen.width() - 12;
    for (index, line) in lines.iter().take(MOST_PRINTED_LINES).enumerate() {
        let label = if index == 0 { "printed" } else { "" };
        screen.line(format!(
            "  {}  {}",
            paint(FAINT, format!("{label:8}")),
            super::style::clip(&plain(line), room)
        ));
    }
    if lines.len() > MOST_PRINTED_LINES {
        screen.line(format!("{:12}{}", "", paint(FAINT, "… and more")));
    }
    is_whole
}
