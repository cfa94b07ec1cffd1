func groupSizes(n int, pairs [][]int) []int {
	parent, size := make([]int, n), make([]int, n)
	for x := range n {
		parent[x], size[x] = x, 1
	}

	find := func(x int) int {
		for parent[x] != x {
			// Path compression: point x at its grandparent.
			parent[x] = parent[parent[x]]
			x = parent[x]
		}
		return x
	}
	union := func(a, b int) {
		a, b = find(a), find(b)
		if a == b {
			return
		}
		// Union by size: the smaller tree goes under the larger.
		if size[a] < size[b] {
			a, b = b, a
		}
		parent[b] = a
		size[a] += size[b]
	}

	var sizes []int
	for _, pair := range pairs {
		union(pair[0], pair[1])
		sizes = append(sizes, size[find(pair[0])])
	}
	return sizes
}
