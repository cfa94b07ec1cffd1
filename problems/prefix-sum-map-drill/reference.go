func longestBreakEven(changes []int) int {
	// For each total, how many items were read when it first appeared.
	first := map[int]int{0: 0}
	total, best := 0, 0
	for end := 1; end <= len(changes); end++ {
		total += changes[end-1]
		if start, ok := first[total]; ok {
			best = max(best, end-start)
		} else {
			first[total] = end
		}
	}
	return best
}
