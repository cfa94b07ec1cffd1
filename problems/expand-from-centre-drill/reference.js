/**
 * @param {number[]} heights
 * @return {number[]}
 */
function valleyRadii(heights) {
    const n = heights.length, radii = [];
    for (let centre = 0; centre < n; centre++) {
        let left = centre, right = centre;
        // Check the bounds first. After one failed step, nothing wider
        // can work.
        while (
            left > 0 && right + 1 < n &&
            heights[left - 1] > heights[left] &&
            heights[right + 1] > heights[right]
        ) {
            left--;
            right++;
        }
        radii.push(right - centre);
    }
    return radii;
}
