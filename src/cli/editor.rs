use super::config::Config;
use crate::ui;
use std::env;
use std::io::{IsTerminal, stdin, stdout};
use std::path::Path;
use std::process::Command;

/// Runs the user's editor until it exits, if there is one and a terminal to run it on.
/// The attempt is recorded by now, so a failure is only a warning.
pub fn open(file: &Path, config: &Config) {
    if !(stdin().is_terminal() && stdout().is_terminal()) {
        return;
    }
    let from_environment =
        |name| shlex::split(&env::var(name).ok()?).filter(|words| !words.is_empty());
    let command = config
        .editor
        .clone()
        .or_else(|| ["VISUAL", "EDITOR"].into_iter().find_map(from_environment))
        .unwrap_or_default();
    let Some((program, arguments)) = command.split_first() else {
        return ui::warning("no editor was opened; set `editor` in config.toml, or EDITOR");
    };
    if let Err(error) = Command::new(program).args(arguments).arg(file).status() {
        ui::warning(&format!(
            "cannot run the editor `{program}`: {error}; set `editor` in config.toml"
        ));
    }
}
