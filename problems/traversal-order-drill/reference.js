/**
 * @param {TreeNode} root
 * @param {TreeNode} target
 * @return {number[]}
 */
function visitPlaces(root, target) {
    const preorder = [], inorder = [], postorder = [];

    // The orders differ only in when the node itself is handled.
    function dfs(node) {
        if (!node) return;
        preorder.push(node.val);
        dfs(node.left);
        inorder.push(node.val);
        dfs(node.right);
        postorder.push(node.val);
    }

    dfs(root);
    const orders = [preorder, inorder, postorder];
    return orders.map((order) => order.indexOf(target.val));
}
