/**
 * @param {number[]} height
 * @return {number}
 */
function trap(height) {
    let left = 0, right = height.length - 1;
    let leftMax = 0, rightMax = 0, water = 0;
    while (left < right) {
        leftMax = Math.max(leftMax, height[left]);
        rightMax = Math.max(rightMax, height[right]);
        // The lower wall sets the level, whatever stands in between.
        if (leftMax < rightMax) {
            water += leftMax - height[left++];
        } else {
            water += rightMax - height[right--];
        }
    }
    return water;
}
