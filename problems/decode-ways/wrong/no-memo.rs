impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        readings(s.as_bytes())
    }
}

fn readings(digits: &[u8]) -> i32 {
    match digits {
        [] => 1,
        [b'0', ..] => 0,
        [b'1', _, rest @ ..] | [b'2', b'0'..=b'6', rest @ ..] => {
            readings(&digits[1..]) + readings(rest)
        }
        [_, rest @ ..] => readings(rest),
    }
}
