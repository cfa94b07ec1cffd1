func countReached(n int, roads [][]int, start int) int {
	graph := make([][]int, n)
	for _, road := range roads {
		graph[road[0]] = append(graph[road[0]], road[1])
	}

	seen := make([]bool, n)
	seen[start] = true
	stack := []int{start}
	count := 0
	for len(stack) > 0 {
		node := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		count++
		for _, next := range graph[node] {
			// Mark when you push, so that no node is pushed twice.
			if !seen[next] {
				seen[next] = true
				stack = append(stack, next)
			}
		}
	}
	return count
}
