func countComponents(n int, edges [][]int) int {
	parent := make([]int, n)
	for node := range parent {
		parent[node] = node
	}
	components := n
	for _, edge := range edges {
		a, b := root(parent, edge[0]), root(parent, edge[1])
		if a != b {
			parent[a] = b
			components--
		}
	}
	return components
}

func root(parent []int, node int) int {
	for parent[node] != node {
		// Skipping a generation halves the path for the next search.
		parent[node] = parent[parent[node]]
		node = parent[node]
	}
	return node
}
