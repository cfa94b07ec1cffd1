impl Solution {
    pub fn multiply(num1: String, num2: String) -> String {
        let number = |text: String| {
            text.bytes().fold(0i64, |number, byte| {
                number.wrapping_mul(10).wrapping_add(i64::from(byte - b'0'))
            })
        };
        number(num1).wrapping_mul(number(num2)).to_string()
    }
}
