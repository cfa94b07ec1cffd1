impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let (mut run, mut best) = (vec![0; text2.len() + 1], 0);
        for letter in text1.bytes() {
            for (column, other) in text2.bytes().enumerate().rev() {
                run[column + 1] =
                    if letter == other { run[column] + 1 } else { 0 };
                best = best.max(run[column + 1]);
            }
        }
        best
    }
}
