impl Solution {
    pub fn my_atoi(s: String) -> i32 {
        let text = s.trim_start();
        let sign = if text.starts_with('-') { -1 } else { 1 };
        let rest = text.strip_prefix(['+', '-']).unwrap_or(text);
        let mut value: i64 = 0;
        for byte in rest.bytes().take_while(u8::is_ascii_digit) {
            value = value.wrapping_mul(10).wrapping_add(i64::from(byte - b'0'));
        }
        value.wrapping_mul(sign).clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }
}
