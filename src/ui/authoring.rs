//! What `card new` and `card verify` report.

use super::steps::SEE_QUEUE;
use super::style::{BAD, CAUTION, FAINT, GOOD, STRONG, paint, plain};
use super::{Screen, reason, words};
use crate::judge::Verification;
use serde_json::{Value as Json, json};
use std::path::PathBuf;

pub fn scaffolded(id: &str, files: &[PathBuf]) -> Screen {
    let mut screen = Screen::default();
    screen.wrapped(format!(
        "{} is in your deck, and works as it is. Make it yours by editing:",
        paint(STRONG, id)
    ));
    for file in files {
        screen.line(format!("  {}", plain(file.display())));
    }
    screen.next(&[(&format!("drill card verify {id}"), "prove it after each change")]);
    screen
}

pub fn verified_json(is_sound: bool, results: &[Verification]) -> Json {
    let card = |result: &Verification| {
        json!({
            "card": result.card,
            "cases": result.cases,
            "solutions": result.solutions,
            "findings": result.findings.iter().map(reason::of_fault).collect::<Vec<_>>(),
            "skipped": result.skipped,
        })
    };
    json!({ "sound": is_sound, "cards": results.iter().map(card).collect::<Json>() })
}

pub fn verified(results: &[Verification]) -> Screen {
    let mut screen = Screen::default();
    for result in results.iter().filter(|result| !result.findings.is_empty()) {
        screen.blank().line(format!("{} {}", paint(BAD, "✗"), paint(STRONG, &result.card)));
        for finding in &result.findings {
            // Unwrapped, so that an editor can jump to the file and line.
            for line in reason::of_fault(finding).to_string().lines() {
                screen.line(format!("  {}", plain(line)));
            }
        }
    }
    let total = |of: fn(&Verification) -> usize| results.iter().map(of).sum::<usize>();
    let failed: Vec<&str> = results
        .iter()
        .filter(|result| !result.findings.is_empty())
        .map(|result| result.card.as_str())
        .collect();
    let verdict = match failed.len() {
        0 => paint(GOOD, format!("✓ {} sound", words::count(results.len(), "card"))),
        count => paint(
            BAD,
            format!(
                "{} in {count} of {}",
                words::count(total(|result| result.findings.len()), "finding"),
                words::count(results.len(), "card")
            ),
        ),
    };
    let work = format!(
        "·  {}  ·  {} judged",
        words::count(total(|result| result.cases), "fixed case"),
        words::count(total(|result| result.solutions), "solution")
    );
    screen.blank().wrapped(format!("{verdict}  {}", paint(FAINT, work)));
    if let Some(first) = results.iter().flat_map(|result| &result.skipped).next() {
        let skipped = words::count(total(|result| result.skipped.len()), "file");
        screen.wrapped(paint(
            CAUTION,
            format!("Skipped {skipped} whose toolchain is missing: {first}."),
        ));
    }
    match failed.first() {
        Some(id) => screen.next(&[(&format!("drill card verify {id}"), "once it is fixed")]),
        None => screen.next(&[SEE_QUEUE]),
    };
    screen
}
