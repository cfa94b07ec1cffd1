/**
 * @param {number[]} stalls
 * @param {number} length
 * @return {number}
 */
function fewestRoofs(stalls, length) {
    let roofs = 0;
    let end = -1; // Nothing is covered yet.
    for (const stall of stalls) {
        if (stall > end) {
            // The greedy choice: start as far right as possible.
            roofs++;
            end = stall + length;
        }
    }
    return roofs;
}
