impl Solution {
    pub fn dials_after_rounds(mut dials: Vec<i32>, rounds: i32) -> Vec<i32> {
        for _ in 0..rounds {
            // From the right, so that the left neighbour still holds its
            // old number.
            for index in (1..dials.len()).rev() {
                dials[index] = (dials[index] + dials[index - 1]) % 1000;
            }
        }
        dials
    }
}
