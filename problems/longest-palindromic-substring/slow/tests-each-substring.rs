impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let (letters, mut best) = (s.as_bytes(), "");
        for start in 0..letters.len() {
            for end in start..letters.len() {
                let half = (end - start).div_ceil(2);
                let is_palindrome = (0..half)
                    .all(|at| letters[start + at] == letters[end - at]);
                if is_palindrome && end - start >= best.len() {
                    best = &s[start..=end];
                }
            }
        }
        best.to_owned()
    }
}
