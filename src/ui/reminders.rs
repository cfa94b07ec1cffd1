//! The user's note on a card, and the mistakes that they have made on it.

use super::style::{CAUTION, STRONG, paint, plain};
use super::{Screen, style, words};
use crate::deck::Pitfall;
use serde_json::{Value as Json, json};

#[derive(Default)]
pub struct Reminders<'a> {
    pub note: Option<String>,
    /// With the number of attempts in which each was diagnosed.
    pub mistakes: Vec<(&'a Pitfall, usize)>,
}

impl Reminders<'_> {
    pub fn add_to(&self, mut document: Json) -> Json {
        let mistake = |(pitfall, attempts): &(&Pitfall, usize)| json!({ "pitfall": pitfall.id, "diagnosis": pitfall.diagnosis, "attempts": attempts });
        document["note"] = json!(self.note);
        document["past_mistakes"] = self.mistakes.iter().map(mistake).collect();
        document
    }

    pub fn write(&self, screen: &mut Screen) {
        if let Some(text) = &self.note {
            note(screen, text);
        }
        for (pitfall, attempts) in &self.mistakes {
            let label = match attempts {
                1 => "Past mistake: ".to_owned(),
                _ => format!("Past mistake, {}: ", words::count(*attempts, "time")),
            };
            screen.blank().markdown_after(&paint(CAUTION, label), &pitfall.diagnosis);
        }
    }
}

/// As it was typed: line by line, and not as Markdown.
pub fn note(screen: &mut Screen, text: &str) {
    let mut lead = paint(STRONG, "Your note: ");
    let margin = " ".repeat(style::width(&lead));
    screen.blank();
    for line in text.lines() {
        screen.hanging(&std::mem::replace(&mut lead, margin.clone()), plain(line));
    }
}
