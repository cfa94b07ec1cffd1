func dialsAfterRounds(dials []int, rounds int) []int {
	for range rounds {
		// From the right, so that the left neighbour still holds its
		// old number.
		for i := len(dials) - 1; i > 0; i-- {
			dials[i] = (dials[i] + dials[i-1]) % 1000
		}
	}
	return dials
}
