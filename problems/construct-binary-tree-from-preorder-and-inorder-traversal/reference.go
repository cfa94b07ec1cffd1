func buildTree(preorder []int, inorder []int) *TreeNode {
	indexOf := make(map[int]int, len(inorder))
	for i, value := range inorder {
		indexOf[value] = i
	}
	return build(preorder, 0, indexOf)
}

// build makes the subtree with this pre-order, whose values begin at
// index start of the in-order.
func build(preorder []int, start int, indexOf map[int]int) *TreeNode {
	if len(preorder) == 0 {
		return nil
	}
	middle, below := indexOf[preorder[0]], preorder[1:]
	return &TreeNode{
		Val:   preorder[0],
		Left:  build(below[:middle-start], start, indexOf),
		Right: build(below[middle-start:], middle+1, indexOf),
	}
}
