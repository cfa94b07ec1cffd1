func kthSmallest(root *TreeNode, k int) int {
	var waiting []*TreeNode
	next := root
	for {
		// A node waits until everything smaller, on its left, has been
		// counted.
		for ; next != nil; next = next.Left {
			waiting = append(waiting, next)
		}
		node := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		k--
		if k == 0 {
			return node.Val
		}
		next = node.Right
	}
}
