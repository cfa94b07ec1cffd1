func largestSaving(n int, cables [][]int, costs []int) int {
	order := make([]int, len(cables))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int {
		return costs[i] - costs[j]
	})

	parent := make([]int, n)
	for x := range parent {
		parent[x] = x
	}
	find := func(x int) int {
		for parent[x] != x {
			parent[x] = parent[parent[x]]
			x = parent[x]
		}
		return x
	}

	saved := 0
	for _, i := range order {
		a, b := find(cables[i][0]), find(cables[i][1])
		if a == b {
			// It would close a cycle.
			saved += costs[i]
		} else {
			// It joins two groups, so it is in the spanning tree.
			parent[b] = a
		}
	}
	return saved
}
