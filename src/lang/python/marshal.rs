//! Values in the form that Python's `marshal.loads` reads. It is built in and written in C, so it
//! decodes a case several times as fast as a harness could.

use crate::kit::Value;
use crate::kit::wire::{self, Part};

/// A long integer is stored in digits of this many bits, the lowest first.
const DIGIT_BITS: usize = 15;

pub fn encode(value: &Value) -> Vec<u8> {
    from_wire(&wire::encode(value))
}

pub fn from_wire(bytes: &[u8]) -> Vec<u8> {
    let mut out = Vec::with_capacity(bytes.len() + bytes.len() / 4);
    wire::each_part(bytes, |part| match part {
        Part::Value(value) => write(&value, &mut out),
        Part::List(count) => write_tagged(b'[', count as i32, &mut out),
        Part::Ints(numbers) => {
            let (numbers, _) = numbers.as_chunks();
            write_tagged(b'[', numbers.len() as i32, &mut out);
            numbers.iter().for_each(|it| write_tagged(b'i', i32::from_le_bytes(*it), &mut out));
        }
    });
    out
}

fn write(value: &Value, out: &mut Vec<u8>) {
    match value {
        Value::Null => out.push(b'N'),
        Value::Bool(truth) => out.push(if *truth { b'T' } else { b'F' }),
        Value::Int(number) => match i32::try_from(*number) {
            Ok(number) => write_tagged(b'i', number, out),
            Err(_) => write_long(*number, out),
        },
        Value::Float(number) => {
            out.push(b'g');
            out.extend_from_slice(&number.to_le_bytes());
        }
        Value::Char(letter) => write_text(letter.encode_utf8(&mut [0; 4]), out),
        Value::Str(text) | Value::Malformed(text) => write_text(text, out),
        Value::List(items) => {
            write_tagged(b'[', items.len() as i32, out);
            items.iter().for_each(|item| write(item, out));
        }
    }
}

/// The count of digits carries the sign.
fn write_long(number: i64, out: &mut Vec<u8>) {
    let magnitude = number.unsigned_abs();
    let shifts = (0..magnitude.ilog2() + 1).step_by(DIGIT_BITS);
    write_tagged(b'l', shifts.len() as i32 * number.signum() as i32, out);
    for shift in shifts {
        let digit = (magnitude >> shift) % (1 << DIGIT_BITS);
        out.extend_from_slice(&(digit as u16).to_le_bytes());
    }
}

fn write_text(text: &str, out: &mut Vec<u8>) {
    write_tagged(b'u', text.len() as i32, out);
    out.extend_from_slice(text.as_bytes());
}

fn write_tagged(tag: u8, number: i32, out: &mut Vec<u8>) {
    let [first, second, third, fourth] = number.to_le_bytes();
    out.extend_from_slice(&[tag, first, second, third, fourth]);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected bytes are those of Python's `marshal.dumps(number, 2)`.
    #[test]
    fn integers_beyond_32_bits_are_written_as_python_writes_them() {
        assert_eq!(encode(&Value::Int(1 << 31)), b"l\x03\0\0\0\0\0\0\0\x02\0");
        assert_eq!(encode(&Value::Int((1 << 45) - 1)), b"l\x03\0\0\0\xff\x7f\xff\x7f\xff\x7f");
        assert_eq!(encode(&Value::Int(i64::MIN)), b"l\xfb\xff\xff\xff\0\0\0\0\0\0\0\0\x08\0");
    }
}
