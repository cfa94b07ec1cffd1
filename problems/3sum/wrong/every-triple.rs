use std::collections::BTreeSet;

impl Solution {
    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut found = BTreeSet::new();
        for first in 0..nums.len() {
            for second in first + 1..nums.len() {
                for third in second + 1..nums.len() {
                    if nums[first] + nums[second] + nums[third] == 0 {
                        found.insert(vec![
                            nums[first],
                            nums[second],
                            nums[third],
                        ]);
                    }
                }
            }
        }
        found.into_iter().collect()
    }
}
