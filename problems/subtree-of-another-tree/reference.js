/**
 * @param {TreeNode} root
 * @param {TreeNode} subRoot
 * @return {boolean}
 */
function isSubtree(root, subRoot) {
    if (!root) return false;
    return (
        same(root, subRoot) ||
        isSubtree(root.left, subRoot) ||
        isSubtree(root.right, subRoot)
    );
}

function same(a, b) {
    // A comparison skips nothing, and both trees must end together.
    if (!a || !b) return a === b;
    return (
        a.val === b.val && same(a.left, b.left) && same(a.right, b.right)
    );
}
