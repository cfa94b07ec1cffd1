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
            context.deck().get(id).is_none() && !folder.exists(),
            "the id `{id}` is already taken; choose another"
        );
        let language = context.language(self.lang.as_deref())?;
        let name = format!("solve{}", id.to_pascal_case());
        let files = [
            (
                folder.join("card.toml"),
                SCAFFOLD.replace("{title}", &id.to_title_case()).replace("{name}", &name),
            ),
            (
                folder.join(format!("reference.{}", language.extension())),
                language
                    .info()
                    .scaffold
                    .replace("countPositive", &name)
                    .replace("count_positive", &name.to_snake_case()),
            ),
        ];
        let written = fs::create_dir_all(&folder)
            .and_then(|()| files.iter().try_for_each(|(path, text)| fs::write(path, text)));
        written.with_context(|| {
            format!("cannot write to {}; check its permissions", folder.display())
        })?;
        let paths = files.map(|(path, _)| path);
        context.report(
            || json!({ "card": id, "folder": folder.to_string_lossy() }),
            || ui::authoring::scaffolded(id, &paths),
        )?;
        Ok(ExitCode::SUCCESS)
    }
}
