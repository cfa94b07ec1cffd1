//! A card's cases, kept in the cache: making them can outlast the compiler.

use super::case::{Case, Origin};
use crate::cache::Cache;
use crate::deck::Card;
use crate::judge::program::Input;
use anyhow::Result;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;

/// Holds the number of cases; then each one's size, input and answer.
const FILE: &str = "cases";

/// The cases that this drill made from the card as it is now; or else those of `make`.
pub fn get_or_make(
    label: &str,
    card: &Card,
    cache: &Cache,
    origin_at: impl Fn(usize) -> Origin,
    mut make: impl FnMut() -> Result<Vec<Case>>,
) -> Result<Vec<Case>> {
    let mut made = None;
    let folder =
        cache.folder(label, (Cache::this_drill(), card), |folder| match made.insert(make()) {
            Ok(cases) => Ok(write(&folder.join(FILE), cases)?),
            Err(_) => anyhow::bail!("there are no cases to keep"),
        });
    // Trouble with the cache, such as a full disk, only means making them each time.
    made.or_else(|| read(&folder.ok()?.join(FILE), origin_at).map(Ok)).unwrap_or_else(make)
}

fn read(path: &Path, origin_at: impl Fn(usize) -> Origin) -> Option<Vec<Case>> {
    let file = &mut BufReader::new(File::open(path).ok()?);
    let count = number(file)?;
    let case = |index| {
        let (size, origin) = (number(file)? as usize, origin_at(index));
        Some(Case { size, input: bytes(file)?, expected: bytes(file)?, origin })
    };
    (0..count as usize).map(case).collect()
}

fn write(path: &Path, cases: &[Case]) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    file.write_all(&(cases.len() as u64).to_le_bytes())?;
    for case in cases {
        file.write_all(&(case.size as u64).to_le_bytes())?;
        for part in [&case.input, &case.expected] {
            file.write_all(&(part.len() as u64).to_le_bytes())?;
            file.write_all(part)?;
        }
    }
    file.flush()
}

fn number(file: &mut impl Read) -> Option<u64> {
    let mut bytes = [0; 8];
    file.read_exact(&mut bytes).ok().map(|()| u64::from_le_bytes(bytes))
}

fn bytes(file: &mut impl Read) -> Option<Input> {
    let mut bytes: Input = std::iter::repeat_n(0, number(file)? as usize).collect();
    file.read_exact(Input::get_mut(&mut bytes)?).ok().map(|()| bytes)
}
