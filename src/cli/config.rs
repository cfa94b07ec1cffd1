//! config.toml.

use crate::deck::read_text;
use crate::lang::{self, Language};
use crate::trainer::{LONGEST_INTERVAL, Limits};
use anyhow::{Result, anyhow};
use chrono::NaiveTime;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use toml::{Spanned, Value};

const KEYS: [&str; 7] = [
    "day_starts_at",
    "reviews_per_day",
    "new_per_day",
    "max_interval_days",
    "language",
    "editor",
    "workspace",
];
const MOST_A_DAY: u32 = 100_000;

pub struct Config {
    pub day_starts_at: NaiveTime,
    pub limits: Limits,
    pub language: Option<&'static dyn Language>,
    /// A program and its first arguments.
    pub editor: Option<Vec<String>>,
    pub workspace: Option<PathBuf>,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            day_starts_at: NaiveTime::MIN + chrono::TimeDelta::hours(4),
            limits: Limits { reviews_per_day: 5, new_per_day: 2, max_interval_days: 365 },
            language: None,
            editor: None,
            workspace: None,
        }
    }
}

impl Config {
    /// A missing file means the defaults.
    pub fn load(path: &Path) -> Result<Config> {
        let mut config = Config::default();
        if !path.exists() {
            return Ok(config);
        }
        let text = read_text(path)?;
        let fault = |offset: usize, cause: &str| {
            let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
            anyhow!("{}, line {line}: {cause}", path.display())
        };
        let table: BTreeMap<Spanned<String>, Value> = toml::from_str(&text).map_err(|error| {
            let cause = format!(
                "{}; write each setting as `key = value`, with text in quotes",
                error.message()
            );
            fault(error.span().map_or(0, |span| span.start), &cause)
        })?;
        for (key, value) in &table {
            config
                .set(key.get_ref(), value, path)
                .map_err(|cause| fault(key.span().start, &cause))?;
        }
        Ok(config)
    }

    fn set(&mut self, key: &str, value: &Value, path: &Path) -> Result<(), String> {
        let bad = |wanted: &str| format!("`{key}` must be {wanted}, not {value}");
        let number = |range: RangeInclusive<u32>| {
            let number = value
                .as_integer()
                .and_then(|number| number.try_into().ok())
                .filter(|number| range.contains(number));
            number.ok_or_else(|| {
                bad(&format!("a whole number from {} to {}", range.start(), range.end()))
            })
        };
        let text = value.as_str().filter(|text| !text.trim().is_empty());
        match key {
            "day_starts_at" => {
                self.day_starts_at =
                    time_of_day(value).ok_or_else(|| bad("a time such as \"04:00\""))?
            }
            "reviews_per_day" => self.limits.reviews_per_day = number(0..=MOST_A_DAY)? as usize,
            "new_per_day" => self.limits.new_per_day = number(0..=MOST_A_DAY)? as usize,
            "max_interval_days" => self.limits.max_interval_days = number(1..=LONGEST_INTERVAL)?,
            "language" => {
                let name = text.ok_or_else(|| bad("a language's name"))?;
                self.language = Some(lang::named(name).map_err(|error| error.to_string())?);
            }
            "editor" => {
                self.editor = Some(
                    text.and_then(shlex::split)
                        .ok_or_else(|| bad("a command such as \"code --wait\""))?,
                )
            }
            "workspace" => {
                self.workspace =
                    Some(folder(text.ok_or_else(|| bad("a folder such as \"~/drill\""))?, path))
            }
            _ => {
                return Err(
                    match KEYS.iter().find(|known| strsim::damerau_levenshtein(known, key) <= 2) {
                        Some(known) => format!("unknown key `{key}`; did you mean `{known}`?"),
                        None => format!("unknown key `{key}`; the keys are {}", KEYS.join(", ")),
                    },
                );
            }
        }
        Ok(())
    }
}

/// A string, TOML's own kind of time, or a whole hour.
fn time_of_day(value: &Value) -> Option<NaiveTime> {
    match value {
        Value::String(text) => text.parse().ok(),
        Value::Datetime(time) => time.to_string().parse().ok(),
        Value::Integer(hour) => NaiveTime::from_hms_opt((*hour).try_into().ok()?, 0, 0),
        _ => None,
    }
}

/// `~` is the home folder, and a relative path starts from the config's own folder.
fn folder(written: &str, config: &Path) -> PathBuf {
    match (Path::new(written).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => config.with_file_name("").join(written),
    }
}
