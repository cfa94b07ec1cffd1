//! The state of this installation.

use super::steps::SEE_QUEUE;
use super::style::{BAD, CAUTION, FAINT, GOOD, paint, plain};
use super::{Screen, Table, reason, words};
use crate::deck::Deck;
use crate::lang::{Language, Toolchain};
use crate::sandbox::Guard;
use crate::store::Health;
use serde_json::{Value as Json, json};
use std::path::PathBuf;

pub struct LanguageHealth {
    pub language: &'static dyn Language,
    pub toolchain: Option<Toolchain>,
    /// Why there is no toolchain, or why a tiny solution fails with it.
    pub error: Option<anyhow::Error>,
}

pub struct DoctorReport<'a> {
    pub paths: [(&'static str, &'a PathBuf); 7],
    pub toolchains: Vec<LanguageHealth>,
    pub guards: Vec<Guard>,
    pub database: Result<Health, String>,
    pub config_error: Option<String>,
    pub deck: Deck,
    pub can_work: bool,
}

impl DoctorReport<'_> {
    pub fn json(&self) -> Json {
        let toolchain = |LanguageHealth { language, toolchain, error }: &_| {
            json!({
                "language": language.name(),
                "available": error.is_none(),
                "version": toolchain.as_ref().map(|found| &found.version),
                "program": toolchain.as_ref().map(|found| found.program.to_string_lossy()),
                "error": error.as_ref().map(reason::of_error),
            })
        };
        json!({
            "ok": self.can_work,
            "paths": self.paths.iter().map(|(name, path)| (*name, path.to_string_lossy())).collect::<Json>(),
            "toolchains": self.toolchains.iter().map(toolchain).collect::<Json>(),
            "confinement": self.guards,
            "database": self.database.as_ref().ok(),
            "database_error": self.database.as_ref().err(),
            "config_error": self.config_error,
            "cards": self.deck.cards.len(),
            "replaced_cards": self.deck.replaced,
            "card_errors": self.deck.errors.iter().map(ToString::to_string).collect::<Json>(),
        })
    }

    pub fn screen(&self) -> Screen {
        let mut screen = Screen::default();
        let (good, absent, bad) = (paint(GOOD, "✓"), paint(CAUTION, "-"), paint(BAD, "✗"));
        let mut paths = Table::default();
        self.paths
            .iter()
            .for_each(|(name, path)| paths.row([paint(FAINT, name), plain(path.display())]));
        screen.heading("Paths").table(&paths).heading("Languages");
        let mut is_any_broken = false;
        for LanguageHealth { language, toolchain, error } in &self.toolchains {
            let (mark, text) = match (toolchain, error.as_ref().map(reason::of_error)) {
                (Some(found), None) => (&good, found.version.clone()),
                (Some(found), Some(error)) => (&bad, format!("{}: {error}", found.version)),
                (None, missing) => (&absent, missing.unwrap_or_default()),
            };
            is_any_broken |= toolchain.is_some() && error.is_some();
            screen.hanging(&format!("  {mark} {:10}  ", language.name()), plain(text));
        }
        screen.heading("Confinement");
        for guard in &self.guards {
            let (mark, remark) =
                if guard.enforced { (&good, "") } else { (&absent, ": not available here") };
            screen.hanging(&format!("  {mark} "), format!("{}{remark}", guard.name));
        }
        let database = self.database.as_ref().map(|health| match health.exists {
            true => format!(
                "the database is sound: {}, schema {}, {}",
                words::count(health.events as usize, "event"),
                health.schema_version,
                words::count(health.backups, "daily backup")
            ),
            false => "no database yet; the first attempt makes it".to_owned(),
        });
        let mut states = vec![
            database.map_err(String::clone),
            self.config_error.clone().map_or(Ok("the settings are valid".to_owned()), Err),
            Ok(format!("{} in the deck", words::count(self.deck.cards.len(), "card"))),
        ];
        let replaced = |id| Ok(format!("your own `{id}` replaces the built-in card of that id"));
        states.extend(self.deck.replaced.iter().map(replaced));
        states.extend(self.deck.errors.iter().map(|error| Err(error.to_string())));
        screen.heading("Health");
        for state in &states {
            let (mark, text) =
                state.as_ref().map_or_else(|error| (&bad, error), |fine| (&good, fine));
            screen.hanging(&format!("  {mark} "), plain(text));
        }
        let is_well = !is_any_broken && states.iter().all(Result::is_ok);
        screen.next(&[if is_well {
            SEE_QUEUE
        } else {
            ("drill doctor", "once the lines marked ✗ are fixed")
        }]);
        screen
    }
}
