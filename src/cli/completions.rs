use super::Arguments;
use crate::ui;
use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  drill completions bash > ~/.local/share/bash-completion/completions/drill
  drill completions zsh > \"${fpath[1]}/_drill\"
  drill completions fish > ~/.config/fish/completions/drill.fish";

/// Write a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Completions {
    /// The shell that will read the script
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<ExitCode> {
        // `generate` panics when a write fails, so it must not meet a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "drill", &mut script);
        ui::stream(|out| out.write_all(&script))?;
        Ok(ExitCode::SUCCESS)
    }
}
