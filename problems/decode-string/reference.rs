impl Solution {
    pub fn decode_string(s: String) -> String {
        let (mut current, mut count) = (String::new(), 0);
        // The text and the count in front of each open bracket.
        let mut stack = Vec::new();
        for c in s.chars() {
            if let Some(digit) = c.to_digit(10) {
                count = count * 10 + digit as usize;
            } else if c == '[' {
                stack.push((current, count));
                (current, count) = (String::new(), 0);
            } else if c == ']' {
                let (before, times) = stack.pop().expect("a '[' is open");
                current = before + &current.repeat(times);
            } else {
                current.push(c);
            }
        }
        current
    }
}
