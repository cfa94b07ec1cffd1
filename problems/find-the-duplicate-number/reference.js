/**
 * @param {number[]} nums
 * @return {number}
 */
function findDuplicate(nums) {
    // Index i leads to index nums[i]. The cycle starts at the repeat.
    let slow = 0, fast = 0;
    do {
        slow = nums[slow];
        fast = nums[nums[fast]];
    } while (slow !== fast);
    // slow is whole laps ahead, so these two meet at the entrance.
    let finder = 0;
    while (finder !== slow) {
        finder = nums[finder];
        slow = nums[slow];
    }
    return finder;
}
