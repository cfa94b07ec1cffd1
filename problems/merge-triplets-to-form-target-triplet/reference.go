func mergeTriplets(triplets [][]int, target []int) bool {
	merged := make([]int, 3)
	for _, t := range triplets {
		// A triplet that is nowhere too large can only help.
		if t[0] <= target[0] && t[1] <= target[1] && t[2] <= target[2] {
			for i, number := range t {
				merged[i] = max(merged[i], number)
			}
		}
	}
	return slices.Equal(merged, target)
}
