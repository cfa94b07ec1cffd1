/**
 * @param {number} n
 * @param {number[][]} pairs
 * @return {number[]}
 */
function groupSizes(n, pairs) {
    const parent = Array.from({ length: n }, (_, x) => x);
    const size = new Array(n).fill(1);

    function find(x) {
        while (parent[x] !== x) {
            // Path compression: point x at its grandparent.
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        return x;
    }

    function union(a, b) {
        a = find(a);
        b = find(b);
        if (a === b) return;
        // Union by size: the smaller tree goes under the larger.
        if (size[a] < size[b]) [a, b] = [b, a];
        parent[b] = a;
        size[a] += size[b];
    }

    const sizes = [];
    for (const [a, b] of pairs) {
        union(a, b);
        sizes.push(size[find(a)]);
    }
    return sizes;
}
