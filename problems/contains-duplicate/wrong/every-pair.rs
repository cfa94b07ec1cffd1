impl Solution {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        (0..nums.len())
            .any(|later| (0..later).any(|earlier| nums[earlier] == nums[later]))
    }
}
