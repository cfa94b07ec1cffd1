impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        // The best haul up to two houses back, and up to the house next
        // door.
        let (mut earlier, mut best) = (0, 0);
        for coins in nums {
            (earlier, best) = (best, best.max(earlier + coins));
        }
        best
    }
}
