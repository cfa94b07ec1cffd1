impl Solution {
    pub fn tightest_gap_between_items(nums: Vec<i32>) -> i32 {
        let mut best = i32::MAX;
        for second in 1..nums.len() {
            for first in 0..second {
                best = best.min((nums[first] - nums[second]).abs());
            }
        }
        best
    }
}
