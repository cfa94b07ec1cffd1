//! What every command starts from: folders, settings, the clock, the deck and the history.

use super::config::Config;
use super::paths::Paths;
use crate::cache::Cache;
use crate::deck::{Card, CardList, Deck};
use crate::lang::{self, Language};
use crate::sandbox::interrupt;
use crate::store::Store;
use crate::trainer::{Day, Moment, Progress, Queue, Situation, Syllabus};
use crate::ui::{self, reminders::Reminders};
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
        let fixed_clock = fixed_clock()?;
        let today = now(fixed_clock, &config).day;
        let store = Store::new(paths.database.clone(), config.limits.max_interval_days, today);
        Ok(Context { paths, config, store, json, fixed_clock, deck: OnceLock::new() })
    }

    /// Reads the clock afresh on every call.
    pub fn now(&self) -> Moment {
        now(self.fixed_clock, &self.config)
    }

    /// Loads the deck on first use, and warns of the cards that it had to leave out.
    pub fn deck(&self) -> &Deck {
        self.deck.get_or_init(|| {
            let deck = self.load_deck();
            deck.errors
                .iter()
                .for_each(|error| ui::warning(&format!("a card was left out: {error}")));
            deck
        })
    }

    pub fn load_deck(&self) -> Deck {
        // A history that cannot be read is reported by the commands that need one.
        Deck::load(&self.paths.problems).with_links(self.store.links().unwrap_or_default())
    }

    pub fn list(&self, name: &str) -> Result<CardList> {
        self.deck().list(name, &self.paths.lists)
    }

    pub fn with_situation<'a, T>(
        &'a self,
        progress: &Progress,
        today: Day,
        work: impl FnOnce(Situation<'a, '_>) -> T,
    ) -> T {
        let list = progress.plan(today).and_then(|plan| {
            let name = plan.list.as_ref()?;
            // The file may be on another machine, so the plan has a copy.
            let copy = || CardList::own(name.clone(), plan.members.clone());
            Some(self.list(name).unwrap_or_else(|_| copy()))
        });
        let (deck, limits) = (self.deck(), self.config.limits);
        work(Situation { deck, syllabus: &Syllabus::new(deck, list), progress, today, limits })
    }

    pub fn queue(&self, progress: &Progress, today: Day) -> Queue<'_> {
        self.with_situation(progress, today, |situation| situation.queue())
    }

    /// The user's note on a card, and the diagnoses of its past attempts.
    pub fn reminders<'a>(&self, card: &'a Card) -> Result<Reminders<'a>> {
        let mistakes = self.store.totals(self.now())?.1.mistakes().into_iter();
        let mistakes = mistakes
            .filter(|mistake| mistake.card == card.id)
            .filter_map(|mistake| Some((card.pitfall(&mistake.pitfall)?, mistake.attempts)));
        Ok(Reminders { note: self.store.notes()?.remove(&card.id), mistakes: mistakes.collect() })
    }

    /// The card that `query` names, or else that of the latest open attempt.
    pub fn card_or_open(&self, query: Option<&str>) -> Result<&Card> {
        if let Some(query) = query {
            return self.deck().find(query);
        }
        let progress = self.store.progress(self.now())?;
        let open = progress.open_attempts().find_map(|attempt| self.deck().get(&attempt.card));
        open.context("no attempt is open; name a card, or open one with `drill start`")
    }

    /// The id of the card that `query` names. One that has left the deck still answers to its id.
    pub fn card_id<'a>(&'a self, query: &'a str) -> Result<&'a str> {
        let progress = self.store.progress(self.now())?;
        if progress.state(query).is_some() || progress.open_attempt(query).is_some() {
            return Ok(query);
        }
        Ok(&self.deck().find(query)?.id)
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
        match if self.json { ui::print_json(&json()) } else { screen().print() } {
            // Exit code 2 would say that nothing was recorded.
            Err(error) if self.store.has_recorded() => {
                ui::warning(&format!("the result is recorded, but drill {error:#}"));
                Ok(())
            }
            printed => printed,
        }
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        self.store.take_warnings().iter().for_each(|warning| ui::warning(warning));
    }
}

fn now(fixed_clock: Option<DateTime<FixedOffset>>, config: &Config) -> Moment {
    Moment::new(fixed_clock.unwrap_or_else(|| Local::now().fixed_offset()), config.day_starts_at)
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
