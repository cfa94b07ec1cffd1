impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let last = nums.len() - 1;
        let start_is_free = nums[0] > 0;
        last == 0
            || start_is_free
                && (0..last).any(|index| index + nums[index] as usize >= last)
    }
}
