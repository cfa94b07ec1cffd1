use std::collections::HashMap;

impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        // The empty prefix lets a subarray start at index 0.
        let mut seen = HashMap::from([(0, 1)]);
        let (mut prefix, mut count) = (0, 0);
        for num in nums {
            prefix += num;
            // Looking first keeps a prefix from matching itself.
            count += seen.get(&(prefix - k)).unwrap_or(&0);
            *seen.entry(prefix).or_insert(0) += 1;
        }
        count
    }
}
