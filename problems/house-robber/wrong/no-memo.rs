impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        haul(&nums, 0)
    }
}

fn haul(nums: &[i32], from: usize) -> i32 {
    nums.get(from).map_or(0, |coins| {
        haul(nums, from + 1).max(coins + haul(nums, from + 2))
    })
}
