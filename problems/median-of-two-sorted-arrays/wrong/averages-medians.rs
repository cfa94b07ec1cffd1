impl Solution {
    pub fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
        let medians: Vec<f64> = [nums1, nums2]
            .iter()
            .filter(|nums| !nums.is_empty())
            .map(|nums| nums[(nums.len() - 1) / 2] + nums[nums.len() / 2])
            .map(|sum| f64::from(sum) / 2.0)
            .collect();
        medians.iter().sum::<f64>() / medians.len() as f64
    }
}
