func uniquePathsWithObstacles(obstacleGrid [][]int) int {
	// Until it is updated, routes[c] is the count for the cell above.
	routes := make([]int, len(obstacleGrid[0]))
	routes[0] = 1
	for _, row := range obstacleGrid {
		for c, cell := range row {
			if cell == 1 {
				routes[c] = 0
			} else if c > 0 {
				routes[c] += routes[c-1]
			}
		}
	}
	return routes[len(routes)-1]
}
