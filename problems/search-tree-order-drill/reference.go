func floors(root *TreeNode, limits []int) []int {
	found := make([]int, len(limits))
	for i, limit := range limits {
		found[i] = floor(root, limit)
	}
	return found
}

func floor(node *TreeNode, limit int) int {
	best := -1
	for node != nil {
		if node.Val <= limit {
			// It fits. Anything better is to its right.
			best = node.Val
			node = node.Right
		} else {
			node = node.Left
		}
	}
	return best
}
