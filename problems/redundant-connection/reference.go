func findRedundantConnection(edges [][]int) []int {
	parent := make([]int, len(edges)+1)
	for node := range parent {
		parent[node] = node
	}
	find := func(node int) int {
		for parent[node] != node {
			parent[node] = parent[parent[node]]
			node = parent[node]
		}
		return node
	}
	for _, edge := range edges {
		rootA, rootB := find(edge[0]), find(edge[1])
		// Already connected: this is the last edge of the cycle.
		if rootA == rootB {
			return edge
		}
		parent[rootA] = rootB
	}
	return nil
}
