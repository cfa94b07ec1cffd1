//! Cards, one a row.

use super::style::{CAUTION, FAINT, paint, plain};
use super::{Screen, Table, plan, words};
use crate::deck::Card;
use crate::trainer::{Day, Progress, Syllabus};
use serde_json::{Value as Json, json};

pub struct Listing<'a> {
    pub cards: Vec<&'a Card>,
    pub deck_size: usize,
    pub progress: &'a Progress,
    pub today: Day,
    /// A topic hints at the technique, so it shows only to someone who asked by topic.
    pub with_topics: bool,
    pub syllabus: Option<&'a Syllabus<'a>>,
}

impl Listing<'_> {
    pub fn json(&self) -> Json {
        let with_topic = |card: &&Card| {
            let mut entry = entry(card, self.progress);
            if self.with_topics {
                entry["topic"] = json!(card.topic);
            }
            entry
        };
        self.cards.iter().map(with_topic).collect()
    }

    pub fn screen(&self) -> Screen {
        let mut screen = Screen::default().paged();
        let Some(first) = self.cards.first() else {
            screen.line("No card fits.").next(&[("drill list", "see the whole deck")]);
            return screen;
        };
        let known = self.cards.iter().filter(|card| self.progress.is_seen(&card.id)).count();
        let reviewed =
            self.cards.iter().filter(|card| self.progress.review(&card.id).is_some()).count();
        let of_deck = if self.cards.len() < self.deck_size {
            format!("{} of ", self.cards.len())
        } else {
            String::new()
        };
        screen.table(&table(&self.cards, self.progress, self.today, self.with_topics)).blank();
        let known =
            if known > reviewed { format!(", {} known", known - reviewed) } else { String::new() };
        let cards = words::count(self.deck_size, "card");
        screen.wrapped(format!("{of_deck}{cards}, {reviewed} reviewed{known}."));
        if let Some(syllabus) = self.syllabus {
            let curator = syllabus.list.as_ref().and_then(|list| list.curator.as_ref());
            let credit = curator.map(|curator| {
                plain(format!("{} was chosen by {curator}.", plan::title(syllabus)))
            });
            credit
                .into_iter()
                .chain(plan::missing_cards(syllabus))
                .for_each(|line| _ = screen.wrapped(line));
        }
        let name = first.number.map_or(first.id.clone(), |number| number.to_string());
        screen.next(&[(&format!("drill show {name}"), "read a card, by its number, title or id")]);
        screen
    }
}

pub(super) fn entry(card: &Card, progress: &Progress) -> Json {
    json!({
        "card": card.id,
        "number": card.number,
        "title": card.title,
        "difficulty": card.difficulty,
        "target_minutes": card.target_minutes,
        "due": progress.schedule(&card.id).map(|schedule| schedule.due()),
        "suspended": progress.is_suspended(&card.id),
        "known": progress.is_known(&card.id),
        "review": super::review::json(progress.review(&card.id)),
    })
}

pub(super) fn table(cards: &[&Card], progress: &Progress, today: Day, with_topics: bool) -> Table {
    let mut table = Table::default().right_aligning(&[0]).clipping(1).dropping(&[2, 3]);
    for card in cards {
        // A card with no number is easiest to type by its id.
        let (number, name) = match card.number {
            Some(number) => (paint(FAINT, number), plain(&card.title)),
            None => (
                String::new(),
                format!("{} {}", plain(&card.title), paint(FAINT, format!("({})", card.id))),
            ),
        };
        let topic = if with_topics { plain(&card.topic) } else { String::new() };
        table.row([
            number,
            name,
            paint(FAINT, card.difficulty),
            topic,
            state(card, progress, today),
        ]);
    }
    table
}

pub(super) fn state(card: &Card, progress: &Progress, today: Day) -> String {
    match progress.schedule(&card.id).map(|schedule| schedule.due()) {
        _ if progress.is_suspended(&card.id) => paint(FAINT, "suspended"),
        None if progress.is_known(&card.id) => "known".to_owned(),
        None => "new".to_owned(),
        Some(due) if due <= today => paint(CAUTION, format!("due {}", words::distance(due, today))),
        Some(due) => format!("due {}", words::distance(due, today)),
    }
}
