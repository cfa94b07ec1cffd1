impl Solution {
    pub fn find_median_sorted_arrays(nums1: Vec<i32>, nums2: Vec<i32>) -> f64 {
        let (mut a, mut b) = (nums1, nums2);
        if a.len() > b.len() {
            std::mem::swap(&mut a, &mut b);
        }
        // The smaller half takes i items from a, and half - i from b.
        let half = (a.len() + b.len()).div_ceil(2);
        let (mut low, mut high) = (0, a.len());
        while low < high {
            let i = (low + high) / 2;
            if a[i] < b[half - i - 1] {
                low = i + 1;
            } else {
                high = i;
            }
        }
        let (mut left, mut right) = (i32::MIN, i32::MAX);
        for (nums, cut) in [(&a, low), (&b, half - low)] {
            if cut > 0 {
                left = left.max(nums[cut - 1]);
            }
            if cut < nums.len() {
                right = right.min(nums[cut]);
            }
        }
        if (a.len() + b.len()) % 2 == 1 {
            return f64::from(left);
        }
        f64::from(left + right) / 2.0
    }
}
