//! The binary form of values between drill and a harness: a tag byte, then little-endian data.
//! docs/architecture.md has the table of tags.

use super::Value;

const NULL: u8 = 0;
const FALSE: u8 = 1;
const TRUE: u8 = 2;
const INT: u8 = 3;
const FLOAT: u8 = 4;
const STRING: u8 = 5;
const LIST: u8 = 6;
const PACKED_INTS: u8 = 7;
const PACKED_CHARS: u8 = 8;
const MALFORMED: u8 = 9;

/// In a request's first byte: another request follows, so the reply may wait, and needs no timing.
pub const BATCHED: u8 = 0x80;

/// A reply comes from untrusted code, so what it may unfold into is bounded.
const MOST_VALUES: usize = 2_000_000;
const MOST_DEPTH: usize = 32;

pub fn encode(value: &Value) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(value, &mut bytes);
    bytes
}

pub fn encode_list(items: &[Value]) -> Vec<u8> {
    let mut bytes = Vec::new();
    write_list(items, &mut bytes);
    bytes
}

/// `None` when the bytes are not exactly one value of a bounded size. The bound grows with the
/// request, since an answer may be a changed copy of its input.
pub fn decode_reply(bytes: &[u8], request_bytes: usize) -> Option<Value> {
    let mut reader = Reader { bytes, values_left: MOST_VALUES + request_bytes };
    let value = reader.value(0)?;
    reader.bytes.is_empty().then_some(value)
}

/// For bytes that drill itself encoded, which need no bound.
pub fn decode_trusted(bytes: &[u8]) -> Value {
    Reader { bytes, values_left: usize::MAX }.value(0).unwrap_or(Value::Null)
}

/// The same for a value that is not worth unfolding: a list of 32-bit integers stays as their bytes,
/// and any other list is only its count, which its items follow.
pub fn each_part(bytes: &[u8], mut visit: impl FnMut(Part)) -> Option<()> {
    let mut reader = Reader { bytes, values_left: usize::MAX };
    while let Some(&tag) = reader.bytes.first() {
        if tag != LIST && tag != PACKED_INTS {
            visit(Part::Value(reader.value(0)?));
            continue;
        }
        reader.take(1)?;
        let count = reader.count()?;
        visit(if tag == LIST { Part::List(count) } else { Part::Ints(reader.take(4 * count)?) });
    }
    Some(())
}

pub enum Part<'a> {
    Value(Value),
    List(usize),
    Ints(&'a [u8]),
}

pub fn write(value: &Value, out: &mut Vec<u8>) {
    match value {
        Value::Null => out.push(NULL),
        Value::Bool(truth) => out.push(if *truth { TRUE } else { FALSE }),
        Value::Int(number) => {
            out.push(INT);
            out.extend_from_slice(&number.to_le_bytes());
        }
        Value::Float(number) => {
            out.push(FLOAT);
            out.extend_from_slice(&number.to_le_bytes());
        }
        Value::Char(letter) => write_text(STRING, letter.encode_utf8(&mut [0; 4]), out),
        Value::Str(text) => write_text(STRING, text, out),
        Value::Malformed(text) => write_text(MALFORMED, text, out),
        Value::List(items) => write_list(items, out),
    }
}

/// Starts a list, whose `count` items the caller writes next.
pub fn start_list(count: usize, out: &mut Vec<u8>) {
    write_header(LIST, count, out);
}

pub fn write_ints(numbers: &[i32], out: &mut Vec<u8>) {
    write_header(PACKED_INTS, numbers.len(), out);
    let start = out.len();
    out.resize(start + 4 * numbers.len(), 0);
    for (bytes, number) in out[start..].chunks_exact_mut(4).zip(numbers) {
        bytes.copy_from_slice(&number.to_le_bytes());
    }
}

fn write_list(items: &[Value], out: &mut Vec<u8>) {
    let start = out.len();
    write_header(PACKED_INTS, items.len(), out);
    let packed = items.iter().all(|item| match item {
        Value::Int(number) if i32::try_from(*number).is_ok() => {
            out.extend_from_slice(&(*number as i32).to_le_bytes());
            true
        }
        _ => false,
    });
    if packed {
        return;
    }
    out.truncate(start);
    let mut letters = String::new();
    for item in items {
        let Value::Char(letter) = item else {
            start_list(items.len(), out);
            return items.iter().for_each(|item| write(item, out));
        };
        letters.push(*letter);
    }
    write_text(PACKED_CHARS, &letters, out);
}

fn write_text(tag: u8, text: &str, out: &mut Vec<u8>) {
    write_header(tag, text.len(), out);
    out.extend_from_slice(text.as_bytes());
}

fn write_header(tag: u8, count: usize, out: &mut Vec<u8>) {
    out.push(tag);
    out.extend_from_slice(&(count as u32).to_le_bytes());
}

struct Reader<'a> {
    bytes: &'a [u8],
    values_left: usize,
}

impl<'a> Reader<'a> {
    fn value(&mut self, depth: usize) -> Option<Value> {
        Some(match self.take(1)?[0] {
            NULL => Value::Null,
            FALSE => Value::Bool(false),
            TRUE => Value::Bool(true),
            INT => Value::Int(i64::from_le_bytes(self.take(8)?.try_into().ok()?)),
            FLOAT => Value::Float(f64::from_le_bytes(self.take(8)?.try_into().ok()?)),
            STRING => Value::Str(self.text()?.to_owned()),
            MALFORMED => Value::Malformed(self.text()?.to_owned()),
            PACKED_CHARS => {
                let text = self.text()?;
                self.spend(text.len())?;
                Value::List(text.chars().map(Value::Char).collect())
            }
            PACKED_INTS => {
                let count = self.count()?;
                self.spend(count)?;
                let int =
                    |b: &[u8]| Value::Int(i32::from_le_bytes([b[0], b[1], b[2], b[3]]).into());
                Value::List(self.take(count * 4)?.chunks_exact(4).map(int).collect())
            }
            LIST if depth < MOST_DEPTH => {
                let count = self.count()?;
                self.spend(count)?;
                let mut items = Vec::with_capacity(count);
                for _ in 0..count {
                    items.push(self.value(depth + 1)?);
                }
                Value::List(items)
            }
            _ => return None,
        })
    }

    fn spend(&mut self, values: usize) -> Option<()> {
        self.values_left = self.values_left.checked_sub(values)?;
        Some(())
    }

    fn text(&mut self) -> Option<&'a str> {
        let count = self.count()?;
        std::str::from_utf8(self.take(count)?).ok()
    }

    fn count(&mut self) -> Option<usize> {
        Some(u32::from_le_bytes(self.take(4)?.try_into().ok()?) as usize)
    }

    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        let taken = self.bytes.get(..count)?;
        self.bytes = &self.bytes[count..];
        Some(taken)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Value {
        Value::List(vec![
            Value::Null,
            Value::Bool(true),
            Value::Float(-0.5),
            Value::Str("é\"\\".into()),
            Value::List(vec![Value::Int(i32::MIN.into()), Value::Int(7)]),
            Value::List(vec![Value::Int(1), Value::Int(i64::MAX)]),
            Value::List(vec![Value::Char('a'), Value::Char('√')]),
            Value::List(vec![]),
            Value::Malformed("a cycle".into()),
        ])
    }

    #[test]
    fn every_kind_of_value_survives_the_trip() {
        assert_eq!(decode_reply(&encode(&sample()), 0), Some(sample()));
    }

    #[test]
    fn a_cut_message_is_no_value() {
        let bytes = encode(&sample());
        assert!((0..bytes.len()).all(|end| decode_reply(&bytes[..end], 0).is_none()));
    }

    #[test]
    fn absurd_counts_and_depths_are_refused() {
        assert_eq!(decode_reply(&[LIST, 255, 255, 255, 255], 0), None);
        let nested = [[LIST, 1, 0, 0, 0].repeat(100), vec![NULL]].concat();
        assert_eq!(decode_reply(&nested, 0), None);
    }
}
