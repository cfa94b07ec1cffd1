use std::collections::HashMap;

impl Solution {
    pub fn top_k_frequent(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let mut counts = HashMap::new();
        for &num in &nums {
            *counts.entry(num).or_insert(0) += 1;
        }
        // No count exceeds the length, so counts can be indexes and nothing
        // needs sorting.
        let mut buckets = vec![Vec::new(); nums.len() + 1];
        for (num, count) in counts {
            buckets[count].push(num);
        }
        buckets.into_iter().rev().flatten().take(k as usize).collect()
    }
}
