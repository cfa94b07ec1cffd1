func friendLists(n int, pairs [][]int) [][]int {
	// Every node gets its own list, even if it has no edge.
	graph := make([][]int, n)
	for _, pair := range pairs {
		a, b := pair[0], pair[1]
		// An undirected edge goes in twice.
		graph[a] = append(graph[a], b)
		graph[b] = append(graph[b], a)
	}
	return graph
}
