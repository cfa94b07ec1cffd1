//! What every command starts from: folders, settings, the clock, the deck and the history.

use super::config::Config;
use super::paths::Paths;
use crate::cache::Cache;
use crate::deck::{Card, Deck};
use crate::lang::{self, Language};
use crate::sandbox::interrupt;
use crate::store::Store;
use crate::trainer::{Day, Moment, Progress, Queue};
use crate::ui;
use anyhow::{Context as _, Result, anyhow};
use chrono::{DateTime, FixedOffset, Local};
use std::env;
use std::sync::OnceLock;

pub struct Context {
    pub paths: Paths,
    pub config: Config,
    pub store: Store,
    /// Whether to print JSON instead of a screen.
    pub json: bool,
    fixed_clock: Option<DateTime<FixedOffset>>,
    deck: OnceLock<Deck>,
}

impl Context {
    pub fn load(json: bool) -> Result<Context> {
        let paths = Paths::find()?;
        let config = Config::load(&paths.config)?;
        Context::new(paths, config, json)
    }

    pub fn new(mut paths: Paths, config: Config, json: bool) -> Result<Context> {
        paths.workspace = config.workspace.clone().unwrap_or(paths.workspace);
        let store = Store::new(paths.database.clone(), config.max_interval_days);
        Ok(Context {
            paths,
            config,
            store,
            json,
            fixed_clock: fixed_clock()?,
            deck: OnceLock::new(),
        })
    }

    /// Reads the clock afresh on every call.
    pub fn now(&self) -> Moment {
        Moment::new(
            self.fixed_clock.unwrap_or_else(|| Local::now().fixed_offset()),
            self.config.day_starts_at,
        )
    }

    /// Loads the deck on first use, and warns of the cards that it had to leave out.
    pub fn deck(&self) -> &Deck {
        self.deck.get_or_init(|| {
            let deck = Deck::load(&self.paths.problems);
            deck.errors
                .iter()
                .for_each(|error| ui::warning(&format!("a card was left out: {error}")));
            deck
        })
    }

    pub fn queue(&self, progress: &Progress, today: Day) -> Queue<'_> {
        Queue::new(self.deck(), progress, today, self.config.limits)
    }

    /// The card that `query` names, or else that of the latest open attempt.
    pub fn card_or_open(&self, query: Option<&str>) -> Result<&Card> {
        if let Some(query) = query {
            return self.deck().find(query);
        }
        let now = self.now();
        let open = self
            .store
            .progress(now)?
            .open_attempts(now.day)
            .find_map(|attempt| self.deck().get(&attempt.card));
        open.context("no attempt is open; name a card, or open one with `drill start`")
    }

    /// The language that is `named`; else the config's, the one last used, or Rust.
    pub fn language(&self, named: Option<&str>) -> Result<&'static dyn Language> {
        if let Some(language) = named.map(lang::named).transpose()?.or(self.config.language) {
            return Ok(language);
        }
        let last_used = self.store.progress(self.now())?.last_language;
        Ok(last_used.and_then(|name| lang::named(&name).ok()).unwrap_or(&lang::rust::Rust))
    }

    /// Work that runs other programs: it shows a spinner, and Ctrl-C unwinds it.
    pub fn judging<T>(
        &self,
        activity: &'static str,
        work: impl FnOnce(&Cache) -> Result<T>,
    ) -> Result<T> {
        interrupt::catch()?;
        let _spinner = ui::progress::spinner(activity);
        work(&Cache::open(&self.paths.cache)?)
    }

    /// Prints one form of a command's result, and builds only that one.
    pub fn report(
        &self,
        json: impl FnOnce() -> serde_json::Value,
        screen: impl FnOnce() -> ui::Screen,
    ) -> Result<()> {
        if self.json { ui::print_json(&json()) } else { screen().print() }
    }
}

fn fixed_clock() -> Result<Option<DateTime<FixedOffset>>> {
    let Some(written) = env::var_os("DRILL_NOW").filter(|written| !written.is_empty()) else {
        return Ok(None);
    };
    let written = written.to_string_lossy();
    let parsed = DateTime::parse_from_rfc3339(written.trim());
    parsed.map(Some).map_err(|_| {
        anyhow!(
            "DRILL_NOW is `{written}`; unset it, or write a time such as 2027-01-04T09:00:00+01:00"
        )
    })
}
