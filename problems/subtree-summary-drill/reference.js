/**
 * @param {TreeNode} root
 * @return {number}
 */
function largestTilt(root) {
    let best = 0;

    // Returns the sum, which the parent needs, and records the tilt.
    function sum(node) {
        if (!node) return 0;
        const left = sum(node.left), right = sum(node.right);
        best = Math.max(best, Math.abs(left - right));
        return node.val + left + right;
    }

    sum(root);
    return best;
}
