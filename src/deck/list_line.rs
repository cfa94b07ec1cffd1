//! One line of a user's list, as people type or paste it.

use super::{Card, Deck};
use std::collections::HashMap;

/// What stands beside a problem's name in tables and on problem pages.
const FILLER: [&str; 20] = [
    "",
    "x",
    "easy",
    "medium",
    "med",
    "hard",
    "done",
    "todo",
    "solved",
    "lc",
    "leetcode",
    "id",
    "no",
    "number",
    "title",
    "name",
    "problem",
    "difficulty",
    "url",
    "link",
];

/// No title is longer, and each word costs a pass over the rest.
const MOST_WORDS: usize = 60;

fn is_filler(word: &str) -> bool {
    FILLER.contains(&letters(word).as_str())
}

/// Only letters and digits, in lower case: the part of a name that people get right.
pub fn letters(text: &str) -> String {
    let spelled_out = text.replace('&', "and");
    spelled_out
        .chars()
        .filter(|letter| letter.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

pub struct Names<'a> {
    by_name: HashMap<String, &'a Card>,
    by_number: HashMap<u32, &'a Card>,
    topics: Vec<String>,
}

impl<'a> Names<'a> {
    pub fn of(deck: &'a Deck) -> Names<'a> {
        let mut cards: Vec<&Card> = deck.cards.iter().collect();
        // The last one inserted wins.
        cards.sort_by_key(|card| !card.is_built_in());
        let mut names = Names {
            by_name: HashMap::new(),
            by_number: HashMap::new(),
            topics: deck.topics().into_iter().map(letters).collect(),
        };
        for card in &cards {
            // "Implement Trie" and "House Robber 2". A card's full name, inserted later, wins.
            let short = card.title.split_once('(').map(|(short, _)| short.to_owned());
            let numbered = card.id.strip_suffix("-ii").map(|first| format!("{first}2"));
            names
                .by_name
                .extend(short.into_iter().chain(numbered).map(|name| (letters(&name), *card)));
        }
        for card in cards {
            let slug = card.url().and_then(slug_of);
            let spellings = [&card.title, &card.id].map(String::as_str).into_iter().chain(slug);
            names.by_name.extend(spellings.map(|name| (letters(name), card)));
            names.by_number.extend(card.number.map(|number| (number, card)));
        }
        names.by_name.remove("");
        names
    }

    /// No cards for a blank line, a comment or a heading. `None` for a problem that the deck lacks.
    pub fn cards_in(&self, line: &str) -> Option<Vec<&'a Card>> {
        let line = line.trim();
        let is_comment = line.starts_with("//")
            || line.starts_with("```")
            || line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_numeric));
        if is_comment {
            return Some(Vec::new());
        }
        if let Some(card) = self.named(line).or_else(|| self.named(slug_of(line)?)) {
            return Some(vec![card]);
        }
        // A number of the list itself, with nothing after it.
        if line.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u32>().is_ok()) {
            return None;
        }
        let text = line.split(" # ").next().unwrap_or(line);
        let text = text.replace(" - ", ",").replace(" // ", ",");
        let fields: Vec<&str> = (text
            .split([',', ';', '|', '\t', ':', '(', ')', '[', ']', '–', '—']))
        .filter(|field| !is_filler(field))
        .collect();
        // A number before a title may be a place in the list, so a title always decides.
        let named: Vec<&Card> = fields.iter().filter_map(|field| self.titled(field)).collect();
        if !named.is_empty() {
            return Some(named);
        }
        let numbers: Option<Vec<u32>> = (fields.iter().flat_map(|field| field.split_whitespace()))
            .filter(|word| !is_filler(word))
            .map(number_in)
            .collect();
        match numbers {
            Some(numbers) => {
                numbers.iter().map(|number| self.by_number.get(number).copied()).collect()
            }
            None => self.is_heading(line).then(Vec::new),
        }
    }

    /// The card that an unmatched line may be a misspelling of.
    pub fn nearest(&self, line: &str) -> Option<&'a Card> {
        let typed: String =
            letters(line).trim_start_matches(char::is_numeric).chars().take(100).collect();
        let likeness = |(name, card): (&String, &&'a Card)| {
            (strsim::normalized_damerau_levenshtein(name, &typed), *card)
        };
        let best = self.by_name.iter().map(likeness).max_by(|one, other| one.0.total_cmp(&other.0));
        best.filter(|(likeness, _)| *likeness > 0.75).map(|(_, card)| card)
    }

    fn named(&self, name: &str) -> Option<&'a Card> {
        self.by_name.get(&letters(name)).copied()
    }

    /// A name, with any number before it and any difficulty after it.
    fn titled(&self, field: &str) -> Option<&'a Card> {
        let mut words: Vec<&str> = field.split([' ', '\u{a0}', '.', '-', '_']).collect();
        words.truncate(MOST_WORDS);
        loop {
            if let Some(card) = self.named(&words.concat()) {
                return Some(card);
            }
            match words[..] {
                [first, ..] if is_filler(first) || number_in(first).is_some() => words.remove(0),
                [.., last] if is_filler(last) => words.remove(words.len() - 1),
                _ => return None,
            };
        }
    }

    fn is_heading(&self, line: &str) -> bool {
        let letters = letters(line);
        line.trim_end_matches('*').ends_with(':')
            || self.topics.contains(&letters)
            || matches!(letters.trim_end_matches(char::is_numeric), "week" | "day")
    }
}

/// `217`, `#217`, `217.` or `LC217`.
fn number_in(word: &str) -> Option<u32> {
    letters(word).trim_start_matches("lc").parse().ok()
}

/// The part of a problem's URL that names it.
pub fn slug_of(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once("/problems/")?;
    rest.split(|letter: char| !letter.is_alphanumeric() && letter != '-').next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_gives_its_cards_however_it_is_typed() {
        let deck = Deck::load("no-such-folder".as_ref());
        let names = Names::of(&deck);
        let ids = |line| {
            let cards = names.cards_in(line)?;
            Some(cards.iter().map(|card| card.id.as_str()).collect::<Vec<_>>().join(" "))
        };
        for line in [
            "coin-change",
            "  COIN  change ",
            "coin_change",
            "322",
            "0322",
            "#322",
            "LC 322",
            "LeetCode #322",
            "322 # again",
            "322. Coin Change",
            "1. Coin Change",
            "12) Coin Change (Medium)",
            "0322-coin-change",
            "- [x] Coin Change - needs another go",
            "* **Coin Change**",
            "• Coin Change Medium",
            "322,\"Coin Change\",Medium",
            "| 322 | Coin Change | Medium |",
            "322\tCoin Change\t45.1%",
            "https://leetcode.com/problems/coin-change/description/?envType=list",
            "- [coins](https://leetcode.cn/problems/coin-change)",
        ] {
            assert_eq!(ids(line).as_deref(), Some("coin-change"), "{line}");
        }
        let loose = ["House Robber 2", "Implement Trie", "Best time to buy & sell stock"].map(ids);
        let meant =
            ["house-robber-ii", "implement-trie-prefix-tree", "best-time-to-buy-and-sell-stock"];
        assert_eq!(loose, meant.map(|id| Some(id.to_owned())));
        assert_eq!(ids("15. 3Sum").as_deref(), Some("3sum"));
        assert_eq!(ids("Missing Number (Easy)").as_deref(), Some("missing-number"));
        assert_eq!(ids("1, 15").as_deref(), Some("two-sum 3sum"));
        for line in
            ["", "---", "```text", "# 322 is hard", "Week 2", "Trees", "My picks:", "Number,Title"]
        {
            assert_eq!(ids(line).as_deref(), Some(""), "{line}");
        }
        for line in
            ["1. No Such Problem", "99999", "3) ", "Coin Change 9", "https://a.example/problems/b"]
        {
            assert_eq!(ids(line), None, "{line}");
        }
    }
}
