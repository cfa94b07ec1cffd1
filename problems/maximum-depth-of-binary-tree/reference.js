/**
 * @param {TreeNode} root
 * @return {number}
 */
function maxDepth(root) {
    // The only base case: a leaf is a node with two empty subtrees.
    if (!root) return 0;
    return 1 + Math.max(maxDepth(root.left), maxDepth(root.right));
}
