/**
 * @param {number[]} heights
 * @return {number}
 */
function largestRectangleArea(heights) {
    let best = 0;
    // Indexes of the bars whose rectangles have not ended yet.
    const rising = [];
    for (let i = 0; i <= heights.length; i++) {
        // An extra bar of height 0 ends every rectangle.
        const height = i < heights.length ? heights[i] : 0;
        while (rising.length > 0 && heights[rising.at(-1)] >= height) {
            const top = rising.pop();
            const left = rising.length > 0 ? rising.at(-1) + 1 : 0;
            best = Math.max(best, heights[top] * (i - left));
        }
        rising.push(i);
    }
    return best;
}
