func isBalanced(root *TreeNode) bool {
	return height(root) != -1
}

// The height of a balanced subtree, or -1 for any other.
func height(node *TreeNode) int {
	if node == nil {
		return 0
	}
	left, right := height(node.Left), height(node.Right)
	if left == -1 || right == -1 || max(left-right, right-left) > 1 {
		return -1
	}
	return 1 + max(left, right)
}
