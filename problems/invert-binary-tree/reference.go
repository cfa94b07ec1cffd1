func invertTree(root *TreeNode) *TreeNode {
	if root == nil {
		return nil
	}
	// Take both children before assigning either.
	left, right := invertTree(root.Left), invertTree(root.Right)
	root.Left, root.Right = right, left
	return root
}
