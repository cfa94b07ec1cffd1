/**
 * @param {TreeNode} root
 * @return {number}
 */
function maxPathSum(root) {
    let best = root.val;

    // Returns the best sum going down from this node, and records the
    // best path that turns here.
    function down(node) {
        if (!node) return 0;
        // A side that would lower the sum is left out.
        const left = Math.max(down(node.left), 0);
        const right = Math.max(down(node.right), 0);
        best = Math.max(best, node.val + left + right);
        return node.val + Math.max(left, right);
    }

    down(root);
    return best;
}
