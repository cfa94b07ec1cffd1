/**
 * @param {number[]} a
 * @param {number[]} b
 * @return {number[]}
 */
function onlyInOne(a, b) {
    const merged = [];
    let i = 0, j = 0;
    while (i < a.length && j < b.length) {
        if (a[i] < b[j]) {
            merged.push(a[i++]);
        } else if (b[j] < a[i]) {
            merged.push(b[j++]);
        } else {
            i++;
            j++;
        }
    }
    // One list has run out. The rest of the other follows as it is.
    return merged.concat(a.slice(i), b.slice(j));
}
