use super::config::Config;
use crate::ui;
use std::env;
use std::path::Path;
use std::process::Command;

fn command(config: &Config) -> Option<Vec<String>> {
    let from_environment =
        |name| shlex::split(&env::var(name).ok()?).filter(|words| !words.is_empty());
    config.editor.clone().or_else(|| ["VISUAL", "EDITOR"].into_iter().find_map(from_environment))
}

pub fn is_available(config: &Config) -> bool {
    ui::is_interactive() && command(config).is_some()
}

/// Runs the user's editor until it exits, if there is one and a terminal to run it on. Gives
/// whether it succeeded. An attempt is recorded by now, so a failure is only a warning.
pub fn open(files: &[&Path], config: &Config) -> bool {
    if !ui::is_interactive() {
        return false;
    }
    let command = command(config).unwrap_or_default();
    let Some((program, arguments)) = command.split_first() else {
        ui::warning("no editor was opened; set `editor` in config.toml, or EDITOR");
        return false;
    };
    let status = Command::new(program).args(arguments).args(files).status();
    if let Err(error) = &status {
        ui::warning(&format!(
            "cannot run the editor `{program}`: {error}; set `editor` in config.toml"
        ));
    }
    status.is_ok_and(|status| status.success())
}
