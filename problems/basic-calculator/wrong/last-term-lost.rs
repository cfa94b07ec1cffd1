impl Solution {
    pub fn calculate(s: String) -> i32 {
        let (mut total, mut sign, mut number) = (0, 1, 0);
        let mut stack = Vec::new();
        for c in s.bytes() {
            match c {
                b'0'..=b'9' => number = number * 10 + i64::from(c - b'0'),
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
                    let inner = total + sign * number;
                    (total, sign) = stack.pop().unwrap_or((0, 1));
                    total += sign * inner;
                    number = 0;
                }
                _ => {}
            }
        }
        total as i32
    }
}
