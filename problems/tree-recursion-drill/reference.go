func countOnlyChildParents(root *TreeNode) int {
	if root == nil {
		return 0
	}
	// The two calls cover every node but this one.
	count := countOnlyChildParents(root.Left)
	count += countOnlyChildParents(root.Right)
	if (root.Left == nil) != (root.Right == nil) {
		count++
	}
	return count
}
