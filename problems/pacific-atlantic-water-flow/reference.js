const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/**
 * @param {number[][]} heights
 * @return {number[][]}
 */
function pacificAtlantic(heights) {
    const rows = heights.length, columns = heights[0].length;
    const pacific = drains(heights, 0, 0);
    const atlantic = drains(heights, rows - 1, columns - 1);
    const both = [];
    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < columns; c++) {
            if (pacific[r][c] && atlantic[r][c]) both.push([r, c]);
        }
    }
    return both;
}

function drains(heights, shoreRow, shoreColumn) {
    const rows = heights.length, columns = heights[0].length;
    const reached = heights.map(() => new Array(columns).fill(false));
    const stack = [];

    function visit(r, c) {
        if (reached[r][c]) return;
        reached[r][c] = true;
        stack.push([r, c]);
    }

    for (let r = 0; r < rows; r++) visit(r, shoreColumn);
    for (let c = 0; c < columns; c++) visit(shoreRow, c);
    while (stack.length > 0) {
        const [row, column] = stack.pop();
        for (const [down, right] of STEPS) {
            const r = row + down, c = column + right;
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            // Against the flow, so never downhill.
            if (heights[r][c] >= heights[row][column]) visit(r, c);
        }
    }
    return reached;
}
