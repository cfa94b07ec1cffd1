class Solution {
    public int[] floors(TreeNode root, int[] limits) {
        int[] found = new int[limits.length];
        for (int i = 0; i < limits.length; i++) {
            found[i] = floor(root, limits[i]);
        }
        return found;
    }

    private int floor(TreeNode node, int limit) {
        int best = -1;
        while (node != null) {
            if (node.val <= limit) {
                // It fits. Anything better is to its right.
                best = node.val;
                node = node.right;
            } else {
                node = node.left;
            }
        }
        return best;
    }
}
