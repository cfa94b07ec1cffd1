class Solution {
    public int heaviestLevel(TreeNode root) {
        Queue<TreeNode> queue = new ArrayDeque<>();
        queue.add(root);
        int best = Integer.MIN_VALUE, bestDepth = 0;
        for (int depth = 0; !queue.isEmpty(); depth++) {
            int total = 0;
            // The size is read once, while the queue holds one level.
            for (int size = queue.size(); size > 0; size--) {
                TreeNode node = queue.poll();
                total += node.val;
                if (node.left != null) queue.add(node.left);
                if (node.right != null) queue.add(node.right);
            }
            if (total > best) {
                best = total;
                bestDepth = depth;
            }
        }
        return bestDepth;
    }
}
