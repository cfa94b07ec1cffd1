/**
 * @param {number[][]} dungeon
 * @return {number}
 */
function calculateMinimumHP(dungeon) {
    const rows = dungeon.length, columns = dungeon[0].length;
    // need[c] is the least health on entering column c. Walls need
    // infinity, and the one way out, below the last room, needs 1.
    const need = new Array(columns + 1).fill(Infinity);
    need[columns - 1] = 1;
    for (let r = rows - 1; r >= 0; r--) {
        for (let c = columns - 1; c >= 0; c--) {
            const cheaperExit = Math.min(need[c], need[c + 1]);
            need[c] = Math.max(1, cheaperExit - dungeon[r][c]);
        }
    }
    return need[0];
}
