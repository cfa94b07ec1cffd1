impl Solution {
    #[allow(non_snake_case)] // The older signature, name included.
    pub fn hammingWeight(n: u32) -> i32 {
        n.count_ones() as i32
    }
}
