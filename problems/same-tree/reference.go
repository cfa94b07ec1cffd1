func isSameTree(p *TreeNode, q *TreeNode) bool {
	// An empty tree matches only another empty tree.
	if p == nil || q == nil {
		return p == q
	}
	return p.Val == q.Val &&
		isSameTree(p.Left, q.Left) && isSameTree(p.Right, q.Right)
}
