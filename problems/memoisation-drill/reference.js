/**
 * @param {number} n
 * @return {number}
 */
function bestExchange(n) {
    const memo = new Map();

    function best(n) {
        if (n === 0) return 0;
        // Look first, and store before you return.
        if (memo.has(n)) return memo.get(n);
        let swapped = 0;
        for (const part of [2, 3, 4]) swapped += best(Math.floor(n / part));
        const result = Math.max(n, swapped);
        memo.set(n, result);
        return result;
    }

    return best(n);
}
