use std::collections::HashMap;

impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let without = |own: i32| {
            nums.iter()
                .filter(|&&num| num != own)
                .fold(1, |all: i32, &num| all.wrapping_mul(num))
        };
        let mut known = HashMap::new();
        nums.iter()
            .map(|&num| *known.entry(num).or_insert_with(|| without(num)))
            .collect()
    }
}
