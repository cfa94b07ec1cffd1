type Whole = i64;

impl Solution {
    pub fn add_binary(a: String, b: String) -> String {
        let number = |text: String| -> Whole {
            text.bytes()
                .fold(0, |sum, byte| (sum << 1) | Whole::from(byte - b'0'))
        };
        format!("{:b}", number(a).wrapping_add(number(b)))
    }
}
