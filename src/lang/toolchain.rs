//! Finds a language's compiler or interpreter. Version managers put slow shims on the PATH, so the
//! real program behind one is remembered for as long as nothing suggests a change.

use crate::cache::Cache;
use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

/// A shim may choose by something that drill does not watch, so no answer is kept for longer.
pub const ANSWER_LIFETIME: Duration = Duration::from_secs(10 * 60);
/// Under the home folder: those of asdf and mise, which manage every language.
const SHARED_SETTINGS: [&str; 2] = [".tool-versions", ".config/mise/config.toml"];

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
    /// False where the answer cannot name the real program, so that an upgrade would go unseen.
    pub is_remembered: bool,
    /// Asks the program found for the real one. Fails when it is too old.
    pub ask: fn(&Path) -> Result<Toolchain>,
}

impl Probe {
    /// An earlier answer is used only if it is younger than `lifetime`.
    pub fn resolve(&self, language: &str, cache: &Cache, lifetime: Duration) -> Result<Toolchain> {
        let found = self.programs.iter().find_map(|program| which::which(program).ok());
        let found = found.ok_or_else(|| {
            anyhow!(
                "{language} needs `{}`, which is not on the PATH; install {}",
                self.programs[0],
                self.install
            )
        })?;
        let ask = || {
            (self.ask)(&found).map_err(|error| {
                anyhow!("{} cannot be used: {error:#}; install {}", found.display(), self.install)
            })
        };
        if !self.is_remembered {
            return ask();
        }
        let home = std::env::home_dir().unwrap_or_default();
        let settings = self.settings.iter().chain(&SHARED_SETTINGS);
        let choice = (
            // Two languages may ask different things of one program.
            (language, &found, found.canonicalize().ok(), modified(&found)),
            self.variables.iter().chain(&["PATH"]).map(std::env::var_os).collect::<Vec<_>>(),
            settings.map(|file| modified(&home.join(file))).collect::<Vec<_>>(),
        );
        // An upgrade behind the shim moves the real program, or changes its time stamp.
        let is_current = |(stamp, toolchain): &(Option<SystemTime>, Toolchain)| {
            stamp.is_some() && *stamp == modified(&toolchain.program)
        };
        let stamped = || ask().map(|toolchain| (modified(&toolchain.program), toolchain));
        Ok(cache.value(("toolchain", choice), lifetime, is_current, stamped)?.1)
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
