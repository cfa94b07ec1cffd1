/**
 * @param {TreeNode} root
 * @return {boolean}
 */
function isBalanced(root) {
    // The height of a balanced subtree, or -1 for any other.
    function height(node) {
        if (!node) return 0;
        const left = height(node.left), right = height(node.right);
        if (left === -1 || right === -1 || Math.abs(left - right) > 1) {
            return -1;
        }
        return 1 + Math.max(left, right);
    }

    return height(root) !== -1;
}
