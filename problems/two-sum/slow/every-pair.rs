impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        for first in 0..nums.len() {
            for second in first + 1..nums.len() {
                if nums[first] + nums[second] == target {
                    return vec![first as i32, second as i32];
                }
            }
        }
        Vec::new()
    }
}
