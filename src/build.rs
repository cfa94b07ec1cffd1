//! Links the Rust of the built-in cards into drill: references, hooks and wrong solutions.
//! Judging Python then needs no rustc, and shrinking can ask the oracle thousands of times.

// These modules are drill's own, and the build needs only part of each.
#![allow(dead_code)]

mod deck {
    mod bound;
    mod node_kind;
    mod param;
    pub mod pitfall;
    mod signature;
    mod supplied;
    mod types;

    pub use node_kind::{Links, NodeKind};
    pub use param::{Param, RowClass};
    pub use signature::{Class, Function, Signature};
    pub use supplied::Supplied;
    pub use types::Type;
}

#[allow(unused_imports)]
mod kit;

#[path = "lang/rust"]
mod rust {
    pub mod cards_crate;
    pub mod glue;
    mod nodes;
    mod rows;
    pub mod shape;
    mod supplied;
    mod types;
}

use deck::pitfall::{Code, Pitfall};
use deck::{Class, Function, Signature};
use rust::{cards_crate, glue, shape::Shape};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(serde::Deserialize)]
struct Manifest {
    function: Option<Function>,
    class: Option<Class>,
    #[serde(default)]
    pitfalls: Vec<Pitfall>,
}

#[derive(Default)]
struct Output {
    modules: String,
    table: String,
    manifests: String,
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=problems");
    println!("cargo::rerun-if-changed=blocks");
    // Harnesses are embedded as whole folders, which the compiler does not watch.
    println!("cargo::rerun-if-changed=src/lang");
    let mut output = Output::default();
    for folder in
        entries(Path::new("problems")).into_iter().filter(|path| path.join("card.toml").is_file())
    {
        link(&folder, &mut output).map_err(|error| format!("{}: {error}", folder.display()))?;
    }
    let Output { modules, table, manifests } = output;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("manifests.rs"), format!("[\n{manifests}]"))?;
    cards_crate::compile(&modules, &table, &out)
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// Two string literals: what every command reads of a card, and the details that few do.
fn as_json(toml: &str) -> Result<String> {
    let mut summary = toml.parse::<toml::Table>()?;
    let keys =
        ["statement", "hints", "lesson", "quiz", "growth", "examples", "edge_cases", "pitfalls"];
    let details = toml::Table::from_iter(keys.iter().filter_map(|key| summary.remove_entry(*key)));
    // A manifest must have these two.
    summary.insert("statement".into(), "".into());
    summary.insert("examples".into(), toml::Value::Array(Vec::new()));
    Ok(format!("{:?}, {:?}", serde_json::to_string(&summary)?, serde_json::to_string(&details)?))
}

fn link(folder: &Path, output: &mut Output) -> Result<()> {
    let id = folder.file_name().unwrap_or_default().to_string_lossy();
    let toml = fs::read_to_string(folder.join("card.toml"))?;
    output.manifests += &format!("[{id:?}, {}],\n", as_json(&toml)?);
    let manifest: Manifest = toml::from_str(&toml)?;
    let signature = Signature::new(manifest.function, manifest.class)?;
    let mut files = Vec::new();
    for path in ["", "right", "slow", "wrong"].iter().flat_map(|name| entries(&folder.join(name))) {
        if path.extension().is_some_and(|extension| extension == "rs") {
            let file = path.strip_prefix(folder)?.to_string_lossy().into_owned();
            files.push(Code { file, text: fs::read_to_string(&path)? });
        }
    }
    let include = |file: &str| {
        format!("include!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/problems/{id}/{file}\"));")
    };

    // What drill never calls is still shown to clippy.
    let mut solutions: Vec<(Code, bool)> = Vec::new();
    for code in
        files.iter().filter(|code| code.file != "hooks.rs" && !code.file.starts_with("wrong/"))
    {
        solutions.push((code.clone(), code.file == "reference.rs"));
    }
    for pitfall in &manifest.pitfalls {
        solutions.extend(
            pitfall.variants(&files)?.into_iter().map(|code| (code, pitfall.too_slow_at.is_none())),
        );
    }
    for (code, is_called) in solutions {
        let module = format!("{id}_{}", code.file)
            .replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        let parsed =
            syn::parse_file(&code.text).map_err(|error| format!("{}: {error}", code.file))?;
        let glue = glue::for_solution(&signature, &Shape::read(&parsed, &signature)?);
        // What an edit makes is wrong on purpose, and no one's source to lint.
        let (lints, mut text) = match files.contains(&code) {
            true => ("", include(&code.file)),
            false => (
                "#[cfg(not(clippy))] #[allow(warnings, unconditional_panic, arithmetic_overflow)]",
                code.text.clone(),
            ),
        };
        if let Some(hooks) =
            files.iter().find(|hooks| hooks.file == "hooks.rs" && code.file == "reference.rs")
        {
            let glue = glue::for_hooks(&signature, &syn::parse_file(&hooks.text)?);
            text += &format!("pub mod hooks {{ {} {glue} }}", include(&hooks.file));
            output.table +=
                &format!("({id:?}, \"hooks.rs\", card_{module}::hooks::DrillEntry::call),\n");
        }
        let condition = if is_called { "" } else { "#[cfg(clippy)]" };
        let prelude = glue::prelude(&signature);
        output.modules +=
            &format!("{condition} {lints} mod card_{module} {{\n{text}\n{prelude}{glue}}}\n");
        if is_called {
            output.table +=
                &format!("{lints} ({id:?}, {:?}, card_{module}::DrillEntry::call),\n", code.file);
        }
    }
    Ok(())
}
