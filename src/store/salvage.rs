//! Reads the rows of a database file page by page, by https://www.sqlite.org/fileformat.html.
//! SQLite cannot get past one bad page near the top of a table, though the rows below are whole.

use super::rows::Fields;
use rusqlite::types::ValueRef;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

pub const MAGIC: &[u8] = b"SQLite format 3\0";
/// SQLite's default, which drill never changes. It serves when the header is lost.
const USUAL_PAGE_BYTES: usize = 4096;
// A table WITHOUT ROWID is kept as an index, with rows in its interior pages too.
const INDEX_INTERIOR: u8 = 2;
const INDEX_LEAF: u8 = 10;
const TABLE_LEAF: u8 = 13;

pub struct Record<'a> {
    fields: Vec<ValueRef<'a>>,
    pub has_rowid: bool,
}

impl Fields for Record<'_> {
    fn field(&self, index: usize) -> ValueRef<'_> {
        self.fields.get(index).copied().unwrap_or(ValueRef::Null)
    }
}

pub struct Pages {
    file: File,
    bytes_a_page: usize,
    count: u64,
}

impl Pages {
    pub fn open(path: &Path) -> io::Result<Pages> {
        let (mut file, mut header) = (File::open(path)?, Vec::new());
        (&mut file).take(18).read_to_end(&mut header)?;
        let stated = header.strip_prefix(MAGIC).and_then(|rest| rest.get(..2)).map(big_endian);
        let bytes_a_page = match stated {
            Some(1) => 1 << 16,
            Some(bytes @ 512..) if bytes.is_power_of_two() => bytes as usize,
            _ => USUAL_PAGE_BYTES,
        };
        Ok(Pages { count: file.metadata()?.len() / bytes_a_page as u64, file, bytes_a_page })
    }

    /// Visits every record that is whole, of any table or index, in no useful order.
    pub fn each_record<E>(&self, mut visit: impl FnMut(&Record) -> Result<(), E>) -> Result<(), E> {
        // The first page holds only the schema.
        for page in (2..=self.count).filter_map(|number| self.page(number)) {
            let header_bytes = match page[0] {
                INDEX_INTERIOR => 12,
                INDEX_LEAF | TABLE_LEAF => 8,
                _ => continue,
            };
            let cells = page[header_bytes..].chunks_exact(2).take(big_endian(&page[3..5]) as usize);
            for payload in cells.filter_map(|at| self.payload(&page, big_endian(at) as usize)) {
                if let Some(fields) = fields(&payload) {
                    visit(&Record { fields, has_rowid: page[0] == TABLE_LEAF })?;
                }
            }
        }
        Ok(())
    }

    /// `None` for a page that is missing, unreadable or wiped.
    fn page(&self, number: u64) -> Option<Vec<u8>> {
        let (mut file, mut page) = (&self.file, vec![0; self.bytes_a_page]);
        file.seek(SeekFrom::Start(number.checked_sub(1)? * self.bytes_a_page as u64)).ok()?;
        file.read_exact(&mut page).ok()?;
        page.iter().any(|&byte| byte != 0).then_some(page)
    }

    /// The record in the cell at `offset`, with the part of it that lies in overflow pages.
    fn payload(&self, page: &[u8], offset: usize) -> Option<Vec<u8>> {
        let usable = self.bytes_a_page;
        let mut cell = page.get(offset + if page[0] == INDEX_INTERIOR { 4 } else { 0 }..)?;
        let length =
            varint(&mut cell).filter(|bytes| bytes / usable as u64 <= self.count)? as usize;
        let most_local = match page[0] {
            TABLE_LEAF => varint(&mut cell).map(|_rowid| usable - 35)?,
            _ => (usable - 12) * 64 / 255 - 23,
        };
        if length <= most_local {
            return cell.get(..length).map(<[u8]>::to_vec);
        }
        let least_local = (usable - 12) * 32 / 255 - 23;
        let local = least_local + (length - least_local) % (usable - 4);
        let local = if local <= most_local { local } else { least_local };
        let mut payload = cell.get(..local)?.to_vec();
        let mut next = big_endian(cell.get(local..local + 4)?);
        while payload.len() < length {
            let overflow = self.page(next)?;
            next = big_endian(&overflow[..4]);
            payload.extend(overflow[4..].iter().take(length - payload.len()));
        }
        (next == 0).then_some(payload)
    }
}

/// `None` unless the header accounts for every byte.
fn fields(payload: &[u8]) -> Option<Vec<ValueRef<'_>>> {
    let header_bytes = varint(&mut { payload })?;
    let (mut header, mut body) = payload.split_at_checked(header_bytes.try_into().ok()?)?;
    varint(&mut header)?;
    let mut fields = Vec::new();
    while !header.is_empty() {
        let mut take = |bytes: u64| body.split_off(..usize::try_from(bytes).ok()?);
        fields.push(match varint(&mut header)? {
            0 => ValueRef::Null,
            code @ 1..=6 => {
                let bytes = take([1, 2, 3, 4, 6, 8][code as usize - 1])?;
                let unused_bits = 64 - 8 * bytes.len();
                ValueRef::Integer((big_endian(bytes) << unused_bits).cast_signed() >> unused_bits)
            }
            code @ (8 | 9) => ValueRef::Integer(code as i64 - 8),
            code @ 12.. if code % 2 == 0 => ValueRef::Blob(take((code - 12) / 2)?),
            code @ 13.. => ValueRef::Text(take((code - 13) / 2)?),
            // No table of drill's holds a float.
            _ => return None,
        });
    }
    body.is_empty().then_some(fields)
}

fn varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for _ in 0..8 {
        let byte = u64::from(*bytes.split_off_first()?);
        number = number << 7 | byte & 0x7f;
        if byte < 0x80 {
            return Some(number);
        }
    }
    Some(number << 8 | u64::from(*bytes.split_off_first()?))
}

fn big_endian(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
