impl Solution {
    pub fn my_atoi(s: String) -> i32 {
        let mut bytes = s.trim_start().bytes().peekable();
        let mark = bytes.next_if(|byte| b"+-".contains(byte));
        let sign = if mark == Some(b'-') { -1 } else { 1 };
        let mut value = 0;
        for byte in bytes.take_while(u8::is_ascii_digit) {
            let digit = i32::from(byte - b'0');
            // Tested first, while value still fits.
            if value > (i32::MAX - digit) / 10 {
                return if sign == 1 { i32::MAX } else { i32::MIN };
            }
            value = value * 10 + digit;
        }
        sign * value
    }
}
