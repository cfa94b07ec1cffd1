//! Finds topics by what a user types.

use super::Deck;
use anyhow::{Result, ensure};
use std::collections::BTreeSet;

impl Deck {
    pub fn topics(&self) -> BTreeSet<&str> {
        self.cards
            .iter()
            .map(|card| card.topic.as_str())
            .filter(|topic| !topic.is_empty())
            .collect()
    }

    pub fn topics_containing(&self, query: &str) -> Result<BTreeSet<&str>> {
        let (all, wanted) = (self.topics(), spelled_out(query));
        let fits = |topic: &&str| contains(topic, query) || contains(topic, &wanted);
        let found: BTreeSet<&str> = all.iter().copied().filter(fits).collect();
        ensure!(
            !found.is_empty(),
            "no topic contains `{query}`; the topics are {}",
            Vec::from_iter(all).join(", ")
        );
        Ok(found)
    }

    /// A whole name means that topic alone: "graphs" is not also "Advanced Graphs".
    pub fn topics_meant_by(&self, query: &str) -> Result<BTreeSet<&str>> {
        ensure!(!query.trim().is_empty(), "the topic is empty; name one, such as `trees`");
        let mut found = self.topics_containing(query.trim())?;
        let is_whole = |topic: &&str| contains(&spelled_out(query), topic);
        if found.iter().any(is_whole) {
            found.retain(is_whole);
        }
        Ok(found)
    }
}

fn spelled_out(query: &str) -> String {
    let word = |word| match word {
        "dp" => "dynamic programming",
        "1d" => "1-d",
        "2d" => "2-d",
        "and" => "&",
        other => other,
    };
    query.to_lowercase().split([' ', '-']).map(word).collect::<Vec<_>>().join(" ")
}

/// Ignores letter case, and takes a hyphen for a space.
pub fn contains(text: &str, part: &str) -> bool {
    let folded = |text: &str| text.to_lowercase().replace('-', " ");
    folded(text).contains(&folded(part))
}
