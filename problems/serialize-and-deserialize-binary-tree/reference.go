const empty = "#"

type Codec struct{}

func Constructor() Codec {
	return Codec{}
}

// Pre-order, with a marker for each empty subtree, so that every
// subtree shows where it ends.
func (codec *Codec) serialize(root *TreeNode) string {
	var tokens []string
	var write func(node *TreeNode)
	write = func(node *TreeNode) {
		if node == nil {
			tokens = append(tokens, empty)
			return
		}
		tokens = append(tokens, strconv.Itoa(node.Val))
		write(node.Left)
		write(node.Right)
	}
	write(root)
	return strings.Join(tokens, ",")
}

func (codec *Codec) deserialize(data string) *TreeNode {
	tokens := strings.Split(data, ",")
	// Uses up exactly the tokens of one subtree.
	var read func() *TreeNode
	read = func() *TreeNode {
		token := tokens[0]
		tokens = tokens[1:]
		if token == empty {
			return nil
		}
		value, _ := strconv.Atoi(token)
		return &TreeNode{Val: value, Left: read(), Right: read()}
	}
	return read()
}
