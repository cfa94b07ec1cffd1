func largestFamily(tunes [][]int) int {
	sizes := map[string]int{}
	best := 0
	for _, tune := range tunes {
		shifted := make([]int, len(tune))
		for i, note := range tune {
			shifted[i] = note - tune[0]
		}
		// The same for a whole family. A slice cannot be a key, but its
		// text can.
		key := fmt.Sprint(shifted)
		sizes[key]++
		best = max(best, sizes[key])
	}
	return best
}
