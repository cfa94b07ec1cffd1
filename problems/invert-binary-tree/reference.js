/**
 * @param {TreeNode} root
 * @return {TreeNode}
 */
function invertTree(root) {
    if (!root) return null;
    // Both children are read before either changes.
    const { left, right } = root;
    root.left = invertTree(right);
    root.right = invertTree(left);
    return root;
}
