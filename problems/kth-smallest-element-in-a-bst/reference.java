class Solution {
    public int kthSmallest(TreeNode root, int k) {
        Deque<TreeNode> waiting = new ArrayDeque<>();
        TreeNode node = root;
        while (true) {
            // A node waits until everything on its left has been counted.
            while (node != null) {
                waiting.push(node);
                node = node.left;
            }
            TreeNode smallest = waiting.pop();
            if (--k == 0) return smallest.val;
            node = smallest.right;
        }
    }
}
