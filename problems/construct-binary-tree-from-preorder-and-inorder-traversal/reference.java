class Solution {
    private final Map<Integer, Integer> indexOf = new HashMap<>();
    private int nextRoot;

    public TreeNode buildTree(int[] preorder, int[] inorder) {
        for (int i = 0; i < inorder.length; i++) indexOf.put(inorder[i], i);
        nextRoot = 0;
        return build(preorder, 0, inorder.length);
    }

    // The subtree of inorder[start, end). Building left before right
    // uses the roots in pre-order.
    private TreeNode build(int[] preorder, int start, int end) {
        if (start == end) return null;
        TreeNode root = new TreeNode(preorder[nextRoot++]);
        int middle = indexOf.get(root.val);
        root.left = build(preorder, start, middle);
        root.right = build(preorder, middle + 1, end);
        return root;
    }
}
