/**
 * @param {number[]} nums1
 * @param {number} m
 * @param {number[]} nums2
 * @param {number} n
 * @return {void}
 */
function merge(nums1, m, nums2, n) {
    let i = m - 1;
    let j = n - 1;
    // Once nums2 is used up, the rest of nums1 is already in place.
    for (let write = m + n - 1; j >= 0; write--) {
        if (i >= 0 && nums1[i] > nums2[j]) {
            nums1[write] = nums1[i--];
        } else {
            nums1[write] = nums2[j--];
        }
    }
}
