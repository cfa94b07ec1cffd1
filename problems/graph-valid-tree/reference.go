func validTree(n int, edges [][]int) bool {
	// With n - 1 edges, having no cycle is the same as being connected.
	if len(edges) != n-1 {
		return false
	}
	parent := make([]int, n)
	for node := range parent {
		parent[node] = node
	}
	for _, edge := range edges {
		a, b := root(parent, edge[0]), root(parent, edge[1])
		if a == b {
			return false
		}
		parent[a] = b
	}
	return true
}

func root(parent []int, node int) int {
	for parent[node] != node {
		// Skipping a generation halves the path for the next search.
		parent[node] = parent[parent[node]]
		node = parent[node]
	}
	return node
}
