//! Where drill keeps things.

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use serde::Serialize;
use std::env;
use std::path::{self, PathBuf};

#[derive(Debug, Serialize)]
pub struct Paths {
    pub database: PathBuf,
    pub config: PathBuf,
    /// The user's own cards.
    pub problems: PathBuf,
    /// The user's own lists.
    pub lists: PathBuf,
    /// Where `start` writes, unless the config says otherwise.
    pub workspace: PathBuf,
    pub cache: PathBuf,
}

impl Paths {
    pub fn find() -> Result<Paths> {
        let platform =
            etcetera::choose_base_strategy().context("cannot find your home folder; set HOME")?;
        let (data, config) = match env::var_os("DRILL_HOME").filter(|home| !home.is_empty()) {
            Some(home) => {
                let home = path::absolute(home)
                    .context("cannot resolve DRILL_HOME; set it to an absolute path")?;
                (home.clone(), home)
            }
            None => (platform.data_dir().join("drill"), platform.config_dir().join("drill")),
        };
        Ok(Paths {
            database: data.join("drill.db"),
            config: config.join("config.toml"),
            problems: data.join("problems"),
            lists: data.join("lists"),
            workspace: data.join("work"),
            cache: platform.cache_dir().join("drill"),
        })
    }
}
