use anyhow::{Result, anyhow, bail};
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

const MOST_BYTES: u64 = 1 << 20;

/// Reads a file that a person wrote: a solution, or part of a card. Errors name the file.
pub fn read_text(path: &Path) -> Result<String> {
    let name = path.display();
    let unreadable = |error: std::io::Error| match error.kind() {
        ErrorKind::NotFound => anyhow!("{name} does not exist; check the path"),
        _ => anyhow!("cannot read {name}: {error}; check its permissions"),
    };
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if metadata.is_dir() {
        bail!("{name} is a folder; name a file inside it");
    }
    if !metadata.is_file() {
        bail!("{name} is not an ordinary file; save the text to one");
    }
    if metadata.len() > MOST_BYTES {
        bail!("{name} is too large, at {} bytes; cut it to 1 MiB or less", metadata.len());
    }
    let bytes = fs::read(path).map_err(unreadable)?;
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    if text.contains('\0') {
        bail!("{name} is a binary file, not text; name the source file instead");
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
