use super::{Context, editor, mock};
use crate::deck::{Card, read_text};
use crate::ui;
use anyhow::{Context as _, Result, ensure};
use serde_json::json;
use std::fs;
use std::io::{self, Read};
use std::process::ExitCode;

const MOST_BYTES: usize = 64 << 10;

const EXAMPLES: &str = "\
The note is shown when an attempt at its card closes, and in `explain`, `history` and `sheet`.

Examples:
  drill note 322 'Greedy fails: try every coin for every amount'
  drill note 322           Edit it; off a terminal, show it
  drill note 322 --clear";

/// Write or read your own note on a card
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Note {
    /// An id, number, title or prefix
    card: String,
    /// The new note, or - to read it from standard input
    #[arg(allow_hyphen_values = true)]
    text: Option<String>,
    /// Remove the note
    #[arg(long, conflicts_with = "text")]
    clear: bool,
}

impl Note {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let card = context.deck().find(&self.card)?;
        let old = context.store.notes()?.remove(&card.id).unwrap_or_default();
        let note = match self.text.as_deref() {
            Some("-") => save(context, card, &old, &read_standard_input()?)?,
            Some(text) => save(context, card, &old, text)?,
            None if self.clear => save(context, card, &old, "")?,
            None => {
                mock::refuse_while_running(context, card, "its note stays hidden")?;
                match !context.json && editor::is_available(&context.config) {
                    true => edit(context, card, &old)?,
                    false => old.clone(),
                }
            }
        };
        context.report(
            || json!({ "card": card.id, "note": Some(&note).filter(|note| !note.is_empty()) }),
            || ui::notice::note(card, &note, &old),
        )?;
        Ok(ExitCode::SUCCESS)
    }
}

fn read_standard_input() -> Result<String> {
    let mut bytes = Vec::new();
    io::stdin()
        .take(MOST_BYTES as u64 * 4)
        .read_to_end(&mut bytes)
        .context("cannot read standard input")?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn save(context: &Context, card: &Card, old: &str, text: &str) -> Result<String> {
    let note = text.replace("\r\n", "\n").trim_start_matches('\n').trim_end().to_owned();
    ensure!(note.len() <= MOST_BYTES, "the note is too long; cut it to {} KiB", MOST_BYTES >> 10);
    if note != old {
        context.store.set_note(&card.id, &note, context.now())?;
    }
    Ok(note)
}

/// The draft stays in the workspace until it is recorded, so that no failure loses it.
fn edit(context: &Context, card: &Card, old: &str) -> Result<String> {
    let folder = context.paths.workspace.join(&card.id);
    let draft = folder.join("note-draft.md");
    if !draft.exists() {
        let written = fs::create_dir_all(&folder).and_then(|()| fs::write(&draft, old));
        written
            .with_context(|| format!("cannot write {}; give the note as text", draft.display()))?;
    }
    let is_saved = editor::open(&[&draft], &context.config);
    let text = read_text(&draft)?;
    if text == old {
        let _ = fs::remove_file(&draft);
        ensure!(
            is_saved,
            "the editor failed; give the note as text, or set `editor` in config.toml"
        );
    }
    let kept = || {
        format!(
            "your text is kept in {}, and `drill note {}` opens it again",
            draft.display(),
            card.id
        )
    };
    ensure!(is_saved, "the editor failed, so the note is unchanged; {}", kept());
    let note = save(context, card, old, &text)
        .map_err(|error| anyhow::anyhow!("{error:#}; {}", kept()))?;
    let _ = fs::remove_file(&draft);
    Ok(note)
}
