/**
 * @param {TreeNode} root
 * @return {number}
 */
function countOnlyChildParents(root) {
    if (!root) return 0;
    // The two calls cover every node but this one.
    const left = countOnlyChildParents(root.left);
    const right = countOnlyChildParents(root.right);
    const hasOne = (root.left === null) !== (root.right === null);
    return left + right + (hasOne ? 1 : 0);
}
