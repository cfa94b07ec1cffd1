//! Finds a language's compiler or interpreter. Version managers put slow shims on the PATH, so the
//! real program behind one is asked for once and remembered.

use super::Cache;
use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::SystemTime;

#[derive(Clone, Debug, Hash, Serialize, Deserialize)]
pub struct Toolchain {
    pub program: PathBuf,
    pub version: String,
    /// Where its libraries are, for a language that needs to know.
    pub libraries: Option<PathBuf>,
}

pub struct Probe {
    /// Looked for on the PATH, in this order.
    pub programs: &'static [&'static str],
    /// Finishes the sentence "install ...".
    pub install: &'static str,
    /// Environment variables, and files under the home folder, through which a shim picks a version.
    pub variables: &'static [&'static str],
    pub settings: &'static [&'static str],
    /// Asks the program found for the real one. Fails when it is too old.
    pub ask: fn(&Path) -> Result<Toolchain>,
}

impl Probe {
    pub fn resolve(&self, language: &str, cache: &Cache) -> Result<Toolchain> {
        let found = self.programs.iter().find_map(|program| which::which(program).ok());
        let found = found.ok_or_else(|| {
            anyhow!(
                "{language} needs `{}`, which is not on the PATH; install {}",
                self.programs[0],
                self.install
            )
        })?;
        let home = std::env::home_dir().unwrap_or_default();
        let choice = (
            (&found, modified(&found)),
            self.variables.iter().map(std::env::var_os).collect::<Vec<_>>(),
            self.settings.iter().map(|file| modified(&home.join(file))).collect::<Vec<_>>(),
        );
        let remembered =
            |stamp: Option<Option<SystemTime>>| -> Result<(Toolchain, Option<SystemTime>)> {
                let text = cache.text("toolchain", (&choice, stamp), || {
                    let toolchain = (self.ask)(&found).map_err(|error| {
                        anyhow!(
                            "{} cannot be used: {error:#}; install {}",
                            found.display(),
                            self.install
                        )
                    })?;
                    Ok(serde_json::to_string(&(&toolchain, modified(&toolchain.program)))?)
                })?;
                Ok(serde_json::from_str(&text)?)
            };
        // An upgrade behind the shim changes the real program's time stamp, which leads to a new entry.
        let (toolchain, stamp) = remembered(None)?;
        match modified(&toolchain.program) {
            now if now == stamp => Ok(toolchain),
            now => Ok(remembered(Some(now))?.0),
        }
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|metadata| metadata.modified()).ok()
}

/// What a trusted program prints. It runs in `/`, so that no project's pinned version applies.
pub fn output_of(program: &Path, args: &[&str]) -> Result<String> {
    let output = Command::new(program)
        .args(args)
        .current_dir("/")
        .stdin(Stdio::null())
        .output()
        .context("it does not start")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// The first numbers in a version text: `[1, 95, 0]` for `rustc 1.95.0 (...)`.
pub fn version_numbers(text: &str) -> Vec<u32> {
    let dotted = text.trim_start_matches(|letter: char| !letter.is_ascii_digit());
    let end = dotted
        .find(|letter: char| !letter.is_ascii_digit() && letter != '.')
        .unwrap_or(dotted.len());
    dotted[..end].split('.').map_while(|number| number.parse().ok()).collect()
}
