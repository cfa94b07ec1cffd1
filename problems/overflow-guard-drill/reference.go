func smallestProduct(a []int, b []int) int64 {
	// Start from a real value, so that no sentinel is needed.
	best := int64(a[0]) * int64(b[0])
	for i := 1; i < len(a); i++ {
		// Widen before the multiplication, not after it.
		best = min(best, int64(a[i])*int64(b[i]))
	}
	return best
}
