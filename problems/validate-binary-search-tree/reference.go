func isValidBST(root *TreeNode) bool {
	// Values have 32 bits, so these 64-bit bounds rule out none.
	return within(root, math.MinInt, math.MaxInt)
}

// within tells whether this is a search tree whose values all lie
// strictly between the bounds.
func within(node *TreeNode, low, high int) bool {
	if node == nil {
		return true
	}
	return low < node.Val && node.Val < high &&
		within(node.Left, low, node.Val) &&
		within(node.Right, node.Val, high)
}
