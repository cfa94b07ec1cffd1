class Solution {
    private int best;

    public int largestTilt(TreeNode root) {
        best = 0;
        sum(root);
        return best;
    }

    // Returns the sum, which the parent needs, and records the tilt.
    private int sum(TreeNode node) {
        if (node == null) return 0;
        int left = sum(node.left), right = sum(node.right);
        best = Math.max(best, Math.abs(left - right));
        return node.val + left + right;
    }
}
