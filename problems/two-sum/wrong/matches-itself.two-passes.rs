use std::collections::HashMap;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let positions: HashMap<i32, i32> =
            nums.iter().copied().zip(0..).collect();
        let mut numbered = nums.iter().zip(0..);
        numbered
            .find_map(|(num, index)| {
                Some(vec![index, *positions.get(&(target - num))?])
            })
            .unwrap_or_default()
    }
}
