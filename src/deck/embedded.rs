//! A built-in card's files, inside the binary.

use super::Code;
use include_dir::Dir;
use std::path::Path;

const NOT_CODE: [&str; 3] = ["toml", "txt", "md"];

/// A built-in card, as it lies in the binary.
#[derive(Clone, Copy, Debug)]
pub(super) struct Embedded {
    pub folder: &'static Dir<'static>,
    pub summary: &'static str,
    pub details: &'static str,
}

impl Embedded {
    pub fn toml(self) -> String {
        let file = self.folder.get_file(self.folder.path().join("card.toml"));
        file.and_then(|file| file.contents_utf8()).unwrap_or_default().to_owned()
    }

    pub fn code(self) -> Vec<Code> {
        let files = self.folder.files().chain(self.folder.dirs().flat_map(Dir::files));
        let code = |file: &include_dir::File| {
            Some(Code {
                file: file.path().strip_prefix(self.folder.path()).ok()?.to_str()?.to_owned(),
                text: file.contents_utf8()?.to_owned(),
            })
        };
        files.filter(|file| is_code(file.path())).filter_map(code).collect()
    }
}

pub(super) fn is_code(path: &Path) -> bool {
    path.extension().is_some_and(|extension| NOT_CODE.iter().all(|other| extension != *other))
}
