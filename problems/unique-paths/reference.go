func uniquePaths(m int, n int) int {
	routes := make([]int, n)
	// The first column has one route to each square.
	routes[0] = 1
	for range m {
		for column := 1; column < n; column++ {
			routes[column] += routes[column-1]
		}
	}
	return routes[n-1]
}
