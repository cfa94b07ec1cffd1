func stopsToHelp(n int, roads [][]int, stations []int) []int {
	graph := make([][]int, n)
	for _, road := range roads {
		a, b := road[0], road[1]
		graph[a] = append(graph[a], b)
		graph[b] = append(graph[b], a)
	}

	dist := make([]int, n)
	for node := range dist {
		dist[node] = -1
	}
	var queue []int
	for _, station := range stations {
		dist[station] = 0
		queue = append(queue, station)
	}
	for len(queue) > 0 {
		node := queue[0]
		queue = queue[1:]
		for _, next := range graph[node] {
			// The first visit is by a shortest route.
			if dist[next] == -1 {
				dist[next] = dist[node] + 1
				queue = append(queue, next)
			}
		}
	}
	return dist
}
