func maxPathSum(root *TreeNode) int {
	best := math.MinInt
	// Returns the best sum going down from this node, and records the
	// best path that turns here.
	var down func(node *TreeNode) int
	down = func(node *TreeNode) int {
		if node == nil {
			return 0
		}
		// A side that would lower the sum is left out.
		left := max(down(node.Left), 0)
		right := max(down(node.Right), 0)
		best = max(best, node.Val+left+right)
		return node.Val + max(left, right)
	}
	down(root)
	return best
}
