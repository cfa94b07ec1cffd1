/**
 * @param {number[]} nums
 * @return {number[]}
 */
function productExceptSelf(nums) {
    // Each running product is used before it is extended, so a number
    // skips itself.
    const products = [];
    let before = 1;
    for (const num of nums) {
        products.push(before);
        before *= num;
    }
    let after = 1;
    for (let i = nums.length - 1; i >= 0; i--) {
        products[i] *= after;
        after *= nums[i];
    }
    return products;
}
