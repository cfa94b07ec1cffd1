//! One page of Markdown to read before the interview.

use super::style::plain;
use super::words;
use crate::deck::Deck;
use crate::trainer::{BlockStrength, Day, Recurring};
use serde_json::{Value as Json, json};
use std::collections::BTreeMap;

/// Mistakes made only once fill the section up to this many.
const FEWEST_MISTAKES: usize = 10;

pub struct Sheet<'a> {
    pub deck: &'a Deck,
    pub notes: BTreeMap<String, String>,
    /// The most frequent first.
    pub mistakes: Vec<Recurring>,
    pub weak_blocks: Vec<BlockStrength<'a>>,
    pub today: Day,
}

impl Sheet<'_> {
    pub fn json(&self) -> Json {
        let note = |(card, note)| json!({ "card": card, "note": note });
        let block = |it: &BlockStrength| json!({ "block": it.block.id, "strength": it.percent });
        json!({
            "markdown": self.markdown(),
            "notes": self.notes.iter().map(note).collect::<Json>(),
            "mistakes": self.mistakes,
            "weak_blocks": self.weak_blocks.iter().map(block).collect::<Json>(),
        })
    }

    pub fn markdown(&self) -> String {
        let mut parts =
            vec![format!("# Before the interview\n\nAs of {}.", self.today.format("%A %-d %B %Y"))];
        let mut section = |title: &str, items: Vec<String>, if_empty: &str| {
            parts.push(format!("## {title}"));
            parts.extend(items.is_empty().then(|| if_empty.to_owned()));
            parts.extend(items);
        };
        section("Your notes", self.notes(), "None yet. Write one with `drill note CARD TEXT`.");
        section("Your mistakes", self.mistakes(), "No mistake has been diagnosed.");
        let block = |BlockStrength { block, .. }: &BlockStrength| {
            let (note, slips) = (block.note.trim(), block.slips.join("\n- "));
            format!("### {}\n\n{note}\n\nUsual slips:\n\n- {slips}", block.name)
        };
        section(
            "Weak building blocks",
            self.weak_blocks.iter().map(block).collect(),
            "None of those that you have met is weak.",
        );
        parts.join("\n\n").lines().map(|line| plain(line) + "\n").collect()
    }

    /// The cards of a topic stand together.
    fn notes(&self) -> Vec<String> {
        let topic = |card: &str| self.deck.get(card).map_or("", |card| &card.topic);
        let mut notes = Vec::from_iter(&self.notes);
        notes.sort_by_key(|(card, _)| topic(card));
        let note = |(card, note): (&String, &String)| {
            let topic = Some(topic(card)).filter(|topic| !topic.is_empty());
            let topic = topic.map(|topic| format!(" ({topic})")).unwrap_or_default();
            format!("### {}{topic}\n\n{note}", self.deck.title(card))
        };
        notes.into_iter().map(note).collect()
    }

    fn mistakes(&self) -> Vec<String> {
        let mistake = |Recurring { card, pitfall, attempts }: &Recurring| {
            let known = self.deck.get(card).and_then(|card| card.pitfall(pitfall));
            let diagnosis = known.map_or(pitfall, |pitfall| &pitfall.diagnosis);
            let diagnosis = diagnosis.split_whitespace().collect::<Vec<_>>().join(" ");
            format!(
                "- **{}**, {}: {diagnosis}",
                self.deck.title(card),
                words::count(*attempts, "time")
            )
        };
        let repeated = self.mistakes.iter().filter(|mistake| mistake.attempts > 1).count();
        self.mistakes.iter().take(repeated.max(FEWEST_MISTAKES)).map(mistake).collect()
    }
}
