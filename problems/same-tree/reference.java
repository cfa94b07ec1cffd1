class Solution {
    public boolean isSameTree(TreeNode p, TreeNode q) {
        // An empty tree matches only another empty tree.
        if (p == null || q == null) return p == q;
        return p.val == q.val
                && isSameTree(p.left, q.left)
                && isSameTree(p.right, q.right);
    }
}
