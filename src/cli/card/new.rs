use crate::cli::Context;
use crate::{deck, ui};
use anyhow::{Context as _, Result, ensure};
use heck::{ToPascalCase, ToSnakeCase, ToTitleCase};
use serde_json::json;
use std::fs;
use std::process::ExitCode;

const SCAFFOLD: &str = include_str!("scaffold.toml");

/// Scaffold a working card under your own problems/ folder
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  drill card new my-problem\n  drill card new phone-screen-1 --lang python"
)]
pub struct New {
    /// Lower-case words joined by hyphens
    id: String,
    /// The language of its reference solution [default: yours]
    #[arg(long, ignore_case = true, value_parser = crate::cli::language_names())]
    lang: Option<String>,
}

impl New {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let id = &self.id;
        ensure!(
            deck::is_id(id),
            "`{id}` is no id; use lower-case words joined by hyphens, as in `my-problem`"
        );
        let folder = context.paths.problems.join(id);
        ensure!(
            context.deck().get(id).is_none_or(|card| !card.has_tests()) && !folder.exists(),
            "the id `{id}` is already taken; choose another"
        );
        let language = context.language(self.lang.as_deref())?;
        let name = format!("solve{}", id.to_pascal_case());
        let files = [
            (
                "card.toml".to_owned(),
                SCAFFOLD.replace("{title}", &id.to_title_case()).replace("{name}", &name),
            ),
            (
                format!("reference.{}", language.extension()),
                language
                    .info()
                    .scaffold
                    .replace("countPositive", &name)
                    .replace("count_positive", &name.to_snake_case()),
            ),
        ];
        let write = || {
            // Hidden until it is whole, so that a full disk leaves no half of a card.
            fs::create_dir_all(&context.paths.problems)?;
            let hidden = tempfile::TempDir::with_prefix_in(".draft-", &context.paths.problems)?;
            let draft = hidden.path().join(id);
            fs::create_dir(&draft)?;
            files.iter().try_for_each(|(name, text)| fs::write(draft.join(name), text))?;
            fs::rename(draft, &folder)
        };
        write().with_context(|| {
            format!("cannot write {}; check its permissions and the free space", folder.display())
        })?;
        let paths = files.map(|(name, _)| folder.join(name));
        context.report(
            || json!({ "card": id, "folder": folder.to_string_lossy() }),
            || ui::authoring::scaffolded(id, &paths),
        )?;
        Ok(ExitCode::SUCCESS)
    }
}
