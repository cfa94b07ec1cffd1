impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total: i32 = nums.iter().sum();
        total % 2 == 0 && makes(&nums, total / 2)
    }
}

fn makes(nums: &[i32], rest: i32) -> bool {
    if rest <= 0 || nums.is_empty() {
        return rest == 0;
    }
    makes(&nums[1..], rest - nums[0]) || makes(&nums[1..], rest)
}
