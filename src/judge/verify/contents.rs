//! What can be seen by reading a card.

use crate::deck::{Card, CardError, Deck};

pub fn findings(deck: &Deck, card: &Card) -> Vec<CardError> {
    let mut findings = Vec::new();
    for (key, ids) in [("requires", &card.requires), ("related", &card.related)] {
        for id in ids {
            match deck.get(id) {
                None => findings.push(card.error(key, format!("there is no card `{id}`"))),
                Some(other) if key == "requires" && other.difficulty > card.difficulty => {
                    findings.push(card.error(
                        key,
                        format!("`{id}` is harder than this card, so it cannot come first"),
                    ));
                }
                Some(_) => {}
            }
        }
    }
    findings.extend(deck.circular_prerequisite(card).map(|id| {
        card.error("requires", format!("`{id}` leads back to this card, so neither can come first"))
    }));
    let unknown = |id: &&String| deck.block(id).is_none();
    let no_block = |id: &String| format!("there is no block `{id}`; `drill blocks` lists them");
    findings
        .extend(card.blocks.iter().filter(unknown).map(|id| card.error("blocks", no_block(id))));
    findings.extend(
        card.drill_for.iter().filter(unknown).map(|id| card.error("drill_for", no_block(id))),
    );
    for pitfall in card.pitfalls() {
        findings.extend(
            pitfall
                .block
                .iter()
                .filter(unknown)
                .map(|id| card.error_at_pitfall(pitfall, no_block(id))),
        );
        if card.variants(pitfall).is_ok_and(|variants| variants.is_empty()) {
            findings.push(card.error_at_pitfall(
                pitfall,
                format!("it has no wrong solution: add `edits`, or a file wrong/{}.rs", pitfall.id),
            ));
        }
    }
    findings.extend(super::quiz::findings(deck, card));
    let is_claimed = |file: &str| {
        card.pitfalls().iter().any(|pitfall| file.starts_with(&format!("wrong/{}.", pitfall.id)))
    };
    let strays = card
        .code()
        .iter()
        .filter(|code| code.file.starts_with("wrong/") && !is_claimed(&code.file));
    findings.extend(
        strays
            .map(|code| card.error_in(&code.file, 1, "no pitfall has this file's name as its id")),
    );
    let unnamed = card.edge_cases().iter().filter(|stated| stated.name.is_none());
    findings
        .extend(unnamed.map(|stated| card.error_at_case(stated, "an edge case needs a `name`")));
    if card.is_built_in() {
        findings.extend(missing_parts(card));
    }
    findings
}

/// The standard that every built-in card meets.
fn missing_parts(card: &Card) -> Vec<CardError> {
    let has = |prefix: &str| card.code().iter().any(|code| code.file.starts_with(prefix));
    let wanted = [
        (
            ["rs", "py", "cpp", "java", "js", "go"]
                .iter()
                .all(|it| has(&format!("reference.{it}"))),
            "format",
            "references in Rust, Python, C++, Java, JavaScript and Go",
        ),
        (has("brute."), "format", "a brute force"),
        (card.hints().len() == 3, "hints", "three hints"),
        (
            !card.lesson().is_empty() && card.complexity.is_some(),
            "lesson",
            "a lesson and its complexity",
        ),
        (!card.blocks.is_empty() && !card.topic.is_empty(), "blocks", "a topic and blocks"),
        (card.growth_key().is_some(), "format", "a `[growth]` table"),
        (card.drill_for.is_some() || card.quiz().is_some(), "format", "a `[quiz]` table"),
        (card.edge_cases().len() >= 3, "[[edge_cases]]", "three edge cases"),
        (card.pitfalls().len() >= 2, "[[pitfalls]]", "two pitfalls"),
        (
            card.pitfalls().iter().all(|pitfall| pitfall.block.is_some()),
            "[[pitfalls]]",
            "a block for each pitfall",
        ),
    ];
    let missing = wanted.into_iter().filter(|(is_there, ..)| !is_there);
    missing.map(|(_, key, what)| card.error(key, format!("a built-in card needs {what}"))).collect()
}
