impl Solution {
    pub fn hamming_weight(mut n: i32) -> i32 {
        let mut ones = 0;
        while n != 0 {
            // Subtracting 1 flips the lowest 1 and all below it, so this
            // clears that 1.
            n &= n - 1;
            ones += 1;
        }
        ones
    }
}
