impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        fewest(&nums)
    }
}

fn fewest(nums: &[i32]) -> i32 {
    let last = nums.len() - 1;
    if last == 0 {
        return 0;
    }
    let jumps = 1..=last.min(nums[0] as usize);
    jumps.map(|jump| 1 + fewest(&nums[jump..])).min().unwrap_or(100_000)
}
