//! Shortcuts to a history, for tests that need one but no compiler.

use crate::support::User;
use serde_json::{Value as Json, json};

impl User {
    /// Reviews a card with this quality, and gives the review.
    pub fn review(&self, card: &str, quality: u8) -> Json {
        assert_eq!(self.json(&["give-up", card])["review"]["quality"], 0, "{card} was not due");
        self.json(&["rate", &quality.to_string()])["review"].take()
    }

    /// The ids of the deck, in its order.
    pub fn deck(&self) -> Vec<String> {
        cards(&self.json(&["list"]))
    }

    pub fn due_date(&self, card: &str) -> Json {
        self.json(&["show", card])["due"].take()
    }

    /// The ids under `due` or `new` in today's queue.
    pub fn queued(&self, part: &str) -> Vec<String> {
        cards(&self.json(&["today"])[part])
    }

    /// Adds a card of the user's own, with `more` among its top-level keys.
    pub fn add_card(&self, id: &str, more: &str) {
        let manifest = format!(
            r#"format = 1
title = "Own {id}"
difficulty = "hard"
target_minutes = 10
statement = "Return `n`."
function = {{ name = "echo", returns = "int", params = [{{ name = "n", type = "int", values = [0, 9] }}] }}
examples = [{{ input = {{ n = 1 }}, output = 1 }}]
{more}
"#
        );
        self.write(&format!("home/problems/{id}/card.toml"), manifest);
        self.write(&format!("home/problems/{id}/reference.rs"), "fn echo(n: i32) -> i32 { n }\n");
    }

    /// Adds hard cards `own-1`, `own-2` and so on.
    pub fn add_cards(&self, count: usize) -> Vec<String> {
        let ids: Vec<String> = (1..=count).map(|number| format!("own-{number}")).collect();
        ids.iter().for_each(|id| self.add_card(id, ""));
        ids
    }

    /// Imports a wrong answer, made at noon of `day` on a card that was new or due.
    pub fn import_failure(&self, card: &str, day: &str, pitfall: &str, code: &str) {
        let at = format!("{day}T12:00:00+01:00");
        let sequence = chrono::DateTime::parse_from_rfc3339(&at).unwrap().timestamp_millis();
        let event = json!({
            "id": uuid::Uuid::new_v4(), "sequence": sequence, "at": at, "day": day, "card": card,
            "kind": "check", "language": "rust", "verdict": "wrong_answer", "seed": 1, "passed": 2, "total": 9,
            "pitfall": pitfall, "review": { "quality": 1, "max_interval_days": 365 }, "code": code,
        });
        self.import(
            &json!({ "format": "drill-history", "version": 1, "events": [event] }).to_string(),
        );
    }

    pub fn import(&self, export: &str) -> Json {
        self.write("export.json", export);
        self.json(&["import", "export.json"])
    }
}

/// The `card` of each entry of a JSON array.
pub fn cards(entries: &Json) -> Vec<String> {
    entries
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| entry["card"].as_str().unwrap().to_owned())
        .collect()
}
