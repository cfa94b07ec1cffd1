func heaviestLevel(root *TreeNode) int {
	queue := []*TreeNode{root}
	best, bestDepth := math.MinInt, 0
	for depth := 0; len(queue) > 0; depth++ {
		total := 0
		// The length is read once, while the queue holds one level.
		for range len(queue) {
			node := queue[0]
			queue = queue[1:]
			total += node.Val
			if node.Left != nil {
				queue = append(queue, node.Left)
			}
			if node.Right != nil {
				queue = append(queue, node.Right)
			}
		}
		if total > best {
			best, bestDepth = total, depth
		}
	}
	return bestDepth
}
