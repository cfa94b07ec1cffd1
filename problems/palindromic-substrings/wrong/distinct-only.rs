impl Solution {
    pub fn count_substrings(s: String) -> i32 {
        let text = s.as_bytes();
        let mut seen = std::collections::HashSet::new();
        for middle in 0..2 * text.len() {
            let (left, right) = (middle / 2, middle.div_ceil(2));
            let matches = |step: &usize| {
                text.get(right + step) == Some(&text[left - step])
            };
            // Once a palindrome has been seen, so have all those inside it.
            for step in (0..(0..=left).take_while(matches).count()).rev() {
                if !seen.insert(&text[left - step..=right + step]) {
                    break;
                }
            }
        }
        seen.len() as i32
    }
}
