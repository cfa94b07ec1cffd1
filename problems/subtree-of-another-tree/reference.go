func isSubtree(root *TreeNode, subRoot *TreeNode) bool {
	if root == nil {
		return false
	}
	// The search may start a comparison at any node.
	return same(root, subRoot) ||
		isSubtree(root.Left, subRoot) || isSubtree(root.Right, subRoot)
}

// A comparison skips nothing, and both trees must end together.
func same(a, b *TreeNode) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Val == b.Val &&
		same(a.Left, b.Left) && same(a.Right, b.Right)
}
