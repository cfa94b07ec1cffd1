func closestRepeatDistance(nums []int) int {
	latest := map[int]int{}
	closest := -1
	for i, num := range nums {
		previous, ok := latest[num]
		if ok && (closest == -1 || i-previous < closest) {
			closest = i - previous
		}
		// Only the latest copy can be the closest to a later one.
		latest[num] = i
	}
	return closest
}
