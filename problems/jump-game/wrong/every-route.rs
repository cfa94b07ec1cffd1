impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        arrives(&nums)
    }
}

fn arrives(nums: &[i32]) -> bool {
    let last = nums.len() - 1;
    last == 0
        || (1..=last.min(nums[0] as usize))
            .rev()
            .any(|jump| arrives(&nums[jump..]))
}
