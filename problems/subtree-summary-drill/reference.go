func largestTilt(root *TreeNode) int {
	best := 0
	// Returns the sum, which the parent needs, and records the tilt.
	var sum func(node *TreeNode) int
	sum = func(node *TreeNode) int {
		if node == nil {
			return 0
		}
		left, right := sum(node.Left), sum(node.Right)
		best = max(best, left-right, right-left)
		return node.Val + left + right
	}
	sum(root)
	return best
}
