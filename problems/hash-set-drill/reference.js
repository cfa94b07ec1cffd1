/**
 * @param {number[]} before
 * @param {number[]} today
 * @return {number}
 */
function countNewcomers(before, today) {
    const seen = new Set(before);
    let count = 0;
    for (const id of today) {
        // Look first, then add. Otherwise every item finds itself.
        if (!seen.has(id)) {
            count++;
            seen.add(id);
        }
    }
    return count;
}
