class Solution {
    public TreeNode lowestCommonAncestor(
            TreeNode root, TreeNode p, TreeNode q) {
        while (root != p && root != q) {
            boolean isLeft = holds(root.left, p);
            if (isLeft != holds(root.left, q)) break;
            root = isLeft ? root.left : root.right;
        }
        return root;
    }

    private boolean holds(TreeNode node, TreeNode wanted) {
        if (node == null) return false;
        return node == wanted
                || holds(node.left, wanted)
                || holds(node.right, wanted);
    }
}
