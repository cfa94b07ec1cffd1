func findMinHeightTrees(n int, edges [][]int) []int {
	graph := make([][]int, n)
	for _, edge := range edges {
		a, b := edge[0], edge[1]
		graph[a] = append(graph[a], b)
		graph[b] = append(graph[b], a)
	}
	degree := make([]int, n)
	var leaves []int
	for node, others := range graph {
		degree[node] = len(others)
		if degree[node] <= 1 {
			leaves = append(leaves, node)
		}
	}

	// Removing all the leaves does not change the best roots.
	for left := n; left > 2; {
		left -= len(leaves)
		var next []int
		for _, leaf := range leaves {
			for _, other := range graph[leaf] {
				degree[other]--
				if degree[other] == 1 {
					next = append(next, other)
				}
			}
		}
		leaves = next
	}
	return leaves
}
