/**
 * @param {number[]} heights
 * @param {number} gap
 * @return {number}
 */
function countUnevenLineups(heights, gap) {
    const used = new Array(heights.length).fill(false);
    const line = [];

    function finishes() {
        if (line.length === heights.length) return 1;
        let ways = 0;
        for (let i = 0; i < heights.length; i++) {
            if (used[i]) continue;
            const fits =
                line.length === 0 ||
                Math.abs(heights[i] - line.at(-1)) >= gap;
            if (!fits) continue;
            used[i] = true;
            line.push(heights[i]);
            ways += finishes();
            // The next choice must find everything as it was.
            line.pop();
            used[i] = false;
        }
        return ways;
    }

    return finishes();
}
