//! A card's stated and fixed cases, kept in the cache: making the largest can outlast the compiler.

use super::case::{Case, Origin};
use crate::deck::Card;
use crate::judge::program::Input;
use crate::lang::Cache;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::PathBuf;
use tempfile::NamedTempFile;

/// One file a card: the number of cases; each one's size, input and answer; and a seal.
pub struct CaseCache<'a> {
    card: &'a Card,
    file: PathBuf,
}

impl<'a> CaseCache<'a> {
    pub fn of(card: &'a Card, cache: &Cache) -> CaseCache<'a> {
        CaseCache { card, file: cache.place(&format!("cases-{}", card.id)) }
    }

    /// `None` unless they are whole, and this drill made them from the card as it is now.
    pub fn read(&self) -> Option<Vec<Case>> {
        let file = &mut BufReader::new(File::open(&self.file).ok()?);
        let count = number(file)?;
        let case = |index| {
            let size = number(file)? as usize;
            let origin = Origin::at(self.card, index);
            Some(Case { size, input: bytes(file)?, expected: bytes(file)?, origin })
        };
        let cases: Vec<Case> = (0..count as usize).map(case).collect::<Option<_>>()?;
        (number(file)? == self.checksum(&cases)).then_some(cases)
    }

    pub fn write(&self, cases: &[Case]) -> io::Result<()> {
        let mut file = BufWriter::new(NamedTempFile::new_in(self.file.with_file_name(""))?);
        file.write_all(&(cases.len() as u64).to_le_bytes())?;
        for case in cases {
            file.write_all(&(case.size as u64).to_le_bytes())?;
            for part in [&case.input, &case.expected] {
                file.write_all(&(part.len() as u64).to_le_bytes())?;
                file.write_all(part)?;
            }
        }
        file.write_all(&self.checksum(cases).to_le_bytes())?;
        file.into_inner()?.persist(&self.file)?;
        Ok(())
    }

    /// A damaged or outdated answer would be a wrong verdict.
    fn checksum(&self, cases: &[Case]) -> u64 {
        let mut hasher = DefaultHasher::new();
        (Cache::this_drill(), self.card).hash(&mut hasher);
        cases.iter().for_each(|case| (case.size, &case.input, &case.expected).hash(&mut hasher));
        hasher.finish()
    }
}

fn number(file: &mut impl Read) -> Option<u64> {
    let mut bytes = [0; 8];
    file.read_exact(&mut bytes).ok().map(|()| u64::from_le_bytes(bytes))
}

fn bytes(file: &mut impl Read) -> Option<Input> {
    let (length, mut bytes) = (number(file)?, Vec::new());
    file.take(length).read_to_end(&mut bytes).ok().map(|_| bytes.into())
}
