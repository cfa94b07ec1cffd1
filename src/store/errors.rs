//! SQLite's errors as a cause and a fix.

use anyhow::{Error, anyhow};
use rusqlite::ErrorCode;
use std::fmt::Display;
use std::path::{Path, PathBuf};

pub(super) fn explain(path: &Path, error: rusqlite::Error) -> Error {
    let name = path.display();
    match error.sqlite_error_code() {
        Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => anyhow!(
            "{name} is read-only, so nothing was recorded; make the file and its folder writable"
        ),
        Some(ErrorCode::CannotOpen) => anyhow!(
            "cannot open {name}; check that it is a file, and that you may write to it and to its folder"
        ),
        Some(ErrorCode::DiskFull) => anyhow!(
            "the disk that holds {name} is full, so nothing was recorded; free some space and try again"
        ),
        Some(ErrorCode::SystemIoFailure) => anyhow!(
            "reading or writing {name} failed, so nothing was recorded; check the disk and its free space, then try again"
        ),
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
            anyhow!("another program keeps {name} locked; close it and try again")
        }
        _ => damaged(path, &error),
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "{} is corrupt ({cause}); `drill restore` rebuilds it from its backups and from what can still be read, and `drill import` adds any export that you have",
    path.display()
)]
pub(super) struct Damaged {
    path: PathBuf,
    cause: String,
}

pub(super) fn damaged(path: &Path, cause: &dyn Display) -> Error {
    let cause = cause.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
    Damaged { path: path.to_owned(), cause }.into()
}

pub(super) fn out_of_reach(path: &Path) -> String {
    format!(
        "cannot keep the history in {} (check its permissions, or set DRILL_HOME to another folder)",
        path.display()
    )
}
