func lowestCommonAncestor(root, p, q *TreeNode) *TreeNode {
	low, high := min(p.Val, q.Val), max(p.Val, q.Val)
	node := root
	for {
		switch {
		case high < node.Val:
			node = node.Left
		case low > node.Val:
			node = node.Right
		default:
			// The two searches part here, or one of them ends here.
			return node
		}
	}
}
