impl Solution {
    pub fn merge(nums1: &mut Vec<i32>, m: i32, nums2: &mut Vec<i32>, n: i32) {
        // One past the last unread number of each array, as a usize
        // cannot be -1.
        let (mut i, mut j) = (m as usize, n as usize);
        // Once nums2 is used up, the rest of nums1 is already in place.
        while j > 0 {
            let write = i + j - 1;
            if i > 0 && nums1[i - 1] > nums2[j - 1] {
                nums1[write] = nums1[i - 1];
                i -= 1;
            } else {
                nums1[write] = nums2[j - 1];
                j -= 1;
            }
        }
    }
}
