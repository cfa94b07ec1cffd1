//! A mistake that people make, and the wrong solutions that stand for it.

use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pitfall {
    pub id: String,
    /// The building block to practise after this mistake.
    pub block: Option<String>,
    pub diagnosis: String,
    #[serde(default)]
    pub edits: Vec<Edit>,
    /// For an approach that is right but slow: the input sizes at which it runs out of time.
    pub too_slow_at: Option<(usize, usize)>,
    /// A small input on which the lesson shows this mistake going wrong.
    pub show_on: Option<toml::Table>,
}

/// A wrong solution made from a right one by a single replacement.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edit {
    /// The card's file to start from; the reference when absent.
    pub of: Option<String>,
    pub from: String,
    pub to: String,
}

/// A piece of a card's code.
#[derive(Clone, Debug, PartialEq)]
pub struct Code {
    /// The path within the card's folder; its extension gives the language.
    pub file: String,
    pub text: String,
}

impl Pitfall {
    /// Its edits applied, then its files under `wrong/`.
    pub fn variants(&self, files: &[Code]) -> Result<Vec<Code>, String> {
        let mut variants = Vec::new();
        for (number, edit) in (1..).zip(&self.edits) {
            let base = match &edit.of {
                Some(file) => files.iter().find(|code| code.file == *file),
                None => reference(files),
            };
            let base = base.ok_or_else(|| {
                format!("edit {number} of `{}` starts from a file that is missing", self.id)
            })?;
            let found = base.text.matches(&edit.from).count();
            if found != 1 {
                return Err(format!(
                    "`{}` must occur once in {}, but occurs {found} times",
                    edit.from, base.file
                ));
            }
            let extension = base.file.rsplit('.').next().unwrap_or_default();
            variants.push(Code {
                file: format!("wrong/{}.edit-{number}.{extension}", self.id),
                text: base.text.replace(&edit.from, &edit.to),
            });
        }
        let prefix = format!("wrong/{}.", self.id);
        variants.extend(files.iter().filter(|code| code.file.starts_with(&prefix)).cloned());
        Ok(variants)
    }
}

/// The reference that serves as the oracle: the Rust one where there is one.
pub fn reference(files: &[Code]) -> Option<&Code> {
    let references = files.iter().filter(|code| code.file.starts_with("reference."));
    references.min_by_key(|code| code.file != "reference.rs")
}
