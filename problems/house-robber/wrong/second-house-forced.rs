impl Solution {
    pub fn rob(mut nums: Vec<i32>) -> i32 {
        for house in 2..nums.len() {
            nums[house] = nums[house - 1].max(nums[house - 2] + nums[house]);
        }
        nums[nums.len() - 1]
    }
}
