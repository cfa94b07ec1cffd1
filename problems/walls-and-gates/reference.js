const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];
const EMPTY = 2147483647;

/**
 * @param {number[][]} rooms
 * @return {void} Changes rooms in place.
 */
function wallsAndGates(rooms) {
    const rows = rooms.length, columns = rooms[0].length;
    const queue = [];
    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < columns; c++) {
            if (rooms[r][c] === 0) queue.push([r, c]);
        }
    }
    // The queue grows as it is read. Cells come in order of distance,
    // so a first value is final.
    for (const [row, column] of queue) {
        for (const [down, right] of STEPS) {
            const r = row + down, c = column + right;
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            if (rooms[r][c] !== EMPTY) continue;
            rooms[r][c] = rooms[row][column] + 1;
            queue.push([r, c]);
        }
    }
}
