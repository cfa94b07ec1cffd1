use std::collections::HashMap;

impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let mut last_seen = HashMap::new();
        let (mut left, mut longest) = (0, 0);
        for (right, character) in s.bytes().enumerate() {
            if let Some(previous) = last_seen.insert(character, right) {
                // A copy that is already behind the window must not pull it
                // back.
                left = left.max(previous + 1);
            }
            longest = longest.max(right - left + 1);
        }
        longest as i32
    }
}
