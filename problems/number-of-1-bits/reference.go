func hammingWeight(n int) int {
	ones := 0
	for n != 0 {
		// Subtracting 1 flips the lowest 1 and all below it, so this
		// clears that 1.
		n &= n - 1
		ones++
	}
	return ones
}
