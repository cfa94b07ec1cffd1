func minEatingSpeed(piles []int, h int) int {
	low, high := 1, slices.Max(piles)
	for low < high {
		speed := low + (high-low)/2
		hours := 0
		for _, pile := range piles {
			// Rounds up: the last few bananas take a whole hour.
			hours += (pile + speed - 1) / speed
		}
		if hours <= h {
			high = speed
		} else {
			low = speed + 1
		}
	}
	return low
}
