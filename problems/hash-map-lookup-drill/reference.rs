use std::collections::HashMap;

impl Solution {
    pub fn closest_repeat_distance(nums: Vec<i32>) -> i32 {
        let mut latest = HashMap::new();
        let distances = nums.iter().enumerate().filter_map(|(index, &num)| {
            // `insert` hands back the position that it overwrites.
            let previous = latest.insert(num, index)?;
            Some((index - previous) as i32)
        });
        distances.min().unwrap_or(-1)
    }
}
