func maxDepth(root *TreeNode) int {
	// The empty tree is the only base case: a leaf is a node with two
	// of them.
	if root == nil {
		return 0
	}
	return 1 + max(maxDepth(root.Left), maxDepth(root.Right))
}
