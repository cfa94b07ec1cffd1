func minCostConnectPoints(points [][]int) int {
	// Each outside point's cheapest cable to the tree.
	cost := make([]int, len(points))
	for i := 1; i < len(cost); i++ {
		cost[i] = math.MaxInt
	}
	joined := make([]bool, len(points))
	total := 0
	for range points {
		best := -1
		for i := range points {
			if !joined[i] && (best < 0 || cost[i] < cost[best]) {
				best = i
			}
		}
		joined[best] = true
		total += cost[best]
		for i, point := range points {
			dx, dy := point[0]-points[best][0], point[1]-points[best][1]
			cost[i] = min(cost[i], max(dx, -dx)+max(dy, -dy))
		}
	}
	return total
}
