use super::Context;
use crate::{store, ui};
use anyhow::{Result, bail};
use std::process::ExitCode;

/// Write the whole history to standard output
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drill export > history.json\n  drill export --format csv > history.csv"
)]
pub struct Export {
    /// What to write
    #[arg(long, default_value = "json", ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For backups and `drill import`
    Json,
    /// For spreadsheets
    Csv,
}

impl Export {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let write = match self.format {
            Format::Json => store::write_json,
            Format::Csv if context.json => {
                bail!("`--json` contradicts `--format csv`; leave one out")
            }
            Format::Csv => store::write_csv,
        };
        let events = context.store.events()?;
        ui::stream(|out| write(&events, out))?;
        Ok(ExitCode::SUCCESS)
    }
}
