impl Solution {
    pub fn calculate(s: String) -> i32 {
        let (mut total, mut sign, mut number) = (0, 1, 0);
        // The total and the sign in front of each open parenthesis.
        let mut stack = Vec::new();
        for c in s.bytes() {
            match c {
                b'0'..=b'9' => number = number * 10 + i32::from(c - b'0'),
                b'+' | b'-' => {
                    total += sign * number;
                    number = 0;
                    sign = if c == b'+' { 1 } else { -1 };
                }
                b'(' => {
                    stack.push((total, sign));
                    (total, sign) = (0, 1);
                }
                b')' => {
                    // The parentheses now act as one number.
                    number = total + sign * number;
                    (total, sign) = stack.pop().expect("a '(' is open");
                }
                _ => {}
            }
        }
        total + sign * number
    }
}
