//! A card for a problem that is solved elsewhere. It has no tests, and the user rates it.

use super::Difficulty;
use heck::ToKebabCase;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub title: String,
    pub url: Option<String>,
    pub difficulty: Difficulty,
    pub topic: String,
}

impl Link {
    /// Made from the title alone, so that two machines give one problem one id.
    pub fn id(&self) -> String {
        const LONGEST: usize = 70;
        let title = self.title.to_lowercase().replace(['\'', '’', '(', ')'], "");
        let words = title.to_kebab_case();
        let mut id = words.replace(|letter: char| !letter.is_ascii(), "").to_kebab_case();
        if id == words && (1..=LONGEST).contains(&id.len()) {
            return id;
        }
        id.truncate(LONGEST);
        let suffix = uuid::Uuid::new_v5(&uuid::Uuid::NAMESPACE_OID, title.as_bytes()).as_fields().0;
        format!("{id}-{suffix:08x}").to_kebab_case()
    }

    pub(super) fn target_minutes(&self) -> u32 {
        match self.difficulty {
            Difficulty::Easy => 10,
            Difficulty::Medium => 20,
            Difficulty::Hard => 30,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_title_gives_an_id_of_its_own() {
        let id = |title: &str| {
            let (title, topic) = (title.to_owned(), String::new());
            Link { title, url: None, difficulty: Difficulty::Easy, topic }.id()
        };
        let usual = ["LRU Cache", "Pow(x, n)", "Pascal's Triangle II", "3Sum Closest"].map(id);
        assert_eq!(usual, ["lru-cache", "powx-n", "pascals-triangle-ii", "3sum-closest"]);
        let long = "long ".repeat(30);
        let odd =
            ["两数之和", "三数之和", "café", "caf", "!?", &long, &format!("{long} 2")].map(id);
        assert!(odd.iter().all(|id| crate::deck::is_id(id)), "{odd:?}");
        assert_eq!(std::collections::HashSet::from(odd.clone()).len(), odd.len());
    }
}
