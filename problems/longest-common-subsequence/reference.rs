impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        // common[j] is the answer for the letters of text1 so far and the
        // first j of text2.
        let mut common = vec![0; text2.len() + 1];
        for letter in text1.bytes() {
            let mut diagonal = 0;
            for (column, other) in text2.bytes().enumerate() {
                let above = common[column + 1];
                common[column + 1] = if letter == other {
                    diagonal + 1
                } else {
                    above.max(common[column])
                };
                diagonal = above;
            }
        }
        common[text2.len()]
    }
}
