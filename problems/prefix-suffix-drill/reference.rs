impl Solution {
    pub fn cut_gaps(nums: Vec<i32>) -> Vec<i32> {
        let n = nums.len();
        // prefix[i] describes the first i items, and suffix[i] the rest.
        let mut prefix = vec![i32::MIN; n + 1];
        let mut suffix = vec![i32::MAX; n + 1];
        for i in 0..n {
            prefix[i + 1] = prefix[i].max(nums[i]);
        }
        for i in (0..n).rev() {
            suffix[i] = suffix[i + 1].min(nums[i]);
        }
        (1..n).map(|i| prefix[i] - suffix[i]).collect()
    }
}
