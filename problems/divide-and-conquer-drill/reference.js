/**
 * @param {number[]} nums
 * @return {number}
 */
function countInversions(nums) {
    if (nums.length <= 1) return 0;
    const mid = Math.floor(nums.length / 2);
    const left = nums.slice(0, mid), right = nums.slice(mid);
    // Each call also sorts the array that it is given.
    let count = countInversions(left) + countInversions(right);
    let i = 0, j = 0;
    for (let k = 0; k < nums.length; k++) {
        if (
            j === right.length ||
            (i < left.length && left[i] <= right[j])
        ) {
            nums[k] = left[i++];
        } else {
            // It is smaller than all that still wait in left.
            count += left.length - i;
            nums[k] = right[j++];
        }
    }
    return count;
}
