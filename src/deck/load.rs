//! Reads cards from inside the binary and from the user's folder.

use super::embedded::{Embedded, is_code};
use super::{Card, CardError, Code, is_id, load_checks};
use include_dir::{Dir, include_dir};
use std::fs;
use std::path::{Path, PathBuf};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/problems");
/// Each card's id, and its card.toml as two parts of JSON. src/build.rs writes them.
const MANIFESTS: &[[&str; 3]] = &include!(concat!(env!("OUT_DIR"), "/manifests.rs"));
const BUILT_IN_FOLDER: &str = "problems";
const CODE_FOLDERS: [&str; 4] = ["", "right", "slow", "wrong"];

impl Card {
    /// Reads card.toml as strictly as a user's own is read.
    pub fn reread(&self) -> Result<(), CardError> {
        parse_and_check(&self.id, self.folder.clone(), self.toml().to_owned(), Vec::new()).map(drop)
    }
}

fn parse_and_check(
    id: &str,
    folder: PathBuf,
    toml: String,
    code: Vec<Code>,
) -> Result<Card, CardError> {
    let card = Card::parse(id, folder, toml, code)?;
    load_checks::check(&card).map(|()| card)
}

pub(super) fn built_in_cards() -> impl Iterator<Item = Result<Card, CardError>> {
    MANIFESTS.iter().filter_map(|&[id, summary, details]| {
        let folder = BUILT_IN.dirs().find(|folder| folder.path().as_os_str() == id)?;
        let (embedded, shown) =
            (Embedded { folder, summary, details }, Path::new(BUILT_IN_FOLDER).join(id));
        // A faulty card is read again as TOML, whose error has a line.
        let card = Card::unchecked(id, shown.clone(), embedded);
        Some(card.map_or_else(|| parse_and_check(id, shown, embedded.toml(), embedded.code()), Ok))
    })
}

pub(super) fn built_in_text(file: &str) -> &'static str {
    BUILT_IN.get_file(file).and_then(|file| file.contents_utf8()).unwrap_or_default()
}

/// The folders of the user's cards. Having no `problems/` at all is normal.
pub(super) fn own_folders(problems: &Path) -> Vec<PathBuf> {
    entries(problems).into_iter().filter(|path| path.is_dir()).collect()
}

pub(super) fn own_card(folder: &Path) -> Result<Card, CardError> {
    let error_in = |file: &Path, cause: String| CardError { file: file.to_owned(), line: 1, cause };
    let read =
        |file: &Path| super::read_text(file).map_err(|error| error_in(file, error.to_string()));
    let manifest = folder.join("card.toml");
    let id = folder.file_name().unwrap_or_default().to_string_lossy();
    if !is_id(&id) {
        return Err(error_in(
            &manifest,
            "the folder's name is the card's id; rename it to lower-case words joined by hyphens"
                .to_owned(),
        ));
    }
    let mut code = Vec::new();
    for path in CODE_FOLDERS.iter().flat_map(|name| entries(&folder.join(name))) {
        if path.is_file() && is_code(&path) {
            let file = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().into_owned();
            code.push(Code { file, text: read(&path)? });
        }
    }
    let card = parse_and_check(&id, folder.to_owned(), read(&manifest)?, code)?;
    match card.oracle() {
        Some(_) => Ok(card),
        None => Err(error_in(&manifest, "the card has no reference solution; add reference.rs, reference.py or another language's".to_owned())),
    }
}

/// Sorted, and without hidden files or editors' backups.
pub(super) fn entries(folder: &Path) -> Vec<PathBuf> {
    let listed = fs::read_dir(folder).into_iter().flatten().flatten();
    let kept = listed.filter(|entry| {
        entry
            .file_name()
            .to_str()
            .is_none_or(|name| !name.starts_with(['.', '#']) && !name.ends_with('~'))
    });
    let mut paths: Vec<PathBuf> = kept.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
