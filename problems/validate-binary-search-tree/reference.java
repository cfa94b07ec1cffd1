class Solution {
    public boolean isValidBST(TreeNode root) {
        // The values use all 32 bits, so "no bound" needs a wider type.
        return within(root, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private boolean within(TreeNode node, long low, long high) {
        if (node == null) return true;
        return low < node.val && node.val < high
                && within(node.left, low, node.val)
                && within(node.right, node.val, high);
    }
}
