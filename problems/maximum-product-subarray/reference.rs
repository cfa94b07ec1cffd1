impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let mut best = nums[0];
        // The extreme products of runs that end here. A negative item swaps
        // their roles.
        let (mut high, mut low) = (1, 1);
        for item in nums {
            let (from_high, from_low) = (high * item, low * item);
            high = item.max(from_high).max(from_low);
            low = item.min(from_high).min(from_low);
            best = best.max(high);
        }
        best
    }
}
