/**
 * @param {TreeNode} root
 * @return {boolean}
 */
function isValidBST(root) {
    return within(root, -Infinity, Infinity);
}

// Whether this is a search tree whose values all lie strictly between
// the bounds.
function within(node, low, high) {
    if (!node) return true;
    return (
        low < node.val &&
        node.val < high &&
        within(node.left, low, node.val) &&
        within(node.right, node.val, high)
    );
}
