impl Solution {
    pub fn is_palindrome(s: String) -> bool {
        let text = s.as_bytes();
        let (mut left, mut right) = (0, text.len() - 1);
        // One step a turn, so that this one test keeps both indexes in
        // range.
        while left < right {
            if !text[left].is_ascii_alphanumeric() {
                left += 1;
            } else if !text[right].is_ascii_alphanumeric() {
                right -= 1;
            } else if text[left].eq_ignore_ascii_case(&text[right]) {
                left += 1;
                right -= 1;
            } else {
                return false;
            }
        }
        true
    }
}
