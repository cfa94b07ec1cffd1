/**
 * @param {number[]} height
 * @return {number}
 */
function maxArea(height) {
    let left = 0, right = height.length - 1;
    let most = 0;
    while (left < right) {
        const depth = Math.min(height[left], height[right]);
        most = Math.max(most, depth * (right - left));
        // The shorter wall can do no better with a closer partner.
        if (height[left] < height[right]) {
            left++;
        } else {
            right--;
        }
    }
    return most;
}
