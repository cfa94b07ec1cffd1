use super::Context;
use crate::{store, ui};
use anyhow::{Result, anyhow};
use serde_json::json;
use std::io::{self, Read};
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
        let (name, bytes) = if self.file.as_os_str() == "-" {
            let mut bytes = Vec::new();
            ("standard input".to_owned(), io::stdin().read_to_end(&mut bytes).map(|_| bytes))
        } else {
            (self.file.display().to_string(), std::fs::read(&self.file))
        };
        let bytes = bytes.map_err(|error| {
            anyhow!("cannot read {name}: {error}; name a file that `drill export` wrote")
        })?;
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        let entries = store::parse_export(&text)
            .map_err(|error| anyhow!("nothing was imported: {name} {error}"))?;
        anyhow::ensure!(
            !is_garbled,
            "nothing was imported: {name} is not in UTF-8; make a new one with `drill export`"
        );
        let merged = context.store.merge(&entries)?;
        context.report(|| json!(merged), || ui::notice::imported(&merged))?;
        Ok(ExitCode::SUCCESS)
    }
}
