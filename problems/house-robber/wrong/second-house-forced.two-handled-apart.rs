impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let mut best = nums.clone();
        for house in 2..nums.len() {
            best[house] = best[house - 1].max(best[house - 2] + nums[house]);
        }
        best.into_iter().max().unwrap_or(0)
    }
}
