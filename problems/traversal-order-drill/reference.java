class Solution {
    private List<Integer> preorder, inorder, postorder;

    public int[] visitPlaces(TreeNode root, TreeNode target) {
        preorder = new ArrayList<>();
        inorder = new ArrayList<>();
        postorder = new ArrayList<>();
        dfs(root);
        return new int[] {
            preorder.indexOf(target.val),
            inorder.indexOf(target.val),
            postorder.indexOf(target.val),
        };
    }

    // The orders differ only in when the node itself is handled.
    private void dfs(TreeNode node) {
        if (node == null) return;
        preorder.add(node.val);
        dfs(node.left);
        inorder.add(node.val);
        dfs(node.right);
        postorder.add(node.val);
    }
}
