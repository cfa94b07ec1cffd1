func fewestRoofs(stalls []int, length int) int {
	roofs := 0
	end := -1 // Nothing is covered yet.
	for _, stall := range stalls {
		if stall > end {
			// The greedy choice: start as far right as possible.
			roofs++
			end = stall + length
		}
	}
	return roofs
}
