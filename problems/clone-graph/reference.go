func cloneGraph(node *Node) *Node {
	if node == nil {
		return nil
	}
	return copyOf(node, map[*Node]*Node{})
}

func copyOf(node *Node, copies map[*Node]*Node) *Node {
	if twin, ok := copies[node]; ok {
		return twin
	}
	// Recorded before the neighbours are copied, since each of them
	// leads back here.
	twin := &Node{Val: node.Val}
	copies[node] = twin
	for _, next := range node.Neighbors {
		twin.Neighbors = append(twin.Neighbors, copyOf(next, copies))
	}
	return twin
}
