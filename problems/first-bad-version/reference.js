/**
 * @param {(version: number) => boolean} isBadVersion
 * @return {(n: number) => number}
 */
function solution(isBadVersion) {
    return function (n) {
        // The first bad version is always from low to high.
        let low = 1, high = n;
        while (low < high) {
            // With >> 1, the sum would overflow 32 bits.
            const middle = Math.floor((low + high) / 2);
            if (isBadVersion(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    };
}
