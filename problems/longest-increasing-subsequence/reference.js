/**
 * @param {number[]} nums
 * @return {number}
 */
function lengthOfLIS(nums) {
    // tails[k] is the smallest value that ends a rising sequence of
    // k + 1 items.
    const tails = [];
    for (const num of nums) {
        let low = 0, high = tails.length;
        while (low < high) {
            const middle = Math.floor((low + high) / 2);
            if (tails[middle] < num) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        // If every tail is below num, this adds a new one.
        tails[low] = num;
    }
    return tails.length;
}
