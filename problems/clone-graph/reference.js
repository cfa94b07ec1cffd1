/**
 * @param {_Node} node
 * @return {_Node}
 */
function cloneGraph(node) {
    const copies = new Map();

    function copyOf(original) {
        if (copies.has(original)) return copies.get(original);
        const copy = new _Node(original.val);
        // Recorded first, since each neighbour leads back here.
        copies.set(original, copy);
        copy.neighbors = original.neighbors.map(copyOf);
        return copy;
    }

    return node ? copyOf(node) : null;
}
