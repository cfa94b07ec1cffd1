/**
 * @param {number[]} preorder
 * @param {number[]} inorder
 * @return {TreeNode}
 */
function buildTree(preorder, inorder) {
    const indexOf = new Map(inorder.map((value, i) => [value, i]));
    let nextRoot = 0;

    // The subtree of inorder[start, end). Building left before right
    // uses the roots in pre-order.
    function build(start, end) {
        if (start === end) return null;
        const root = new TreeNode(preorder[nextRoot++]);
        const middle = indexOf.get(root.val);
        root.left = build(start, middle);
        root.right = build(middle + 1, end);
        return root;
    }

    return build(0, inorder.length);
}
