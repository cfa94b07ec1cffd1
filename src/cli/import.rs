use super::Context;
use crate::ui;
use anyhow::{Result, anyhow};
use serde_json::json;
use std::fs::File;
use std::io::{self, Seek};
use std::path::PathBuf;
use std::process::ExitCode;

/// Merge a JSON export into the history; known events are skipped
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drill import history.json\n  ssh laptop drill export | drill import -"
)]
pub struct Import {
    /// What `drill export` wrote, or - for standard input
    file: PathBuf,
}

impl Import {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let is_piped = self.file.as_os_str() == "-";
        let name = if is_piped { "standard input".into() } else { self.file.to_string_lossy() };
        let file = if is_piped { spool_standard_input() } else { File::open(&self.file) };
        let file = file.map_err(|error| {
            anyhow!("cannot read {name}: {error}; name a file that `drill export` wrote")
        })?;
        let declared = || -> Result<_> {
            Ok((
                context.store.progress(context.now())?.latest_plan().cloned(),
                context.store.notes()?,
            ))
        };
        let (old_plan, old_notes) = declared()?;
        let merged = context.store.import(&name, file)?;
        let (plan, notes) = declared()?;
        let has_new_plan = old_plan.is_some() && plan != old_plan;
        let new_notes =
            old_notes.iter().filter(|(card, note)| notes.get(*card) != Some(note)).count();
        if merged.dated_ahead > 0 {
            ui::warning(&format!(
                "{} dated in the future; check the clocks of both machines. A card that this would hide counts as due",
                ui::words::count(merged.dated_ahead, "imported event")
                    + if merged.dated_ahead == 1 { " is" } else { " are" }
            ));
        }
        context
            .report(|| json!(merged), || ui::notice::imported(&merged, has_new_plan, new_notes))?;
        Ok(ExitCode::SUCCESS)
    }
}

/// So that a slow sender does not keep the database locked.
fn spool_standard_input() -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    io::copy(&mut io::stdin(), &mut file)?;
    file.rewind().map(|()| file)
}
