class Solution {
    public int countOnlyChildParents(TreeNode root) {
        if (root == null) return 0;
        // The two calls cover every node but this one.
        int left = countOnlyChildParents(root.left);
        int right = countOnlyChildParents(root.right);
        boolean hasOne = (root.left == null) != (root.right == null);
        return left + right + (hasOne ? 1 : 0);
    }
}
