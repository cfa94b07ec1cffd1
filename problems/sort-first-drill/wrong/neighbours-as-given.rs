impl Solution {
    pub fn tightest_gap_between_items(nums: Vec<i32>) -> i32 {
        nums.windows(2).map(|pair| (pair[1] - pair[0]).abs()).min().unwrap_or(0)
    }
}
