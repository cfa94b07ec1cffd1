use super::Context;
use crate::ui;
use anyhow::Result;
use serde_json::json;
use std::path::PathBuf;
use std::process::ExitCode;

const EXAMPLES: &str = "\
It only ever adds events. A damaged database is set aside, not deleted.

Examples:
  drill restore
  drill restore /media/usb/drill.db";

/// Rebuild the history from the database and its backups
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Restore {
    /// One more source: a copy of a database, even a damaged one, or an export
    file: Option<PathBuf>,
}

impl Restore {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let restored = context.store.restore(self.file.as_deref())?;
        let set_aside = restored.set_aside.as_ref().map(|path| path.to_string_lossy());
        context.report(
            || json!({ "events": restored.events, "recovered": restored.recovered, "set_aside": set_aside }),
            || ui::notice::restored(&restored),
        )?;
        Ok(ExitCode::SUCCESS)
    }
}
