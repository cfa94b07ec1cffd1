func visitPlaces(root *TreeNode, target *TreeNode) []int {
	var preorder, inorder, postorder []int
	// The orders differ only in when the node itself is handled.
	var dfs func(node *TreeNode)
	dfs = func(node *TreeNode) {
		if node == nil {
			return
		}
		preorder = append(preorder, node.Val)
		dfs(node.Left)
		inorder = append(inorder, node.Val)
		dfs(node.Right)
		postorder = append(postorder, node.Val)
	}
	dfs(root)
	return []int{
		slices.Index(preorder, target.Val),
		slices.Index(inorder, target.Val),
		slices.Index(postorder, target.Val),
	}
}
