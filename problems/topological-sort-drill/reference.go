func earliestDays(n int, rules [][]int) []int {
	graph := make([][]int, n)
	indegree := make([]int, n)
	for _, rule := range rules {
		a, b := rule[0], rule[1]
		graph[a] = append(graph[a], b)
		indegree[b]++
	}

	// A node on a cycle, or behind one, never joins the queue.
	day := make([]int, n)
	var queue []int
	for node := range n {
		if indegree[node] == 0 {
			queue = append(queue, node)
		} else {
			day[node] = -1
		}
	}
	for len(queue) > 0 {
		node := queue[0]
		queue = queue[1:]
		for _, next := range graph[node] {
			indegree[next]--
			if indegree[next] == 0 {
				day[next] = day[node] + 1
				queue = append(queue, next)
			}
		}
	}
	return day
}
