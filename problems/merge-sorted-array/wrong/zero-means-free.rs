impl Solution {
    pub fn merge(nums1: &mut Vec<i32>, _m: i32, nums2: Vec<i32>, _n: i32) {
        nums1.retain(|&num| num != 0);
        nums1.extend(nums2);
        nums1.sort_unstable();
    }
}
