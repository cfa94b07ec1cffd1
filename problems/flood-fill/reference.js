const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/**
 * @param {number[][]} image
 * @param {number} sr
 * @param {number} sc
 * @param {number} color
 * @return {number[][]}
 */
function floodFill(image, sr, sc, color) {
    const rows = image.length, columns = image[0].length;
    const old = image[sr][sc];
    // The new colour is the visited mark, so it must differ.
    if (old === color) return image;
    image[sr][sc] = color;
    const stack = [[sr, sc]];
    while (stack.length > 0) {
        const [row, column] = stack.pop();
        for (const [down, right] of STEPS) {
            const r = row + down, c = column + right;
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            if (image[r][c] !== old) continue;
            image[r][c] = color;
            stack.push([r, c]);
        }
    }
    return image;
}
