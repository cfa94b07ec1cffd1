func lowestCommonAncestor(root, p, q *TreeNode) *TreeNode {
	// A subtree that holds only one of the two returns that one.
	if root == nil || root == p || root == q {
		return root
	}
	left := lowestCommonAncestor(root.Left, p, q)
	right := lowestCommonAncestor(root.Right, p, q)
	if left != nil && right != nil {
		return root
	}
	if left != nil {
		return left
	}
	return right
}
