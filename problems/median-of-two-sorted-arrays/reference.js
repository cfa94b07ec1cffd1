/**
 * @param {number[]} nums1
 * @param {number[]} nums2
 * @return {number}
 */
function findMedianSortedArrays(nums1, nums2) {
    const [a, b] =
        nums1.length <= nums2.length ? [nums1, nums2] : [nums2, nums1];
    const total = a.length + b.length;
    // The smaller half takes i items from a, and half - i from b.
    const half = Math.ceil(total / 2);
    let low = 0, high = a.length;
    while (low < high) {
        const i = Math.floor((low + high) / 2);
        if (a[i] < b[half - i - 1]) {
            low = i + 1;
        } else {
            high = i;
        }
    }
    const i = low, j = half - low;
    const left = Math.max(a[i - 1] ?? -Infinity, b[j - 1] ?? -Infinity);
    if (total % 2 === 1) return left;
    const right = Math.min(a[i] ?? Infinity, b[j] ?? Infinity);
    return (left + right) / 2;
}
