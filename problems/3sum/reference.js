/**
 * @param {number[]} nums
 * @return {number[][]}
 */
function threeSum(nums) {
    nums.sort((a, b) => a - b);
    const triples = [];
    for (let first = 0; first < nums.length; first++) {
        // An earlier copy has found every triple with this start.
        if (first > 0 && nums[first] === nums[first - 1]) continue;
        let left = first + 1, right = nums.length - 1;
        while (left < right) {
            const sum = nums[first] + nums[left] + nums[right];
            if (sum < 0) {
                left++;
            } else if (sum > 0) {
                right--;
            } else {
                const middle = nums[left];
                triples.push([nums[first], middle, nums[right]]);
                while (left < right && nums[left] === middle) left++;
            }
        }
    }
    return triples;
}
