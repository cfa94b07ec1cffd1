use std::collections::HashSet;

impl Solution {
    pub fn longest_consecutive(nums: Vec<i32>) -> i32 {
        let present: HashSet<i32> = nums.iter().copied().collect();
        let mut longest = 0;
        for &start in &present {
            // Walking only from a run's first number visits each number
            // once.
            if !present.contains(&(start - 1)) {
                let length =
                    (start..).take_while(|num| present.contains(num)).count();
                longest = longest.max(length);
            }
        }
        longest as i32
    }
}
