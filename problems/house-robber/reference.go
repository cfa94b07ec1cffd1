func rob(nums []int) int {
	// The best haul up to two houses back, and up to the house next
	// door.
	earlier, best := 0, 0
	for _, coins := range nums {
		earlier, best = best, max(best, earlier+coins)
	}
	return best
}
