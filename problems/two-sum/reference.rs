use std::collections::HashMap;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut positions = HashMap::new();
        for (index, &num) in nums.iter().enumerate() {
            // Looking before inserting keeps a number from pairing with
            // itself.
            if let Some(&partner) = positions.get(&(target - num)) {
                return vec![partner as i32, index as i32];
            }
            positions.insert(num, index);
        }
        Vec::new()
    }
}
