use super::Context;
use super::config::Config;
use super::paths::Paths;
use crate::cache::Cache;
use crate::judge;
use crate::lang::{self, Language};
use crate::sandbox::{self, interrupt};
use crate::ui::doctor::{DoctorReport, LanguageHealth};
use anyhow::Result;
use std::process::ExitCode;

/// Try each language, and show paths, confinement and the database's health
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  drill doctor\n  drill doctor --json")]
pub struct Doctor {}

impl Doctor {
    /// Builds its own context, because a bad config is one of the things to report.
    pub fn run(self, json: bool) -> Result<ExitCode> {
        let paths = Paths::find()?;
        let (config, config_error) = match Config::load(&paths.config) {
            Ok(config) => (config, None),
            Err(error) => (Config::default(), Some(format!("{error:#}"))),
        };
        let context = Context::new(paths, config, json)?;
        let paths = &context.paths;
        let toolchains = context.judging("Trying each language", |cache| {
            judge::on_all_cores(lang::ALL, |&language| Ok(examine(language, cache)))
        })?;
        interrupt::check()?;
        let backups = context.store.backup_folder();
        let database = context.store.health().map_err(|error| format!("{error:#}"));
        // A missing toolchain or guard, or a broken card, affects only itself.
        let can_work = database.is_ok() && config_error.is_none();
        let report = DoctorReport {
            paths: [
                ("database", &paths.database),
                ("backups", &backups),
                ("config", &paths.config),
                ("problems", &paths.problems),
                ("lists", &paths.lists),
                ("workspace", &paths.workspace),
                ("cache", &paths.cache),
            ],
            toolchains,
            guards: sandbox::guards(),
            database,
            can_work,
            config_error,
            deck: context.load_deck(),
        };
        context.report(|| report.json(), || report.screen())?;
        Ok(if can_work { ExitCode::SUCCESS } else { ExitCode::from(super::COULD_NOT_DO_THE_JOB) })
    }
}

fn examine(language: &'static dyn Language, cache: &Cache) -> LanguageHealth {
    let (toolchain, error) = match language.fresh_toolchain(cache) {
        Ok(toolchain) => (Some(toolchain), judge::self_test(language, cache).err()),
        Err(missing) => (None, Some(missing)),
    };
    LanguageHealth { language, toolchain, error }
}
