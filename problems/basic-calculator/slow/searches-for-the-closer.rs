impl Solution {
    pub fn calculate(s: String) -> i32 {
        evaluate(s.as_bytes())
    }
}

fn evaluate(s: &[u8]) -> i32 {
    let (mut total, mut sign, mut number, mut i) = (0, 1, 0, 0);
    while i < s.len() {
        if s[i].is_ascii_digit() {
            number = number * 10 + i32::from(s[i] - b'0');
        } else if s[i] == b'(' {
            let (start, mut depth) = (i + 1, 1);
            while depth > 0 {
                i += 1;
                depth += i32::from(s[i] == b'(') - i32::from(s[i] == b')');
            }
            number = evaluate(&s[start..i]);
        } else if s[i] != b' ' {
            total += sign * number;
            (sign, number) = (if s[i] == b'+' { 1 } else { -1 }, 0);
        }
        i += 1;
    }
    total + sign * number
}
