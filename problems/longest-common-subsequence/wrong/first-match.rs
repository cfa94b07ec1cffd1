impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let (mut rest, mut paired) = (text2.as_str(), 0);
        for letter in text1.chars() {
            if let Some((_, after)) = rest.split_once(letter) {
                (rest, paired) = (after, paired + 1);
            }
        }
        paired
    }
}
