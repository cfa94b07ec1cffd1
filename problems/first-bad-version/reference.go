func firstBadVersion(n int) int {
	// The first bad version is always from low to high.
	low, high := 1, n
	for low < high {
		middle := low + (high-low)/2
		if isBadVersion(middle) {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}
