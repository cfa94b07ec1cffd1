impl Solution {
    pub fn without_lonely_one_bits(n: i32) -> i32 {
        // Each shift lines every digit up with one of its neighbours.
        let beside_a_one = (n << 1) | (n >> 1);
        n & beside_a_one
    }
}
