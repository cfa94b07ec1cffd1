impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        nums[0].max(haul(&nums[1..])).max(haul(&nums[..nums.len() - 1]))
    }
}

fn haul(houses: &[i32]) -> i32 {
    match houses {
        [] => 0,
        [only] => *only,
        [first, _, rest @ ..] => haul(&houses[1..]).max(first + haul(rest)),
    }
}
