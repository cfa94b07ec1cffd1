//! The building blocks: a file each under `blocks/`, parsed only when a command asks for it.

use super::Deck;
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use std::sync::LazyLock;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/blocks");

/// A reusable technique behind several problems. Its template is its drill's reference.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Block {
    /// The name of its file.
    #[serde(skip)]
    pub id: String,
    pub title: String,
    /// What a candidate calls it aloud.
    pub name: String,
    pub note: String,
    /// How to spot it in a statement.
    pub cues: Vec<String>,
    pub idea: String,
    pub cost: String,
    pub slips: Vec<String>,
}

fn parse(file: &include_dir::File) -> Result<Block, toml::de::Error> {
    let id = file.path().with_extension("").to_string_lossy().into_owned();
    Ok(Block { id, ..toml::from_slice(file.contents())? })
}

impl Deck {
    pub fn blocks(&self) -> &'static [Block] {
        static BLOCKS: LazyLock<Vec<Block>> =
            LazyLock::new(|| FILES.files().filter_map(|file| parse(file).ok()).collect());
        &BLOCKS
    }

    pub fn block(&self, id: &str) -> Option<&'static Block> {
        self.blocks().iter().find(|block| block.id == id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_a_whole_block() {
        for file in FILES.files() {
            let block = parse(file).unwrap_or_else(|error| panic!("{:?}: {error}", file.path()));
            assert!(crate::deck::is_id(&block.id), "{}", block.id);
            assert!(!block.cues.is_empty() && block.slips.len() >= 2, "{}", block.id);
            assert!(block.idea.contains("```"), "{} has no picture", block.id);
        }
    }
}
