/**
 * @param {TreeNode} root
 * @param {TreeNode} p
 * @param {TreeNode} q
 * @return {TreeNode}
 */
function lowestCommonAncestor(root, p, q) {
    const low = Math.min(p.val, q.val), high = Math.max(p.val, q.val);
    let node = root;
    // Stop where the two searches part, or where one of them ends.
    while (node.val < low || node.val > high) {
        node = node.val > high ? node.left : node.right;
    }
    return node;
}
