impl Solution {
    pub fn merge(nums1: &mut Vec<i32>, m: i32, nums2: Vec<i32>, n: i32) {
        let (mut i, mut j) = (0, 0);
        for write in 0..nums1.len() {
            if j == n as usize || (i < m as usize && nums1[i] <= nums2[j]) {
                nums1[write] = nums1[i];
                i += 1;
            } else {
                nums1[write] = nums2[j];
                j += 1;
            }
        }
    }
}
