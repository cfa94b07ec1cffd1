use super::Arguments;
use crate::ui;
use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;
use std::path::PathBuf;
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  drill completions bash > ~/.local/share/bash-completion/completions/drill
  drill completions zsh > \"${fpath[1]}/_drill\"
  drill completions fish > ~/.config/fish/completions/drill.fish";

/// Write a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = "drill completions [OPTIONS] <SHELL>")]
pub struct Completions {
    /// The shell that will read the script
    #[arg(required_unless_present = "man_pages")]
    shell: Option<Shell>,
    /// For packagers: write a man page for each command in this folder
    #[arg(long, hide = true, value_name = "FOLDER")]
    man_pages: Option<PathBuf>,
}

impl Completions {
    pub fn run(self) -> Result<ExitCode> {
        if let Some(folder) = &self.man_pages {
            clap_mangen::generate_to(Arguments::command(), folder).with_context(|| {
                format!("cannot write in {}; name a folder that exists", folder.display())
            })?;
        }
        if let Some(shell) = self.shell {
            // `generate` panics when a write fails, so it must not meet a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "drill", &mut script);
            ui::stream(|out| out.write_all(&script))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
