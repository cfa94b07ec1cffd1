impl Solution {
    pub fn get_sum(mut a: i32, mut b: i32) -> i32 {
        // XOR adds without carrying. The carries move left until they leave
        // the word.
        while b != 0 {
            (a, b) = (a ^ b, (a & b) << 1);
        }
        a
    }
}
