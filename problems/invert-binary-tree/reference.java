class Solution {
    public TreeNode invertTree(TreeNode root) {
        if (root == null) return null;
        // Both children are read before either changes.
        TreeNode left = root.left, right = root.right;
        root.left = invertTree(right);
        root.right = invertTree(left);
        return root;
    }
}
