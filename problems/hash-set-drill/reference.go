func countNewcomers(before []int, today []int) int {
	seen := map[int]bool{}
	for _, id := range before {
		seen[id] = true
	}
	count := 0
	for _, id := range today {
		// Look first, then add. Otherwise every item finds itself.
		if !seen[id] {
			count++
			seen[id] = true
		}
	}
	return count
}
