/**
 * @param {TreeNode} root
 * @return {number}
 */
function diameterOfBinaryTree(root) {
    let best = 0;

    // Returns the height in nodes, and records the longest path that
    // turns here.
    function height(node) {
        if (!node) return 0;
        const left = height(node.left), right = height(node.right);
        best = Math.max(best, left + right);
        return 1 + Math.max(left, right);
    }

    height(root);
    return best;
}
