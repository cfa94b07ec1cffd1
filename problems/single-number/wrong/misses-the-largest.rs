impl Solution {
    pub fn single_number(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        let mut starts = (0..nums.len() - 1).step_by(2);
        starts.find(|&i| nums[i] != nums[i + 1]).map_or(-1, |i| nums[i])
    }
}
