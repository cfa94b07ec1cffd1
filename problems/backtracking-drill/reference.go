func countUnevenLineups(heights []int, gap int) int {
	placed := make([]bool, len(heights))
	// The ways to finish a line of count people that ends with the
	// height last.
	var finishes func(count, last int) int
	finishes = func(count, last int) int {
		if count == len(heights) {
			return 1
		}
		ways := 0
		for i, height := range heights {
			fits := count == 0 || max(height-last, last-height) >= gap
			if fits && !placed[i] {
				placed[i] = true
				ways += finishes(count+1, height)
				placed[i] = false
			}
		}
		return ways
	}
	return finishes(0, 0)
}
