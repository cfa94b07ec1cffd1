/**
 * @param {number[][]} tunes
 * @return {number}
 */
function largestFamily(tunes) {
    const sizes = new Map();
    for (const tune of tunes) {
        // The same for a whole family. A string compares by value, but
        // an array does not.
        const key = tune.map((note) => note - tune[0]).join(",");
        sizes.set(key, (sizes.get(key) ?? 0) + 1);
    }
    return Math.max(...sizes.values());
}
