use std::collections::HashSet;

impl Solution {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        let mut seen = HashSet::with_capacity(nums.len());
        // `insert` returns false when the number is already there.
        nums.into_iter().any(|num| !seen.insert(num))
    }
}
