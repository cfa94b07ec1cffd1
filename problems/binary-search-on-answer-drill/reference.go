func longestPiece(ropes []int, count int) int {
	fits := func(length int) bool {
		pieces := 0
		for _, rope := range ropes {
			pieces += rope / length
		}
		return pieces >= count
	}
	// The answer is always from low to high.
	low, high := 0, slices.Max(ropes)
	for low < high {
		// Round up, so that low = mid always makes progress.
		mid := (low + high + 1) / 2
		if fits(mid) {
			low = mid
		} else {
			high = mid - 1
		}
	}
	return low
}
