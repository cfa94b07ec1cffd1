class Solution {
    private int best;

    public int maxPathSum(TreeNode root) {
        best = root.val;
        down(root);
        return best;
    }

    // Returns the best sum going down from this node, and records the
    // best path that turns here.
    private int down(TreeNode node) {
        if (node == null) return 0;
        // A side that would lower the sum is left out.
        int left = Math.max(down(node.left), 0);
        int right = Math.max(down(node.right), 0);
        best = Math.max(best, node.val + left + right);
        return node.val + Math.max(left, right);
    }
}
