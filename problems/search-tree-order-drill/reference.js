/**
 * @param {TreeNode} root
 * @param {number[]} limits
 * @return {number[]}
 */
function floors(root, limits) {
    return limits.map((limit) => floor(root, limit));
}

function floor(node, limit) {
    let best = -1;
    while (node) {
        if (node.val <= limit) {
            // It fits. Anything better is to its right.
            best = node.val;
            node = node.right;
        } else {
            node = node.left;
        }
    }
    return best;
}
