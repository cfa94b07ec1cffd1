/**
 * @param {number[]} data
 * @return {number[]}
 */
function recordSums(data) {
    const sums = [];
    // i always points at a length, never inside a record.
    let i = 0;
    while (i < data.length) {
        const start = i + 1, end = start + data[i];
        if (end > data.length) break;
        sums.push(data.slice(start, end).reduce((a, b) => a + b, 0));
        i = end;
    }
    return sums;
}
